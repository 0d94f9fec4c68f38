"""What the window does about an error that nobody expected."""

import math
import sys
import time
from types import TracebackType

from PySide6.QtCore import QObject, QTimer

from gui.window.main_window import Window

_NO_HARM = "The campaign has come to no harm."
_QUIET_SECONDS = 1


class ErrorReport(QObject):
    """Logs the error, says so, and lays the table out afresh from the campaign."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._message, self._recovered = window, "", -math.inf
        # The error may have come in the middle of a paint, when no widget may be touched.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._recover)

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Fit to be ``sys.excepthook``."""
        from engine.storage.error_log import record

        if sys.stderr:
            sys.__excepthook__(kind, error, trace)
        self._message = record(error)
        # An error that recovering brings about must not set it off again for ever.
        if time.monotonic() - self._recovered > _QUIET_SECONDS:
            self._soon.start()

    def _recover(self) -> None:
        window = self._window
        self._recovered = math.inf
        try:
            is_saved = window.play and not window.laptop.session.trouble
            window.tell(f"{self._message} {_NO_HARM}" if is_saved else self._message)
            if window.play:
                window.laptop.put_down()
        finally:
            self._recovered = time.monotonic()
