"""The first screen: ways in, and the campaigns already begun."""

import re

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QButtonGroup, QLabel, QLayout, QSizePolicy, QWidget

from engine.registry import GAMES, Game
from engine.resources import ASSETS
from gui import theme
from gui.controls.pickers import Stepper
from gui.controls.widgets import STRETCH, Button, boxed, column, label, restyle, row
from gui.library.shelf import Shelf
from gui.preferences import preferences
from gui.system.keys import ENTER

_DESIGNED_FOR = QSize(1280, 692)
_GAME, _PLAYERS = "library/game", "library/players"


def last_choices() -> tuple[str, int]:
    """The game and the number of players that are chosen here, or were when it was last seen."""
    game, players = (str(preferences().store.value(key)) for key in (_GAME, _PLAYERS))
    is_sound = players.isdecimal() and 1 <= int(players) <= 8
    return game if game in GAMES else next(iter(GAMES)), int(players) if is_sound else 3


class _GameTile(Button):
    def __init__(self, game: Game) -> None:
        super().__init__("", role="game")
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName(game.title)
        self.setAccessibleDescription(game.blurb)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._lines = _centred(game.title, "heading"), _centred(game.blurb)
        self.setLayout(column(STRETCH, *self._lines, STRETCH, margin=8, spacing=2))
        self.toggled.connect(self._ink)

    def _ink(self, chosen: bool) -> None:
        for line in self._lines:
            restyle(line, "chosen", chosen)


