"""A group with no GM gives the chair to the automated Dealer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from engine.command import Refused
from engine.storage.adventures import folder, save_adventure
from engine.storage.errors import StorageError, cause
from engine.storage.places import unused_path
from gui.controller import Controller
from gui.solo.choosing import AdventureChoice
from gui.widgets.controls import STRETCH, Button, column, label, row


class SeatingDialog(QDialog):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title := f"Seat the automated {controller.view.dealer_title}")
        self.setMinimumWidth(460)
        self._controller = controller
        self.choice = AdventureChoice(controller.rules.name, [controller.setting])
        self._is_prepared = (
            bool(controller.preparation.adventure.scenes) and not controller.view.story.tale
        )
        keeping = "The scenes prepared so far are first saved in your adventures folder."
        self.fault = label(role="refusal")
        begin = Button("Begin", self._seat, "primary")
        foot = row(STRETCH, Button("Cancel", self.reject), begin)
        parts = label(title, "heading"), self.choice, *[label(keeping, "muted")] * self._is_prepared
        self.setLayout(column(*parts, self.fault, foot, margin=18, spacing=12))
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
