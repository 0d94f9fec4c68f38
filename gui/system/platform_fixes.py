"""Ways round Qt's habits, most of them so that Windows and macOS behave as Linux does."""

import builtins
import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

IS_MAC = sys.platform == "darwin"


def lend_fonts_offscreen() -> None:
    """With no window, Qt finds no fonts on Windows, and ours have no suit symbols."""
    if sys.platform == "win32":
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"]) / "Fonts"))


class Finder(QObject):
    """macOS gives the application a file as an event, not as an argument."""

    def __init__(self, app: QObject, open_file: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._open = open_file
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self._open(Path(event.file()))
            return True
        return False


def import_plainly() -> None:
    """PySide reads the source of every module imported, for a ``__feature__`` that we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
