"""Noticing when a window may have come into other people's sight."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget


class ScreenWatch(QObject):
    changed = Signal()
    """A screen has come, gone or been rearranged, or the widget has moved to another."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        app.screenAdded.connect(self.changed)
        app.screenRemoved.connect(self.changed)
        for screen in app.screens():
            self._watch(screen)
        widget.installEventFilter(self)

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self.changed)  # Which is how mirroring shows.

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ScreenChangeInternal:
            self.changed.emit()
        return False
