"""The shipped backdrops."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.content.settings import Backdrop
from engine.resources import ASSETS


def paint_backdrop(painter: QPainter, rect: QRectF, name: Backdrop) -> None:
    """The scene fills ``rect``, and overflows it evenly if that is not 16 to 9."""
    scene = QSvgRenderer(str(ASSETS / "backdrops" / f"{name}.svg"))
    whole = QRectF()
    covering = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    whole.setSize(scene.viewBoxF().size().scaled(rect.size(), covering))
    whole.moveCenter(rect.center())
    scene.render(painter, whole)
