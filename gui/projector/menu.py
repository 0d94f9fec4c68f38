"""The Projector menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from gui.controls.widgets import literal
from gui.projector.placement import Projector, Showing


class ProjectorMenu(QMenu):
    def __init__(self, projector: Projector, parent: QWidget) -> None:
        super().__init__(parent)
        self._projector = projector
        full, window = Showing.FULL_SCREEN, Showing.IN_A_WINDOW
        self._ways = {
            full: self._add("On the &other screen", "F5", partial(projector.toggle, full)),
            window: self._add("In a &window", "Shift+F5", partial(projector.toggle, window)),
        }
        self._screens = self.addMenu("Which &screen")
        self._screens.aboutToShow.connect(self._list_screens)
        self.addSeparator()
        self._blank = self._add("&Blank the wall", "Ctrl+B", projector.toggle_blank)
        projector.changed.connect(self._follow)
        self._follow()

    def _add(self, text: str, keys: str, then: Callable[[], None]) -> QAction:
        action = self.addAction(text)
        action.setCheckable(True)
        action.setShortcut(keys)
        action.setAutoRepeat(False)
        action.triggered.connect(lambda: then())
        return action

    def _follow(self) -> None:
        projector = self._projector
        for showing, action in self._ways.items():
            action.setChecked(projector.showing is showing)
        self._blank.setEnabled(projector.showing is not Showing.NOWHERE)
        self._blank.setChecked(projector.is_blank)
        # The Dealer may be sitting with their back to the wall.
        self.setTitle("&Projector (blank)" if projector.is_blank else "&Projector")

    def _list_screens(self) -> None:
        projector = self._projector
        others, current = projector.other_screens(), projector.screen or projector.best_screen()
        self._screens.clear()
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            size = screen.size() * screen.devicePixelRatio()
            name = literal(screen.name() or f"Screen {number}")
            note = "" if screen in others else " (shows this window)"
            action = self._screens.addAction(f"{name}, {size.width()}×{size.height()}{note}")
            action.setCheckable(True)
            action.setChecked(screen is current)
            action.setEnabled(screen in others)
            action.triggered.connect(lambda _=False, screen=screen: projector.choose(screen))
