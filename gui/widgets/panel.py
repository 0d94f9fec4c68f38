"""The tabs beside the table."""

from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engine.audience import SeatId
from engine.views import View
from gui.controller import Controller


class Panel(QWidget):
    """Follows the controller's view while it is in sight."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self._seen: View[Any] | None = None
        controller.rested.connect(self._catch_up)

    def refresh(self, view: Any) -> None:
        raise NotImplementedError

    def renew(self) -> None:
        """Refresh now, after a choice made within the panel."""
        self._seen = self.controller.view
        self.refresh(self._seen)

    def fall_behind(self) -> None:
        """Something besides the view has changed: refresh now, or when next in sight."""
        self._seen = None
        self._catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._catch_up()

    def _catch_up(self) -> None:
        if self.isVisible() and self._seen is not self.controller.view:
            self.renew()


class SeatPanel(QWidget):
    """A part of a tab that is about one character, or one member of the cast."""

    def refresh(self, view: Any, seat: SeatId) -> None:
        raise NotImplementedError
