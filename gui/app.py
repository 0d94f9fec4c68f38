"""Starting the window."""

import gc
import os
import sys
from pathlib import Path
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from engine.resources import ASSETS
from gui import theme
from gui.handler_guard import guard_handlers
from gui.keys import HeldKeys
from gui.mishaps import Mishaps
from gui.preferences import preferences
from gui.screens.window import TITLE, Window
from gui.shutdown import Shutdown
from gui.systems import IS_MAC, Finder


def application() -> QApplication:
    app = cast(QApplication | None, QApplication.instance()) or QApplication(sys.argv[:1])
    guard_handlers()
    HeldKeys(app)
    app.setApplicationName(TITLE)
    app.setDesktopFileName("jokers-in")
    app.setWindowIcon(QIcon(str(ASSETS / "icon.png")))
    # On macOS, Tab would pass over the buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    theme.apply(preferences().now)
    return app


def run(path: Path | None = None) -> int:
    gc.disable()  # Start-up makes many objects, and no garbage worth the search.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Or it reads every package's metadata.
    app = application()
    window = Window(path)
    sys.excepthook = Mishaps(window).catch
    Shutdown(app, window.shut_down)
    if IS_MAC:
        Finder(app, window.open)
    window.show_on_screen()
    gc.freeze()
    gc.enable()
    return app.exec()
