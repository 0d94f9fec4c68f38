"""The room and the felt: dark, warm panels and one accent, which marks the next step."""

from collections.abc import Iterable
from string import Template
from typing import cast

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from engine.resources import ASSETS
from gui import fonts
from gui.preferences import Choices

ROOM = "#17110d"
PANEL = "#211813"
RAISED = "#35281e"
HOVER = "#47362a"
LINE = "#54412f"
TEXT = "#f6eddc"
MUTED = "#c4b49a"
ACCENT = "#fad276"
ON_ACCENT = "#24170a"
POINTER = "#ff8ad8"
"""What a hint or a lesson points with. Nothing else on the table is this colour."""
GOOD = "#c4f2b4"
BAD = "#ffc9bd"
WARNING = "#6e2419"
BRIGHTEST = "#ffffff"
BLANK = "#000000"
GILT = "#c9a050"
"""Rules and ornaments."""
LINK = "#e3c88f"
RED_SUIT = "#ff8f8a"
NARRATION = "#eadfc8"
NOTE = "#8fb4c4"
RULING = "#a9d6f5"

# On the felt. A colour of eight digits begins with its opacity.
SOFT = "#e9e2cd"
"""Lesser text. On the lightest felt it still has a contrast of 4.5 to 1."""
CHALK = "#59fff6dc"
FAINT_CHALK = "#38fff6dc"
SHADE = "#73100b07"
FAINT_SHADE = "#33100b07"
SPOT = "#1f000000"
DISH = "#38000000"
GROOVE = "#80000000"
PAPER = "#c7140e0a"
CAPTION = "#e0140e0a"
BADGE = "#f2211813"
BRASS = "#d9b35c"
DULL_BRASS = "#99d9b35c"
INVITING = "#59fad276"
PICKED = "#d95c410e"
FALLEN = "#541a12"
ENGAGED = "#b3541a12"
HALE = "#8fd47f"
FAILING = "#ff8a73"
LOSS = "#ff6f5c"
FELT = "#1d5a3c"
"""Where no setting says otherwise."""
NIGHT = "#0c1410"
"""Every felt, in high contrast."""
UNTICKED = "#6b5a48"
DIMMED = "#47211813"
RING = "#7fd4ff"
"""Where the keyboard is."""
FRAME = "#b98d3c"
_SEATS = "#ffb24d", "#8ec5ff", "#ffa085", "#b9e67c", "#cfb0ff", "#6fe3d2", "#f9b8cb", "#f2f2f2"
"""Each is light enough to read on a plate, and to bear ``ON_ACCENT``."""

# In print.
PAGE = "#ffffff"
PAGE_MUTED = "#6f665a"
PAGE_GILT = "#c9a455"
PAGE_GRID = "#e2dacb"
PAGE_SERIES = "#b81f2d", "#1f4276", "#1f7a4a", "#c98410", "#7a3f98", "#0f8a99", "#6b4a2b", "#c2569b"

_COLOURS = {
    name: value for name, value in globals().items() if name.isupper() and type(value) is str
}
_HIGH_CONTRAST = {"TEXT": "#ffffff", "MUTED": "#ffffff", "LINE": "#d8c9ae", "PANEL": "#000000"}

TEXT_PIXELS = 14
_SIZES = {"SMALL": 0.88, "BODY": 1, "READING": 1.14, "LARGE": 1.3, "TITLE": 1.9, "MASTHEAD": 3.6}


def apply(choices: Choices) -> None:
    app = cast(QApplication, QApplication.instance())
    colours = _COLOURS | (_HIGH_CONTRAST if choices.high_contrast else {})
    pixels = TEXT_PIXELS * choices.text_size
    sheet = type_sheet(choices.text_size) + _template("style.qss").substitute(
        colours, DISPLAY=fonts.DISPLAY, ART=(ASSETS / "theme").as_posix()
    )
    if not app.styleSheet():
        app.setStyle("Fusion")
    if sheet != app.styleSheet():
        app.setFont(fonts.font(pixels))
        app.setPalette(_palette(colours))
        app.setStyleSheet(sheet)


def seat_colour(seat: str, players: Iterable[str]) -> str:
    """A player keeps theirs when others come and go. The Dealer has none of the players'."""
    colours: dict[str, str] = {}
    for player in players:
        first = sum(player.encode()) % len(_SEATS)
        free = (c for c in (*_SEATS[first:], *_SEATS) if c not in colours.values())
        colours[player] = next(free, MUTED)
    return colours.get(seat, MUTED)


def tint(colour: str) -> str:
    """A wash of it, for the felt to show through."""
    return f"#30{colour.removeprefix('#')}"


def type_sheet(scale: float) -> str:
    """A style sheet that makes all text that many times its usual size."""
    sizes = {name: f"{round(TEXT_PIXELS * scale * size)}px" for name, size in _SIZES.items()}
    return _template("type.qss").substitute(sizes)


def scaled(length: float, widget: QWidget) -> int:
    """A length chosen for text of the usual size, to suit the text that the widget has."""
    widget.ensurePolished()
    return round(length * widget.font().pixelSize() / TEXT_PIXELS)


def _template(name: str) -> Template:
    return Template((ASSETS / "theme" / name).read_text(encoding="utf-8"))


def _palette(colours: dict[str, str]) -> QPalette:
    palette, role = QPalette(QColor(RAISED), QColor(colours["PANEL"])), QPalette.ColorRole
    for name, roles in {
        "TEXT": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "MUTED": (role.PlaceholderText,),
        "ROOM": (role.Base, role.ToolTipBase),
        "PANEL": (role.AlternateBase,),
        "ACCENT": (role.Highlight, role.Link, role.Accent),
        "ON_ACCENT": (role.HighlightedText,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(colours[name]))
    return palette
