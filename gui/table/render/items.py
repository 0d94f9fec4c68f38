"""All that lies on the felt besides cards. A piece is a value, painted once into a pixmap."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from engine.content.pictures import PictureRefused
from engine.core.cards import Card
from engine.core.chips import Chip
from engine.text.prose import left_to_right
from gui import fonts, pictures, theme
from gui.table import art
from gui.table.geometry import Box, Pose

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop

UNDER_CARDS, OVER_CARDS = 0, 1000


@dataclass(frozen=True)
class Piece(ABC):
    box: Box
    z: float = field(default=UNDER_CARDS, kw_only=True)

    layer: ClassVar[int] = 1
    """The order among pieces at the same height."""
    opaque: ClassVar[bool] = False

    @abstractmethod
    def paint(self, painter: QPainter) -> None: ...

    @property
    def reach(self) -> Box:
        """All that it paints."""
        return self.box if self.opaque else self.box.inset(-4)

    def pixmap(self, ratio: float) -> tuple[QPixmap, QPointF]:
        """Its picture, and where that goes so as to lie on whole device pixels."""
        area = QRectF(*(length * ratio for length in self.reach)).toAlignedRect()
        pixmap = QPixmap(max(1, area.width()), max(1, area.height()))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(QColor(theme.ROOM) if self.opaque else Qt.GlobalColor.transparent)
        corner = QPointF(area.topLeft()) / ratio
        with QPainter(pixmap) as painter:
            hint = QPainter.RenderHint
            painter.setRenderHints(hint.Antialiasing | hint.SmoothPixmapTransform)
            painter.translate(-corner)
            self.paint(painter)
        return pixmap, corner


@dataclass(frozen=True)
class Felt(Piece):
    colour: str
    rail: float

    layer = -1
    opaque = True

    def paint(self, painter: QPainter) -> None:
        art.paint_felt(painter, self.box.rect, self.colour, self.rail)


@dataclass(frozen=True)
class Lettering(Piece):
    """Text that wraps if it has the height, shrinks as far as it may, and is then cut short."""

    text: str
    size: float
    least: float
    colour: str = theme.TEXT
    align: Qt.AlignmentFlag = CENTRE
    family: str = fonts.BODY
    bold: bool = False
    italic: bool = False

    layer = 3

    @property
    def reach(self) -> Box:
        """Often far less than its box, and so less to keep and to draw."""
        font, text = self.fitted()
        ink = QFontMetricsF(font).boundingRect(
            self.box.rect, self._flags(font), left_to_right(text)
        )
        return Box(ink.x(), ink.y(), ink.width(), ink.height()).inset(-font.pixelSize() / 3)

    def paint(self, painter: QPainter) -> None:
        font, text = self.fitted()
        painter.setFont(font)
        painter.setPen(QColor(self.colour))
        flags = self._flags(font) | Qt.TextFlag.TextDontClip
        painter.drawText(self.box.rect, flags, left_to_right(text))

    def fitted(self) -> tuple[QFont, str]:
        return self._fitted

    @cached_property
    def _fitted(self) -> tuple[QFont, str]:
        text = self.text[:1500]
        for size in range(round(max(self.size, self.least)), round(self.least) - 1, -1):
            font = fonts.font(size, family=self.family, bold=self.bold, italic=self.italic)
            if self._fits(font, text):
                return font, text
        fits, too_long = 0, len(text)
        while too_long - fits > 1:
            length = (fits + too_long) // 2
            if self._fits(font, f"{text[:length]}…"):
                fits = length
            else:
                too_long = length
        return font, f"{text[:fits].rstrip()}…"

    def _flags(self, font: QFont) -> int:
        has_room = self.box.height >= 1.9 * QFontMetricsF(font).height()
        return self.align | (Qt.TextFlag.TextWordWrap if has_room else Qt.TextFlag.TextSingleLine)

    def _fits(self, font: QFont, text: str) -> bool:
        metrics = QFontMetricsF(font)
        needed = metrics.boundingRect(self.box.rect, self._flags(font), left_to_right(text))
        tallest = max(self.box.height + 2, metrics.height() + 2)
        return needed.width() <= self.box.width and needed.height() <= tallest


@dataclass(frozen=True)
class Plaque(Piece):
    """A rounded ground, an outline, or both. Colours may have an alpha, as ``#aarrggbb``."""

    corner: float
    fill: str = "transparent"
    line: str = "transparent"
    weight: float = 1
    dashed: bool = False

    layer = 0

    def paint(self, painter: QPainter) -> None:
        dashes = Qt.PenStyle.DashLine if self.dashed else Qt.PenStyle.SolidLine
        painter.setPen(QPen(QColor(self.line), self.weight, dashes))
        painter.setBrush(QColor(self.fill))
        painter.drawRoundedRect(self.box.inset(self.weight / 2).rect, self.corner, self.corner)


