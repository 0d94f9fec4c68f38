"""The blank card. Every face is drawn about its centre, 140 units by 200."""

from PySide6.QtCore import QRectF

from gui.table.art.paths import inset, rounded
from gui.table.art.sketch import Sketch, blend
from gui.table.art.style import IVORY, WHITE

CARD = QRectF(-70, -100, 140, 200)
ASPECT = CARD.width() / CARD.height()
CORNER = 10


def draw_blank(s: Sketch) -> None:
    s.fill(rounded(CARD, CORNER), "#a2957a")
    s.fill(rounded(inset(CARD, 0.7), CORNER - 0.7), blend(0, -100, 0, 100, WHITE, IVORY, "#f4ebd3"))
