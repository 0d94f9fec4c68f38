"""A hand that is left up goes down by itself."""

from typing import cast

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QWindow

from engine.core.audience import DEALER
from gui.presenter.hot_seat import HotSeat

_LEFT_UP_MS, _READING_ALOUD_MS = 60_000, 600_000
_Type = QEvent.Type
_SIGNS_OF_LIFE = {
    *(_Type.KeyPress, _Type.MouseButtonPress, _Type.MouseMove, _Type.Wheel, _Type.TouchBegin),
}


class IdleWatch(QObject):
    def __init__(self, laptop: HotSeat, parent: QObject) -> None:
        super().__init__(parent)
        self._laptop = laptop
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._put_down)
        laptop.updated.connect(self._restart)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.focusWindowChanged.connect(self._watch)
        self._watch(app.focusWindow())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _SIGNS_OF_LIFE and self.timer.isActive():
            self.timer.start()
        return False

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def _restart(self) -> None:
        laptop = self._laptop
        if laptop.can_put_down:
            may_be_reading_aloud = laptop.holder == DEALER and not laptop.view.awaited
            self.timer.start(_READING_ALOUD_MS if may_be_reading_aloud else _LEFT_UP_MS)
        else:
            self.timer.stop()

    def _put_down(self) -> None:
        self._laptop.put_down()
