"""A group with no GM gives the chair to the automated Dealer."""

from PySide6.QtWidgets import QWidget

from engine.command import Refused
from engine.storage.adventures import folder, save_adventure
from engine.storage.errors import StorageError, cause
from engine.storage.places import unused_path
from gui.controller import Controller
from gui.solo.choosing import AdventureChoice
from gui.widgets.controls import STRETCH, Button, label, row
from gui.widgets.dialog import Dialog


class SeatingDialog(Dialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, title := f"Seat the automated {controller.view.dealer_title}")
        self._controller = controller
        self.choice = AdventureChoice(controller.rules.name, [controller.setting])
        self._is_prepared = (
            bool(controller.preparation.adventure.scenes) and not controller.view.story.tale
        )
        keeping = "The scenes prepared so far are first saved in your adventures folder."
        self.fault = label(role="refusal")
        begin = Button("Begin", self._seat, "primary")
        foot = row(self.fault, Button("Cancel", self.reject), begin)
        foot.setStretch(0, 1)
        parts = label(title, "heading"), self.choice, *[label(keeping, "muted")] * self._is_prepared
        self.lay_out(*parts, STRETCH, foot=foot, width=460)
        begin.setFocus()

    def _seat(self) -> None:
        table = self._controller
        try:
            adventure = self.choice.adventure(table.preparation.pictures)
            if self._is_prepared:
                folder().mkdir(parents=True, exist_ok=True)
                path = unused_path(folder(), table.preparation.adventure.name)
                save_adventure(table.preparation.adventure, path, table.preparation.pictures)
                self._is_prepared = False
            table.seat_dealer(self.choice.level, adventure)
        except (Refused, StorageError) as fault:
            self.fault.setText(str(fault))
        except OSError as error:
            self.fault.setText(f"The prepared scenes cannot be saved: {cause(error)}.")
        else:
            self.accept()
