"""Ways round Qt's habits, most of them so that Windows and macOS behave as Linux does."""

import builtins
import os
import platform
import sys
from collections.abc import Callable
from ctypes import CDLL
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QWidget

IS_MAC = sys.platform == "darwin"
_STARTING_MS = 5000
_M_MMAP_THRESHOLD, _LARGE_BYTES = -3, 256 * 1024


def cover_screen(window: QWidget) -> None:
    """Make a window that is not yet shown, and has its screen’s geometry, hide all else there."""
    if IS_MAC:  # Its full screen blacks out the other displays, if they share a Space.
        window.setWindowFlag(Qt.WindowType.FramelessWindowHint)
        window.setWindowFlag(Qt.WindowType.NoDropShadowWindowHint)
        window.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint)
    else:
        window.setWindowState(Qt.WindowState.WindowFullScreen)  # showFullScreen would activate.


def lend_fonts_offscreen() -> None:
    """With no window, Qt finds no fonts on Windows, and ours lack many a script."""
    if sys.platform == "win32":
        os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"]) / "Fonts"))


class Finder(QObject):
    """macOS gives the application a file as an event, not as an argument.

    It also sends the command line that way as the program starts, Python’s own words included.
    """

    def __init__(self, app: QObject, open_file: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._open = open_file
        self._arguments = set(map(os.path.realpath, sys.orig_argv))
        QTimer.singleShot(_STARTING_MS, self, self._arguments.clear)
        app.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            if os.path.realpath(event.file()) not in self._arguments:
                self._open(Path(event.file()))
            return True
        return False


def import_plainly() -> None:
    """PySide reads the source of every module imported, for a ``__feature__`` that we never use."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def return_freed_pictures() -> None:
    """Or glibc, having freed one picture of a whole screen, keeps every later one in its heap."""
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
        CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
