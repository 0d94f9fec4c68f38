"""Paint into images, and compare them as an eye would."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from gui.table.art import ASPECT

FELT = "#1f5c3d"


def painted(paint, *subject, height=110, aspect=ASPECT, ground=FELT):
    image = QImage(round(height * aspect), height, QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()), *subject)
    return image


def pixels(image):
    return bytes(image.constBits())


def greys(image):
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return pixels(grey.convertToFormat(QImage.Format.Format_RGB32))[1::4]


def unlikeness(one, other):
    """The share of pixels that are plainly lighter or darker in one image than in the other."""
    gaps = [abs(a - b) > 40 for a, b in zip(greys(one), greys(other), strict=True)]
    return sum(gaps) / len(gaps)
