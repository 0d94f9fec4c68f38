"""What lies on the library's table: the felt, a fan of cards and some chips."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.cards import parse_cards
from engine.core.chips import Chip
from gui.table.art import CardStyle, card_pixmap, paint_chips, paint_felt

_FAN = (None, *parse_cards("AS KH QC JD JK2 JK"), None)
_ORDER = (0, 7, 1, 2, 3, 4, 5, 6)
_STEP_DEGREES = 8.8
_STACKS = (
    (-1.62, -0.13, Chip.BLACK, 7),
    (-1.42, 0.0, Chip.REAL, 4),
    (1.62, -0.13, Chip.REAL, 9),
    (1.42, 0.0, Chip.GOLD, 3),
)
"""Each one's place in card heights from the foot of the fan, its kind and its count."""


def paint_still_life(
    painter: QPainter, table: QRectF, felt: str, rail: float, room: QRectF
) -> None:
    """Fill ``table`` with felt, and lay the cards and chips within ``room``."""
    paint_felt(painter, table, felt, rail)
    height = min(room.height() / 1.34, room.width() / 3.6)
    if height < 40:
        return
    foot = QPointF(room.center().x(), room.center().y() + height * 0.67)
    for across, up, chip, count in _STACKS:
        stack = QRectF(0, 0, height * 0.3, height * 0.6)
        stack.moveBottomLeft(foot + QPointF(across * height - stack.width() / 2, up * height))
        paint_chips(painter, stack, chip, count)
    radius, ratio = height * 1.75, painter.device().devicePixelRatio()
    pivot = foot + QPointF(0, radius - height * 0.83)
    for place in _ORDER:
        angle = (place - (len(_FAN) - 1) / 2) * _STEP_DEGREES
        turn = math.radians(angle)
        centre = pivot + QPointF(math.sin(turn), -math.cos(turn)) * radius
        card = card_pixmap(_FAN[place], round(height), CardStyle(), ratio, angle)
        size = card.deviceIndependentSize()
        painter.drawPixmap((centre - QPointF(size.width(), size.height()) / 2).toPoint(), card)
