"""The drawing from which ``assets/icon.png`` is made: a joker's cap on a card."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.table.art import hats, heads
from gui.table.art.paths import inset, rounded
from gui.table.art.sketch import blend, sketching
from gui.table.art.stock import CARD, CORNER, draw_blank
from gui.table.art.style import GOLD, RED, faded

_PLAQUE = QRectF(-120, -120, 240, 240)


def paint_icon(painter: QPainter, rect: QRectF) -> None:
    with sketching(painter, rect, 256) as s:
        s.fill(rounded(_PLAQUE, 50), blend(0, -120, 0, 120, "#27794f", "#113825"))
        s.line(rounded(inset(_PLAQUE, 3), 47), GOLD, 6)
        with s.at(turn=-7):
            s.fill(rounded(CARD.translated(2, 5), CORNER), faded("black", 0.35))
            draw_blank(s)
            with s.at(0, 30, 2.55):
                looks = heads.Looks(heads.AUBURN)
                heads.draw_curls(s, looks)
                heads.draw_face(s, looks)
                heads.draw_grin(s)
                hats.draw_fools_cap(s, RED, "#2c62b0")