@dataclass(frozen=True)
class Glow(Piece):
    """Light from under a card."""

    angle: float
    colour: str = theme.ACCENT

    layer = 0

    @property
    def reach(self) -> Box:
        return self.box.inset(-self.box.height * 0.2)

    def paint(self, painter: QPainter) -> None:
        painter.translate(*self.box.centre)
        painter.rotate(self.angle)
        painter.setPen(Qt.PenStyle.NoPen)
        card, light = Box.around(0, 0, self.box.width, self.box.height), QColor(self.colour)
        for share, alpha in ((0.075, 18), (0.06, 26), (0.045, 40), (0.033, 70), (0.02, 255)):
            light.setAlpha(alpha)
            painter.setBrush(light)
            corner = card.height * (0.05 + share)
            painter.drawRoundedRect(card.inset(-card.height * share).rect, corner, corner)


@dataclass(frozen=True)
class Chips(Piece):
    chip: Chip
    count: int | None = None
    """A stack of that many, or else one chip seen from above."""

    def paint(self, painter: QPainter) -> None:
        if self.count is None:
            art.paint_chip(painter, self.box.rect, self.chip)
        else:
            art.paint_chips(painter, self.box.rect, self.chip, self.count)


@dataclass(frozen=True)
class Stack(Piece):
    """A face-down pile, as thick as its count."""

    count: int
    style: art.CardStyle

    @classmethod
    def of(cls, top: Pose, cards: int, style: art.CardStyle) -> "Stack":
        return cls(top.box, min(5, 1 + cards // 10), style)

    @property
    def reach(self) -> Box:
        return self.box.inset(-self.box.height * 0.15)

    def paint(self, painter: QPainter) -> None:
        ratio = painter.device().devicePixelRatio()
        back = art.card_pixmap(None, round(self.box.height), self.style, ratio)
        size = back.deviceIndependentSize()
        corner = QPointF(*self.box.centre) - QPointF(size.width(), size.height()) / 2
        for depth in reversed(range(self.count)):
            painter.drawPixmap(corner + QPointF(0.5, 1) * depth * self.box.height * 0.014, back)


@dataclass(frozen=True)
class CardFace(Piece):
    """A picture of a card, which lies in no zone."""

    card: Card
    style: art.CardStyle

    def paint(self, painter: QPainter) -> None:
        art.paint_card(painter, self.box.rect, self.card, self.style)


@dataclass(frozen=True)
class Omen(Piece):
    name: str
    style: art.CardStyle

    def paint(self, painter: QPainter) -> None:
        from gui.table.art.omens import paint_omen  # With the tarot's art, which few tables show.

        paint_omen(painter, self.box.rect, self.name, self.style)


@dataclass(frozen=True)
class Picture(Piece):
    """A scene's picture, as large as fits, in a brass frame."""

    data: bytes

    def paint(self, painter: QPainter) -> None:
        room, frame = self.box.rect.size(), self.box.rect
        try:
            image = pictures.shown(self.data, (room * painter.device().devicePixelRatio()).toSize())
        except PictureRefused:
            Lettering(self.box.inset(8), pictures.DAMAGED, self.box.width / 14, 12).paint(painter)
        else:
            size = image.size().toSizeF().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
            frame = Box.around(*self.box.centre, size.width(), size.height()).rect
            painter.drawImage(frame, image)
        painter.setPen(QPen(QColor(theme.FRAME), 3))
        painter.drawRect(frame)
