"""The blank card. Every face is drawn about its centre, 140 units by 200."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.table.art.paths import inset, rounded
from gui.table.art.sketch import Sketch, blend
from gui.table.art.style import IVORY, WHITE

CARD = QRectF(-70, -100, 140, 200)
ASPECT = CARD.width() / CARD.height()
CORNER = 10
TILE_FACE = CARD.adjusted(0, 0, -6, -13)


def draw_blank(s: Sketch) -> None:
    s.fill(rounded(CARD, CORNER), "#a2957a")
    s.fill(rounded(inset(CARD, 0.7), CORNER - 0.7), blend(0, -100, 0, 100, WHITE, IVORY, "#f4ebd3"))


def draw_tile(s: Sketch, backing: str, *, face_up: bool = True) -> None:
    """A block of bone on a coloured backing, showing its thickness below and to the right."""
    bone, back = QColor("#d9cba6"), QColor(backing)
    lower, upper = (back, bone) if face_up else (bone.darker(115), bone.lighter(112))
    s.fill(rounded(CARD.adjusted(2, 4, 0, 0), CORNER + 2), lower.darker(112))
    s.fill(rounded(CARD.adjusted(0, 0, -2.5, -6), CORNER + 2), upper)
    if face_up:
        top = rounded(inset(TILE_FACE, 0.8), CORNER)
        s.shape(top, blend(-60, -100, 60, 90, WHITE, IVORY, "#efe4c6"), WHITE, 1)
