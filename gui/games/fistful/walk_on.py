"""A name and chips are enough for a villain to walk on (F32)."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.core.model import NAME_LENGTH
from engine.games.fistful.characters import Named
from engine.games.fistful.commands import BringIn
from engine.text.prose import savable
from gui.controls.pickers import Stepper
from gui.controls.widgets import Button, field, row
from gui.presenter.hot_seat import HotSeat
from gui.system.keys import ENTER


class WalkOn(QWidget):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self.name = field("A new villain’s name", NAME_LENGTH, "A new villain")
        self.chips = Stepper("Their chips", 1, 99, 3)
        self.chips.setToolTip("Their chips")
        self.setLayout(row(self.name, self.chips, Button("Walk on", self._walk_on)))
        self.name.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter here must not go on to call the challenge."""
        is_enter = isinstance(event, QKeyEvent) and event.key() in ENTER
        if is_enter and event.type() == QEvent.Type.KeyPress:
            self._walk_on()
        return is_enter

    def _walk_on(self) -> None:
        if not (name := savable(self.name.text())):
            self._laptop.refused.emit("Type the villain’s name first.")
        elif self._laptop.submit(BringIn(member=Named(name=name, chips=self.chips.value))):
            self.name.clear()
