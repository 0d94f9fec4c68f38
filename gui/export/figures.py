"""A recap's cards, banner and charts, as images sharp enough to print."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from engine.core.cards import Card
from engine.recap.deeds import Deed
from engine.recap.outline import Person, Recap
from engine.text.prose import left_to_right
from gui import theme
from gui.fonts import font
from gui.presenter.likenesses import Likeness
from gui.table.art import ASPECT, CardStyle, paint_card
from gui.table.art.likenesses import likeness_image

WIDTH = 600
CARD = QSize(round(74 * ASPECT) + 2, 76)
FACE = QSize(72, 72)
BANNER = QSize(WIDTH, 150)
CHART = QSize(WIDTH, 210)

_SHARPNESS = 3
_Fortunes = Mapping[str, Sequence[int | None]]


def card(face: Card, recap: Recap) -> QImage:
    with _canvas(CARD) as (image, painter):
        _paint(painter, QRectF(1, 1, CARD.width() - 2, CARD.height() - 2), face, recap)
    return image


def face(person: Person, recap: Recap) -> QImage:
    likeness = Likeness.of(person, recap.pictures)
    return likeness_image(likeness, recap.look, FACE.height() * _SHARPNESS)


def banner(recap: Recap) -> QImage:
    """The tale's last big hand, fanned on the campaign's own felt."""
    deeds = (p for evening in recap.evenings for p in evening.passages if isinstance(p, Deed))
    hands = [deed.hands[0].cards for deed in deeds if deed.hands and len(deed.hands[0].cards) == 5]
    faces = recap.deck.faces
    fan = hands[-1] if hands else faces[len(faces) // 4 - 1 :: len(faces) // 4][:4]
    with _canvas(BANNER) as (image, painter):
        felt = QRectF(0, 0, BANNER.width(), BANNER.height())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(recap.look.felt))
        painter.drawRoundedRect(felt, 8, 8)
        painter.setPen(QPen(QColor(theme.PAGE_GILT), 1))
        painter.drawRoundedRect(felt.adjusted(6, 6, -6, -6), 4, 4)
        for place, face in enumerate([None, *fan, None]):
            painter.save()
            painter.translate(felt.center().x(), 720)
            painter.rotate((place - (len(fan) + 1) / 2) * 4.4)
            _paint(painter, QRectF(-48 * ASPECT, -701, 96 * ASPECT, 96), face, recap)
            painter.restore()
    return image


def chart(fortunes: _Fortunes) -> QImage:
    """A line for each character, named where it ends."""
    values = [n for series in fortunes.values() for n in series if n is not None]
    step = ceil(max(1, *values) / 6)
    top = step * ceil(max(1, *values) / step)
    plot = QRectF(30, 12, CHART.width() - 170, CHART.height() - 26)

    def height(value: float) -> float:
        return plot.bottom() - plot.height() * max(value, 0) / top

    with _canvas(CHART) as (image, painter):
        painter.setFont(font(11))
        for value in range(0, top + 1, step):
            painter.setPen(QPen(QColor(theme.PAGE_GRID), 0.7))
            painter.drawLine(
                QPointF(plot.left(), height(value)), QPointF(plot.right(), height(value))
            )
            painter.setPen(QColor(theme.PAGE_MUTED))
            label = QRectF(0, height(value) - 8, plot.left() - 7, 16)
            painter.drawText(label, Qt.AlignmentFlag.AlignRight, str(value))
        painter.setFont(font(12, bold=True))
        ends = []
        for index, (name, series) in enumerate(fortunes.items()):
            colour = QColor(theme.PAGE_SERIES[index % len(theme.PAGE_SERIES)])
            # A hair apart, so that equal stacks do not hide one another.
            shift = (index - (len(fortunes) - 1) / 2) * min(2.4, 14 / len(fortunes))
            points = [
                (QPointF(plot.left() + plot.width() * n / (len(series) - 1), height(v) + shift), v)
                for n, v in enumerate(series)
                if v is not None
            ]
            line = QPainterPath(points[0][0])
            for point, _ in points[1:]:
                line.lineTo(point)
            line.addEllipse(points[-1][0], 1, 1)
            painter.strokePath(line, QPen(colour, 1.8, j=Qt.PenJoinStyle.RoundJoin))
            ends.append((points[-1][0].y(), name, points[-1][1], colour))
        ends.sort(key=lambda end: end[0])
        for y, (_, name, last, colour) in zip(_spread([e[0] for e in ends]), ends, strict=True):
            short = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 108)
            painter.setPen(colour)
            painter.drawText(QPointF(plot.right() + 8, y + 4), f"{left_to_right(short)}  {last}")
    return image


def _spread(heights: list[float]) -> list[float]:
    """Move sorted labels apart until none overlaps, and all are inside the chart."""
    gap = min(14, (CHART.height() - 16) / len(heights))
    for n in range(1, len(heights)):
        heights[n] = max(heights[n], heights[n - 1] + gap)
    lowest = CHART.height() - 8
    return [min(y, lowest - gap * (len(heights) - n)) for n, y in enumerate(heights, 1)]


def _paint(painter: QPainter, rect: QRectF, face: Card | None, recap: Recap) -> None:
    style = CardStyle(recap.deck.name, recap.look.back_colour, recap.look.back_pattern)
    paint_card(painter, rect, face, style)


@contextmanager
def _canvas(size: QSize) -> Iterator[tuple[QImage, QPainter]]:
    image = QImage(size * _SHARPNESS, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(_SHARPNESS, _SHARPNESS)
        yield image, painter
