"""The application's icon."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.table.art.paths import star
from gui.table.art.sketch import sketching
from gui.table.art.stock import draw_blank
from gui.table.art.style import RED


def paint_icon(painter: QPainter, rect: QRectF) -> None:
    with sketching(painter, rect, 220) as s:
        draw_blank(s)
        s.fill(star(5, 50, 21), RED)
