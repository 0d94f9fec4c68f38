"""The one decoder of users’ pictures, however they arrive and wherever they are shown."""

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QColorSpace,
    QImage,
    QImageIOHandler,
    QImageReader,
    QImageWriter,
    QPainter,
)

from engine.content.pictures import PictureRefused
from gui import theme

DAMAGED = "This picture is damaged."
"""Stands in the place of a kept picture that cannot be decoded."""

_MOST_PIXELS = 200_000_000
_MOST_MEGABYTES = _MOST_PIXELS * 8 >> 20
_CORRUPT = "The picture is damaged."
_FIT, _SMOOTH = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
_START_OF_SCAN, _END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


def decoded(data: bytes, room: QSize) -> QImage:
    """Upright, in sRGB and no larger than the room, or else :class:`PictureRefused`.

    It has none of the file’s captions, and an alpha channel only if some of it is clear.
    """
    buffer = QBuffer()
    buffer.setData(data)
    QImageReader.setAllocationLimit(_MOST_MEGABYTES)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    if not reader.canRead():
        raise PictureRefused("It is not a picture such as a PNG, JPEG, GIF, WebP or BMP.")
    if reader.format() == b"jpeg" and _is_cut_short(data):
        raise PictureRefused(_CORRUPT)
    size = reader.size()
    if size.width() * size.height() > _MOST_PIXELS:
        raise PictureRefused(
            f"The picture is {size.width():,}×{size.height():,},"
            f" and {_MOST_PIXELS // 10**6} million pixels are the most that can be read."
        )
    if reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90:
        room = room.transposed()  # It is scaled before it is turned.
    if size.boundedTo(room) != size:
        reader.setScaledSize(size.scaled(room, _FIT).expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        raise PictureRefused(_CORRUPT)
    if image.colorSpace().isValid():
        srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
        image.convertToColorSpace(srgb, QImage.Format.Format_ARGB32)
    return _over(QColor(Qt.GlobalColor.transparent if _is_clear(image) else theme.ROOM), image)


def shown(data: bytes, room: QSize) -> QImage:
    """Decoded, with its :func:`ground` behind whatever is clear."""
    image = decoded(data, room)
    return _over(ground(image), image) if image.hasAlphaChannel() else image


def ground(image: QImage) -> QColor:
    """Paper behind dark ink, and the dark behind light ink."""
    deep = image.convertToFormat(QImage.Format.Format_RGBA64_Premultiplied)  # Ink can be sparse.
    average = deep.scaled(1, 1, mode=_SMOOTH).pixelColor(0, 0)
    return QColor(theme.ROOM if average.lightnessF() > 0.6 else theme.TEXT)


def encoded(image: QImage, kind: bytes = b"png", quality: int = -1) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind)
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data())


def _over(colour: QColor, image: QImage) -> QImage:
    kinds = QImage.Format
    fresh = QImage(image.size(), kinds.Format_RGB32 if colour.alpha() else kinds.Format_ARGB32)
    fresh.fill(colour)
    with QPainter(fresh) as painter:
        painter.drawImage(fresh.rect(), image)
    return fresh


def _is_clear(image: QImage) -> bool:
    if not image.hasAlphaChannel():
        return False
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    solid = QImage(alpha.size(), alpha.format())
    solid.fill(Qt.GlobalColor.black)
    return alpha != solid


def _is_cut_short(jpeg: bytes) -> bool:
    """Qt would paint the missing part grey. The headers are skipped, for they hold a thumbnail."""
    place = 2
    while jpeg.startswith(b"\xff", place) and not jpeg.startswith(_START_OF_SCAN, place):
        is_padding = jpeg.startswith(b"\xff\xff", place)
        place += 1 if is_padding else 2 + int.from_bytes(jpeg[place + 2 : place + 4])
    return jpeg.find(_END_OF_IMAGE, place) < 0
