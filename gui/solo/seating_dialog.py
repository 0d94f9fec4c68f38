"""A group with no GM gives the chair to the automated Dealer."""

from PySide6.QtWidgets import QWidget

from engine.content.errors import StorageError, cause
from engine.core.command import Refused
from engine.storage.adventures import folder, save_adventure
from engine.storage.paths import unused_path
from gui.controls.dialog import Dialog
from gui.controls.widgets import STRETCH, Button, label, row
from gui.presenter.hot_seat import HotSeat
from gui.solo.adventure_choice import AdventureChoice


class SeatingDialog(Dialog):
    def __init__(self, parent: QWidget, laptop: HotSeat) -> None:
        super().__init__(parent, title := f"Seat the automated {laptop.view.dealer_title}")
        self._laptop = laptop
        self.choice = AdventureChoice(laptop.rules.name, [laptop.setting])
        self._is_prepared = (
            bool(laptop.session.preparation.adventure.scenes) and not laptop.view.story.tale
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
        laptop = self._laptop
        try:
            adventure = self.choice.adventure(laptop.session.preparation.pictures)
            if self._is_prepared:
                folder().mkdir(parents=True, exist_ok=True)
                path = unused_path(folder(), laptop.session.preparation.adventure.name)
                save_adventure(
                    laptop.session.preparation.adventure, path, laptop.session.preparation.pictures
                )
                self._is_prepared = False
            laptop.seat_dealer(self.choice.level, adventure)
        except (Refused, StorageError) as fault:
            self.fault.setText(str(fault))
        except OSError as error:
            self.fault.setText(f"The prepared scenes cannot be saved: {cause(error)}.")
        else:
            self.accept()
