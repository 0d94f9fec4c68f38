"""The shipped backdrops, as pixmaps."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from engine.content.settings import Backdrop
from engine.resources import ASSETS


def backdrop_pixmap(name: Backdrop, size: QSize, ratio: float = 1.0) -> QPixmap:
    """The scene fills ``size``, and is cropped about its centre if that is not 16 to 9."""
    key = f"backdrop {name} {size.width()} {size.height()} {ratio:g}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _render(name, size.expandedTo(QSize(1, 1)) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _render(name: Backdrop, pixels: QSize) -> QPixmap:
    pixmap = QPixmap(pixels)
    pixmap.fill(Qt.GlobalColor.black)
    with QPainter(pixmap) as painter:
        paint_backdrop(painter, QRectF(pixmap.rect()), name)
    return pixmap


def paint_backdrop(painter: QPainter, rect: QRectF, name: Backdrop) -> None:
    """The scene fills ``rect``, and overflows it evenly if that is not 16 to 9."""
    scene = QSvgRenderer(str(ASSETS / "backdrops" / f"{name}.svg"))
    whole = QRectF()
    covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    whole.setSize(scene.viewBoxF().size().scaled(rect.size(), covering))
    whole.moveCenter(rect.center())
    scene.render(painter, whole)
