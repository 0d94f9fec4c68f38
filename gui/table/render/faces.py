"""A portrait in its frame."""

from dataclasses import dataclass

from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform

from engine.content.settings import Look
from gui import theme
from gui.presenter.likenesses import Likeness
from gui.table.art.likenesses import likeness_image
from gui.table.render.items import Piece


@dataclass(frozen=True)
class Face(Piece):
    likeness: Likeness
    look: Look
    colour: str
    """Of its frame."""
    is_grey: bool = False

    layer = 0

    def paint(self, painter: QPainter) -> None:
        box, ratio = self.box, painter.device().devicePixelRatio()
        image = likeness_image(self.likeness, self.look, round(box.height), ratio)
        if self.is_grey:
            image = image.convertToFormat(QImage.Format.Format_Grayscale8)
        image.setDevicePixelRatio(1)
        brush, scale = QBrush(image), box.height / image.height()
        brush.setTransform(QTransform().translate(box.x, box.y).scale(scale, scale))
        weight, corner = max(1.2, box.height / 36), box.height * 0.13
        painter.setPen(QPen(QColor(theme.MUTED if self.is_grey else self.colour), weight))
        painter.setBrush(brush)  # Unlike a clip, a brush has smooth edges.
        painter.drawRoundedRect(box.inset(weight / 2).rect, corner, corner)
