"""Somebody's face: their own picture, or else one of ours."""

from contextlib import suppress

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from engine.content.pictures import PictureRefused
from engine.content.settings import Look
from gui import pictures
from gui.presenter.likenesses import Likeness
from gui.table.art.portraits import portrait_pixmap

_LONGEST = 4
"""By its width, the tallest picture that is decoded at full sharpness."""


def likeness_image(likeness: Likeness, look: Look, side: int, ratio: float = 1) -> QImage:
    """An opaque square. A damaged picture gives way to the drawn face."""
    if likeness.picture:
        with suppress(PictureRefused):
            return _square(likeness.picture, max(1, round(side * ratio)))
    return portrait_pixmap(likeness.name, likeness.portrait, look, side, ratio).toImage()


def _square(picture: bytes, side: int) -> QImage:
    """The middle of a wide picture, and of a tall one the part where a head usually is."""
    covering = pictures.shown(picture, QSize(side, side) * _LONGEST).scaled(
        side,
        side,
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
    return covering.copy(
        (covering.width() - side) // 2, (covering.height() - side) // 5, side, side
    )
