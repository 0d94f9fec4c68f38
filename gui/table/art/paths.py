"""Outlines: written as text, or built from a few numbers."""

import math
import re
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from gui import fonts

_STEPS = {
    "M": (QPainterPath.moveTo, 2),
    "L": (QPainterPath.lineTo, 2),
    "Q": (QPainterPath.quadTo, 4),
    "C": (QPainterPath.cubicTo, 6),
    "O": (lambda path, x, y, radius: path.addEllipse(QPointF(x, y), radius, radius), 3),
}


@cache
def trace(outline: str) -> QPainterPath:
    """Read SVG's absolute ``M``, ``L``, ``Q``, ``C`` and ``Z``, and ``O x y r`` for a circle.

    >>> trace("M0 0 L4 0 4 3Z").length()
    12.0
    """
    path = QPainterPath()
    for letter, words in re.findall(r"([A-Z])([^A-Z]*)", outline):
        if letter == "Z":
            path.closeSubpath()
            continue
        step, arity = _STEPS[letter]
        numbers = [float(word) for word in words.split()]
        for start in range(0, len(numbers), arity):
            step(path, *numbers[start : start + arity])  # type: ignore[operator]
    return path


@cache
def symmetric(half: str) -> QPainterPath:
    """Close an outline that starts and ends on x = 0 with its own reflection."""
    path = QPainterPath(trace(half))
    path.connectPath(QTransform.fromScale(-1, 1).map(path).toReversed())
    path.closeSubpath()
    return path


def thickened(outline: str, width: float) -> QPainterPath:
    """The area that a round pen covers along an outline."""
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(trace(outline)).simplified()


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def around(count: int, radius: float) -> Iterator[tuple[float, float]]:
    """Points spaced evenly on a circle, clockwise from the top."""
    for step in range(count):
        angle = math.tau * step / count
        yield radius * math.sin(angle), -radius * math.cos(angle)


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> QPainterPath:
    radii = (outer, inner) * points
    corners = zip(radii, around(2 * points, 1), strict=True)
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x + r * dx, y + r * dy) for r, (dx, dy) in corners]))
    path.closeSubpath()
    return path


@cache
def lettering(text: str, family: str) -> QPainterPath:
    """Bold text as an outline, centred on the origin, its capitals one unit tall."""
    face = fonts.font(200, family=family, bold=True)
    path, capital = QPainterPath(), QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, face, text)
    capital.addText(0, 0, face, "H")
    height = capital.boundingRect().height()
    path.translate(-path.boundingRect().center().x(), height / 2)
    return QTransform.fromScale(1 / height, 1 / height).map(path)


SKULL = (
    "M0 -23 C26 -23 26 8 12 11 L11 22 5 22 5 16 3 16 3 22 -3 22 -3 16 -5 16 -5 22 -11 22 -12 11"
    " C-26 8 -26 -23 0 -23Z O-8.5 -2 5.8 O8.5 -2 5.8 M0 4 L3 11 -3 11Z"
)
