"""Whole cards, painted live or cached as pixmaps with their shadows."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache, QTransform

from engine.core.cards import Card
from gui.table.art.backs import draw_back
from gui.table.art.paths import inset, rounded
from gui.table.art.sketch import Sketch, sketching
from gui.table.art.stock import ASPECT, CARD, CORNER, TILE_FACE, draw_blank, draw_tile
from gui.table.art.style import CardStyle, faded

_BLUR = 8
_DROP = 3
_MASTER = 512
"""The least height, in pixels, at which a back is drawn to be scaled down."""


def paint_card(painter: QPainter, rect: QRectF, card: Card | None, style: CardStyle) -> None:
    """Paint a card's face, or for ``None`` its back."""
    with sketching(painter, rect, CARD.height()) as s:
        if card is None:
            _draw_reverse(s, style)
        else:
            # The faces are most of the art, and a table opens with its hands covered.
            from gui.table.art.faces import draw_face

            draw_face(s, card, style, compact=rect.height() < style.compact_below)


def card_pixmap(
    card: Card | None, height: int, style: CardStyle, ratio: float = 1.0, angle: float = 0.0
) -> QPixmap:
    """A card turned by ``angle`` degrees about the pixmap's centre, over its shadow."""
    key = f"card {card} {height} {style} {ratio:g} {angle:g}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _render(card, height, style, ratio, angle)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _draw_reverse(s: Sketch, style: CardStyle) -> None:
    if style.deck == "mahjongg":
        draw_tile(s, style.back_colour, face_up=False)
        with s.at(TILE_FACE.center().x() + 1.5, TILE_FACE.center().y() + 1.5):
            # A rim of bone keeps a tile apart from its neighbours, and from a felt of its colour.
            panel = inset(TILE_FACE.translated(-TILE_FACE.center()), 4)
            draw_back(s, panel, style, corner=CORNER - 2)
    else:
        draw_blank(s)
        draw_back(s, inset(CARD, 6), style)


def _render(
    card: Card | None, height: int, style: CardStyle, ratio: float, angle: float
) -> QPixmap:
    face = QRectF(-height * ASPECT / 2, -height / 2, height * ASPECT, height)
    unit = height / CARD.height()
    shadow = inset(face, -_BLUR * unit)
    reach = QTransform().rotate(angle).mapRect(shadow)
    width, tall = _span(reach.width(), ratio), _span(reach.height() + 2 * _DROP * unit, ratio)
    pixmap = QPixmap(round(width * ratio), round(tall * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # The light stays overhead however the card is turned.
        painter.setTransform(
            QTransform().translate(width / 2, tall / 2 + _DROP * unit).rotate(angle)
        )
        painter.drawImage(shadow, _shadow())
        painter.setTransform(QTransform().translate(width / 2, tall / 2).rotate(angle))
        if card is None:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawImage(face, _back(round(height * ratio), style))
        else:
            paint_card(painter, face, card, style)
    return pixmap


def _back(height: int, style: CardStyle) -> QImage:
    """A back is hundreds of strokes, and a deal shows it at dozens of sizes and angles.

    So all are scaled from one picture, to twice the height, which stays sharp when it is turned.
    """
    master = _master_back(_MASTER * (1 + 2 * height // _MASTER), style)
    return master.scaledToHeight(2 * height, Qt.TransformationMode.SmoothTransformation)


@lru_cache(4)
def _master_back(height: int, style: CardStyle) -> QImage:
    image = QImage(round(height * ASPECT), height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_card(painter, QRectF(image.rect()), None, style)
    return image


def _span(length: float, ratio: float) -> int:
    """An even length, at least this long, that is as near as can be to whole device pixels."""
    least = 2 * math.ceil(length / 2)
    return min(range(least, least + 10, 2), key=lambda n: abs(math.remainder(n * ratio, 1)))


@cache
def _shadow() -> QImage:
    """One small shadow, stretched under every card: far quicker than blurring each."""
    size = inset(CARD, -_BLUR).size().toSize()
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter, sketching(painter, QRectF(image.rect()), size.height()) as s:
        for step in range(1, 12):
            felt = _BLUR - step
            s.fill(rounded(inset(CARD, -felt), CORNER + felt), faded("black", 0.011 * step))
    return image
