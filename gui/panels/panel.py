"""The tabs beside the table."""

from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engine.core.audience import SeatId
from engine.core.views import View
from gui.presenter.hot_seat import HotSeat


class Panel(QWidget):
    """Follows the laptop's view while it is in sight."""

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self.laptop = laptop
        self._seen: View[Any] | None = None
        laptop.rested.connect(self._catch_up)

    def refresh(self, view: Any) -> None:
        raise NotImplementedError

    def renew(self) -> None:
        """Refresh now, after a choice made within the panel."""
        self._seen = self.laptop.view
        self.refresh(self._seen)

    def fall_behind(self) -> None:
        """Something besides the view has changed: refresh now, or when next in sight."""
        self._seen = None
        self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def _catch_up(self) -> None:
        if self.isVisible() and self._seen is not self.laptop.view:
            self.renew()


class SeatPanel(QWidget):
    """A part of a tab that is about one character, or one member of the cast."""

    def refresh(self, view: Any, seat: SeatId) -> None:
        raise NotImplementedError
