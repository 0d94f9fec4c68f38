"""A painter with an illustrator's few verbs, so that a drawing reads as a list of parts."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QLinearGradient, QPainter, QPainterPath, QPen

from gui import fonts
from gui.table.art.paths import lettering, trace
from gui.table.art.style import INK

Paint = QColor | QGradient | str
Outline = QPainterPath | str


class Sketch:
    def __init__(self, painter: QPainter) -> None:
        self.painter = painter

    def fill(self, outline: Outline, paint: Paint) -> None:
        self.painter.fillPath(_path(outline), _brush(paint))

    def line(self, outline: Outline, paint: Paint = INK, width: float = 0.7) -> None:
        pen = QPen(_brush(paint), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.painter.strokePath(_path(outline), pen)

    def dashes(self, outline: Outline, paint: Paint, width: float, on: float, off: float) -> None:
        pen = QPen(_brush(paint), width)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([on / width, off / width])
        self.painter.strokePath(_path(outline), pen)

    def shape(self, outline: Outline, paint: Paint, edge: Paint = INK, width: float = 0.7) -> None:
        """A filled shape with a line round it."""
        self.fill(outline, paint)
        self.line(outline, edge, width)

    def band(self, outline: Outline, paint: Paint, width: float) -> None:
        """A thick line, edged in ink."""
        self.line(outline, INK, width + 1.3)
        self.line(outline, paint, width)

    def beads(self, outline: Outline, paint: Paint, radius: float, count: int) -> None:
        path = _path(outline)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(_brush(paint))
        for bead in range(count):
            self.painter.drawEllipse(path.pointAtPercent((bead + 0.5) / count), radius, radius)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        height: float,
        paint: Paint,
        *,
        room: float,
        family: str = fonts.DISPLAY,
    ) -> None:
        """Text centred on a point, condensed if it is wider than ``room``."""
        letters = lettering(text, family)
        with self.at(x, y):
            self.painter.scale(min(height, room / letters.boundingRect().width()), height)
            self.fill(letters, paint)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> Iterator[None]:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.rotate(turn)
        self.painter.scale(scale, scale)
        try:
            yield
        finally:
            self.painter.restore()

    @contextmanager
    def within(self, outline: Outline) -> Iterator[None]:
        """Clip to an outline. Qt's clips are jagged, so draw a line over the edge afterwards."""
        with self.at():
            self.painter.setClipPath(_path(outline), Qt.ClipOperation.IntersectClip)
            yield

    def turns(self, count: int) -> Iterator[int]:
        """Repeat the loop's drawing at even turns about the origin."""
        for step in range(count):
            with self.at(turn=360 * step / count):
                yield step

    def sides(self) -> Iterator[int]:
        """Repeat the loop's drawing in a mirror."""
        for side in (1, -1):
            with self.at():
                self.painter.scale(side, 1)
                yield side


@contextmanager
def sketching(painter: QPainter, rect: QRectF, height: float) -> Iterator[Sketch]:
    """Draw about the centre of ``rect``, in units that make it ``height`` tall."""
    sketch = Sketch(painter)
    with sketch.at(rect.center().x(), rect.center().y(), rect.height() / height):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield sketch


def blend(x1: float, y1: float, x2: float, y2: float, *colours: QColor | str) -> QGradient:
    """Colours spread evenly from one point to another."""
    gradient = QLinearGradient(QPointF(x1, y1), QPointF(x2, y2))
    for step, colour in enumerate(colours):
        gradient.setColorAt(step / (len(colours) - 1), QColor(colour))
    return gradient


def _path(outline: Outline) -> QPainterPath:
    return trace(outline) if isinstance(outline, str) else outline


def _brush(paint: Paint) -> QBrush:
    return QBrush(QColor(paint) if isinstance(paint, str) else paint)
