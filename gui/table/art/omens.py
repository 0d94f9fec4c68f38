"""Omen cards, turned one to a scene as a story prompt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.table.art.paths import star
from gui.table.art.sketch import sketching
from gui.table.art.stock import CARD, draw_blank
from gui.table.art.style import GOLD, INK, CardStyle


def paint_omen(painter: QPainter, rect: QRectF, name: str, style: CardStyle) -> None:
    with sketching(painter, rect, CARD.height()) as s:
        draw_blank(s)
        s.shape(star(8, 40, 16), GOLD)
        s.text(name, 0, 76, 11, INK, room=120)
