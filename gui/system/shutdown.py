"""Closing properly when the system asks: a signal, a logout, or a shutdown."""

import signal
import socket
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier, QTimer
from PySide6.QtGui import QGuiApplication

_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGINT", "SIGHUP")]


class Shutdown(QObject):
    def __init__(self, app: QGuiApplication, close: Callable[[], None]) -> None:
        super().__init__(app)
        self._app, self._close = app, close
        # Python runs a signal's handler only while Python is running, so Qt must wake it.
        self._alarm, self._bell = socket.socketpair()
        self._bell.setblocking(False)
        signal.set_wakeup_fd(self._bell.fileno())
        notifier = QSocketNotifier(self._alarm.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(lambda: self._alarm.recv(16))
        for number in _SIGNALS:
            # Not at once: the signal may have come in the middle of an action.
            signal.signal(number, lambda *_: QTimer.singleShot(0, self, self._quit))
        app.commitDataRequest.connect(self._quit)

    def _quit(self) -> None:
        self._close()
        self._app.exit()