class LibraryScreen(QWidget):
    quick_start = Signal(str, int)
    new_campaign = Signal(str)
    play_solo = Signal(str)
    practice = Signal(str)
    lesson = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.tiles = {name: _GameTile(game) for name, game in GAMES.items()}
        self.players = Stepper("Players", 1, 8, 3)
        self.quick = Button("Quick start", self._quick_start, "primary")
        self.new = Button("New campaign", lambda: self.new_campaign.emit(self.game))
        self.solo = Button("Play solo", lambda: self.play_solo.emit(self.game))
        self.drills = Button("Practice", lambda: self.practice.emit(self.game))
        self.learn = Button("Learn to play", lambda: self.lesson.emit(self.game))
        self.shelf = Shelf()
        self._fan = QWidget()
        self._zoom = 0.0
        self._backdrop, self._is_stale = QPixmap(), True
        # The art and the campaigns' covers are slow to load, so they follow the first paint.
        self._painter = QTimer(self, singleShot=True, interval=0)
        self._painter.timeout.connect(self.shelf.stock)
        self._painter.timeout.connect(self._paint_backdrop)
        self._lay_out()
        self._recall_choices()
        self.quick.setFocus()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        preferences().changed.connect(self._fit)

    @property
    def game(self) -> str:
        return next(name for name, tile in self.tiles.items() if tile.isChecked())

    def _quick_start(self) -> None:
        self.quick_start.emit(self.game, self.players.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() in ENTER and isinstance(focus, Button):
            focus.click()
        else:
            super().keyPressEvent(event)

    def _recall_choices(self) -> None:
        (game, players), games = last_choices(), QButtonGroup(self)
        for tile in self.tiles.values():
            games.addButton(tile)
        self.tiles[game].setChecked(True)
        self.players.choose(players)
        self._offer_ways()
        games.buttonToggled.connect(self._offer_ways)
        games.buttonClicked.connect(self._remember_choices)
        self.players.changed.connect(self._remember_choices)

    def _offer_ways(self) -> None:
        for button in (self.solo, self.drills, self.learn):
            button.setEnabled(GAMES[self.game].has_kit)

    def _remember_choices(self) -> None:
        preferences().store.setValue(_GAME, self.game)
        preferences().store.setValue(_PLAYERS, self.players.value)

    # The look.

    def _lay_out(self) -> None:
        self._how_many = row(_centred("Players", "hint"), self.players)
        hints = {
            self.quick: row(STRETCH, self._how_many, STRETCH, spacing=0),
            self.new: row(_centred("Your own characters", "hint")),
            self.solo: row(_centred("No Dealer needed", "hint")),
            self.drills: row(_centred("Drills with a coach", "hint")),
            self.learn: row(_centred("A short guided game", "hint")),
        }
        ways = row()
        for button, hint in hints.items():
            button.setProperty("way", True)
            way = column(button, hint)
            way.setStretch(1, 1)
            ways.addLayout(way, 1)
        tiles = boxed(row(*self.tiles.values(), margin=4, spacing=4), "games")
        motto = _centred("Role-playing games for a pack of cards", "motto")
        title = column(_centred("Jokers In", "masthead"), motto, spacing=0)
        poster = column(self._fan, title, tiles, ways)
        poster.setStretch(0, 1)
        self._outer = row(poster, self.shelf)
        self._outer.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._spacings = {self._outer: 36, poster: 16, ways: 8}
        self._motto, self._poster = motto, poster
        self.setLayout(self._outer)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # It shrinks to fit, so its present size must not hold the window open.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        room = min(self.width() / _DESIGNED_FOR.width(), self.height() / _DESIGNED_FOR.height())
        # Words grow more slowly than the window, which leaves the cards the rest.
        zoom = min(max(1, room) ** 0.8 * preferences().now.text_size, max(room, 0.8) * 1.12)
        zoom = round(zoom * 20) / 20
        if zoom != self._zoom:
            self._zoom = zoom
            sheet = (ASSETS / "theme" / "library.qss").read_text(encoding="utf-8")
            self.setStyleSheet(re.sub(r"(\d+)px", lambda n: f"{self._px(int(n[1]))}px", sheet))
            self._outer.setContentsMargins(*map(self._px, (54, 40, 40, 40)))
            for layout, spacing in self._spacings.items():
                layout.setSpacing(self._px(spacing))
            for tile in self.tiles.values():
                tile.setMinimumHeight(self._px(82))
            self._motto.setContentsMargins(0, 0, 0, self._px(8))
            self.shelf.enlarge(zoom)
            self._is_stale = True
        self.shelf.setFixedWidth(min(self._px(440), round(self.width() * 0.32)))
        beside = max(0, self.width() - self.shelf.width() - self._px(1000)) // 2
        self._poster.setContentsMargins(beside, 0, beside, 0)
        # The five ways in stay in one row, in smaller type if they must.
        is_narrow = self.width() < self._px(1200)
        runs = QBoxLayout.Direction
        self._how_many.setDirection(runs.BottomToTop if is_narrow else runs.LeftToRight)
        for way in (self.quick, self.new, self.solo, self.drills, self.learn):
            way.setStyleSheet(f"font-size: {self._px(14)}px" if is_narrow else "")

    def _px(self, length: int) -> int:
        return round(length * self._zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fits = self._backdrop.size() == self.size() * self.devicePixelRatio()
            if fits and not self._is_stale:
                painter.drawPixmap(0, 0, self._backdrop)
                return
            painter.fillRect(self.rect(), QColor(theme.FELT))
            painter.drawPixmap(self.rect(), self._backdrop)
        self._painter.start()

    def _paint_backdrop(self) -> None:
        from gui.library.backdrop import paint_still_life

        backdrop = QPixmap(self.size() * self.devicePixelRatio())
        backdrop.setDevicePixelRatio(self.devicePixelRatio())
        with QPainter(backdrop) as painter:
            beside = self._poster.contentsMargins().left()
            room = QRectF(self._fan.geometry()).adjusted(-beside, 0, beside, self._px(34))
            paint_still_life(painter, QRectF(self.rect()), theme.FELT, self._px(18), room)
        self._backdrop, self._is_stale = backdrop, False
        self.update()


def _centred(text: str, role: str = "") -> QLabel:
    line = label(text, role, wrap=role in ("", "hint"))
    line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return line
