"""Where the projector is: on which screen, in a window or nowhere, as monitors come and go."""

from enum import Enum, auto
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QLockFile, QObject, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QImage, QScreen
from PySide6.QtWidgets import QWidget

from engine.storage.paths import home
from gui.controls.banner import Banner
from gui.preferences import preferences
from gui.projector.keep_awake import KeepAwake
from gui.system.platform_fixes import cover_screen

if TYPE_CHECKING:
    from gui.presenter.session import Session
    from gui.projector.window import ProjectorWindow

ONE_SCREEN = (
    "There is only one screen. A projector that mirrors it shows the hands too. Set the"
    " displays to extend, and the table will go up by itself."
)
UNPLUGGED = "The projector has gone. The table will go back up when it returns."

_CHOSEN, _LEFT = "projector/screen", "projector/left"
# Wayland tells a window which screen it is on, but not where.
_MOVES = QEvent.Type.Move, QEvent.Type.ScreenChangeInternal


class Showing(Enum):
    NOWHERE = auto()
    FULL_SCREEN = auto()
    """On another screen, or waiting for there to be one."""
    IN_A_WINDOW = auto()


class Projector(QObject):
    changed = Signal()

    def __init__(self, main_window: QWidget) -> None:
        super().__init__(main_window)
        self.showing, self.is_blank = Showing.NOWHERE, False
        self.window: ProjectorWindow | None = None
        self.screen: QScreen | None = None
        """The one that the projector fills."""
        self.notice = Banner()
        self._main_window, self._filled = main_window, QRect()
        self._session: Session | None = None
        self._poster: QImage | None = None
        self._keep_awake = KeepAwake()
        # A new screen is given its place, and windows are moved, only after Qt announces it.
        self._settle = QTimer(self, singleShot=True, interval=0)
        self._settle.timeout.connect(self._find_a_screen)
        app = cast(QGuiApplication, QGuiApplication.instance())
        app.screenAdded.connect(self._watch)
        app.screenRemoved.connect(self._lose)
        for screen in QGuiApplication.screens():
            self._watch(screen)
        main_window.installEventFilter(self)
        self.claim = QLockFile(str(home() / "wall.lock"))
        """Held while the projector is up, or a second window would take that for a crash."""
        self.claim.setStaleLockTime(0)
        self.changed.connect(self._remember)
        self._recover()

    def follow(self, session: "Session | None", *, deal: bool = False) -> None:
        self._session = session
        self._remember()  # On a first run there was no folder for it until now.
        if self.window:
            self.window.follow(session)
            if deal and self.window.table:
                self.window.table.deal_on_show()

    def other_screens(self) -> list[QScreen]:
        """Those that neither hold the laptop's window nor mirror it."""
        own = self._main_window.screen().geometry()
        return [each for each in QGuiApplication.screens() if not each.geometry().intersects(own)]

    def best_screen(self) -> QScreen | None:
        chosen, others = preferences().store.value(_CHOSEN), self.other_screens()
        return max(others, key=lambda screen: screen.name() == chosen, default=None)

    def choose(self, screen: QScreen) -> None:
        preferences().store.setValue(_CHOSEN, screen.name())
        self.show(Showing.FULL_SCREEN)

    def toggle(self, showing: Showing) -> None:
        self.show(Showing.NOWHERE if self.showing is showing else showing)

    def show(self, showing: Showing) -> None:
        self._take_down()
        self.notice.hide()
        self.showing = showing
        if showing is Showing.NOWHERE:
            self.is_blank = False
        elif showing is Showing.IN_A_WINDOW:
            self._put_up(None)
        elif screen := self.best_screen():
            self._put_up(screen)
        else:
            self._say(ONE_SCREEN)
        self.changed.emit()

    def post(self, picture: QImage | None) -> None:
        self._poster = picture
        if self.window:
            self.window.post(picture)

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        if self.window:
            self.window.blank(self.is_blank)
        self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._main_window:
            if event.type() == QEvent.Type.WindowActivate:
                self._main_window.activateWindow()  # Not every system heeds a refusal of focus.
        elif event.type() in _MOVES and self.screen:
            self._settle.start()  # The laptop's window may have been dragged under the projector.
        return False

    def _remember(self) -> None:
        """Quitting takes the projector down, so this outlasts only a crash or a power cut."""
        is_up = self.showing is Showing.FULL_SCREEN
        if is_up and (self.claim.isLocked() or self.claim.tryLock(0)):
            preferences().store.setValue(_LEFT, "blank" if self.is_blank else "up")
        elif self.claim.isLocked():
            preferences().store.remove(_LEFT)
            self.claim.unlock()

    def _recover(self) -> None:
        """It goes up once the screens have settled, and so after the laptop's window."""
        left = preferences().store.value(_LEFT)
        if left and self.claim.tryLock(0):
            if len(QGuiApplication.screens()) > 1:
                self.showing, self.is_blank = Showing.FULL_SCREEN, left == "blank"
            self._remember()

    def _put_up(self, screen: QScreen | None) -> None:
        """Always as a new window, since systems differ in how they move a full-screen one."""
        from gui.projector.window import ProjectorWindow

        self.screen = screen
        self.window = window = ProjectorWindow()
        window.installEventFilter(self)
        window.follow(self._session)
        window.post(self._poster)
        window.blank(self.is_blank)
        window.closed.connect(lambda: self.show(Showing.NOWHERE))
        if screen:
            self._filled = screen.geometry()
            window.setScreen(screen)
            window.setGeometry(self._filled)
            window.setCursor(Qt.CursorShape.BlankCursor)
            cover_screen(window)
        else:
            window.resize(960, 540)
        window.show()
        self._keep_awake.hold()

    def _take_down(self) -> None:
        if self.window:
            self.window.hide()
            self.window.follow(None)
            self.window.deleteLater()
        self.window = self.screen = None
        self._keep_awake.release()

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._rearranged)
        self._settle.start()

    def _rearranged(self, _: QRect) -> None:
        self._settle.start()

    def _lose(self, screen: QScreen) -> None:
        """At once, before the system can drop the projector on top of the laptop's window."""
        if screen is self.screen:
            self._take_down()
            self._say(UNPLUGGED)

    def _find_a_screen(self) -> None:
        if self.showing is not Showing.FULL_SCREEN:
            return
        if self.screen:
            is_apart = self.screen in self.other_screens()
            if not is_apart or self._filled != self.screen.geometry():
                self.show(Showing.FULL_SCREEN)
        elif self.other_screens():
            self.show(Showing.FULL_SCREEN)

    def _say(self, text: str) -> None:
        answers = {"Use a window": lambda: self.show(Showing.IN_A_WINDOW), "Close": None}
        self.notice.say(text, answers)
