"""Starting the window."""

import os
import sys
from pathlib import Path
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from engine.resources import ASSETS
from gui import theme
from gui.phones.switch import Address
from gui.preferences import preferences
from gui.system.collector import Collector
from gui.system.handler_guard import guard_handlers
from gui.system.keys import HeldKeys
from gui.system.platform_fixes import IS_MAC, Finder, return_freed_pictures
from gui.system.shutdown import Shutdown
from gui.window.error_report import ErrorReport
from gui.window.main_window import TITLE, Window


def application() -> QApplication:
    app = cast(QApplication | None, QApplication.instance()) or QApplication(sys.argv[:1])
    guard_handlers()
    return_freed_pictures()
    HeldKeys(app)
    Collector(app)
    app.setApplicationName(TITLE)
    app.setDesktopFileName("jokers-in")
    app.setWindowIcon(QIcon(str(ASSETS / "icon.png")))
    # On macOS, Tab would pass over the buttons.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    theme.apply(preferences().now)
    return app


def _bring_over() -> str:
    if sys.platform == "win32" and not os.environ.get("JOKERS_IN_HOME"):
        from engine.storage.old_homes import bring_over

        return bring_over()
    return ""


def run(path: Path | None = None, phones: Address | None = None) -> int:
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Or it reads every package's metadata.
    news = _bring_over()  # First, since the preferences are among what is brought.
    app = application()
    window = Window(path, phones)
    if news:
        window.news.say(news, {"Close": None})
    sys.excepthook = ErrorReport(window).catch
    Shutdown(app, window.shut_down)
    if IS_MAC:
        Finder(app, window.open)
    window.show_on_screen()
    return app.exec()
