"""The place: a scene's own picture, or one of our backdrops, behind all else."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from engine.content.backdrops import backdrop_for
from engine.content.pictures import PictureRefused
from engine.content.settings import Backdrop
from gui import pictures, theme
from gui.presenter.table_model import TableModel
from gui.table import art
from gui.table.art.backdrops import paint_backdrop
from gui.table.geometry import Box
from gui.table.render.items import Felt, Piece

Place = bytes | Backdrop

_EVERYWHERE, _IN_THE_LIGHT = 0.28, 0.55
"""How much dimming takes away. It takes less from the dark, so that a night stays in sight."""
_EMBER = "#280606"
"""The light is dimmed towards this. Towards black, yellow would turn to olive green."""
_BRIGHTEST = "#705468"
"""No channel is left above this, on which all ink has a contrast of 4.5 to 1."""
_MOST_CROPPED = 0.27
"""The share of a picture that may be lost in filling the room: a 4:3 photograph, on a wide wall."""
_FADE = (0, 235), (0.5, 215), (0.82, 0)
_BLUR = QSize(24, 24)
_SMOOTH = Qt.TransformationMode.SmoothTransformation
_Mode = QPainter.CompositionMode


def place_of(model: TableModel) -> Place:
    scene = model.view.story.scene
    title, text = (scene.title, scene.text) if scene else (model.title, "")
    return model.picture or backdrop_for(model.look, title, text)


@dataclass(frozen=True)
class Scenery(Piece):
    place: Place
    is_dimmed: bool

    layer = -1
    opaque = True

    def paint(self, painter: QPainter) -> None:
        image = _image_of(self.place, _pixels(painter, self.box))
        if self.is_dimmed:
            _dim(image)
        painter.drawImage(self.box.rect, image)


@dataclass(frozen=True)
class ScenicFelt(Felt):
    """The place lies beyond the table, and fades into the cloth on the near side."""

    place: Place

    def paint(self, painter: QPainter) -> None:
        _dim(image := _image_of(self.place, _pixels(painter, self.box)))
        image.reinterpretAsFormat(QImage.Format.Format_ARGB32_Premultiplied)
        fade = QLinearGradient(0, 0, 0, image.height())
        fade.setStops([(at, QColor(0, 0, 0, alpha)) for at, alpha in _FADE])
        with QPainter(image) as inner:
            inner.setCompositionMode(_Mode.CompositionMode_DestinationIn)
            inner.fillRect(image.rect(), fade)
        art.paint_felt(painter, self.box.rect, self.colour, self.rail, image)


def _pixels(painter: QPainter, box: Box) -> QSize:
    return (box.rect.size() * painter.device().devicePixelRatio()).toSize()


def _image_of(place: Place, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.ROOM))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if isinstance(place, str):
            paint_backdrop(painter, QRectF(image.rect()), place)
        else:
            with suppress(PictureRefused):  # The laptop says that it is damaged.
                _fill(painter, QRectF(image.rect()), pictures.shown(place, size * 1.4))
    return image


def _fill(painter: QPainter, rect: QRectF, picture: QImage) -> None:
    """One of a very different shape is shown whole, in front of a blur of itself."""
    whole, covering, size = QRectF(), QRectF(), picture.size().toSizeF()
    whole.setSize(size.scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatio))
    covering.setSize(size.scaled(rect.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding))
    for frame in (whole, covering):
        frame.moveCenter(rect.center())
    if whole.width() / covering.width() >= 1 - _MOST_CROPPED:
        painter.drawImage(covering, picture)
    else:
        _dim(blur := picture.scaled(_BLUR, mode=_SMOOTH))
        painter.drawImage(rect, blur)
        painter.drawImage(whole, picture)


def _dim(image: QImage) -> None:
    light = QImage(image.size(), QImage.Format.Format_ARGB32_Premultiplied)
    light.fill(QColor(_EMBER))
    light.setAlphaChannel(image.convertToFormat(QImage.Format.Format_Grayscale8))
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), QColor.fromRgbF(0, 0, 0, _EVERYWHERE))
        painter.setOpacity(_IN_THE_LIGHT)
        painter.drawImage(0, 0, light)
        painter.setOpacity(1)
        painter.setCompositionMode(_Mode.CompositionMode_Darken)
        painter.fillRect(image.rect(), QColor(_BRIGHTEST))
