"""Choosing a scene's picture, and making it small enough to keep."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt, Signal
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from engine.story.pictures import LARGEST_PICTURE, PictureRefused
from gui.widgets.controls import STRETCH, Button, row
from gui.widgets.file_dialogs import file_to_open

LONGEST_SIDE = 1920
_QUALITY = 88
_THUMBNAIL = QSize(96, 54)
_FIT, _SMOOTH = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation


def read_picture(path: Path) -> bytes:
    """Upright, no larger than the wall can show, and with no note of where it was taken."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if max(size.width(), size.height()) > LONGEST_SIDE:
        reader.setScaledSize(size.scaled(LONGEST_SIDE, LONGEST_SIDE, _FIT).expandedTo(QSize(1, 1)))
    image = reader.read()
    if image.isNull():
        why = {
            QImageReader.ImageReaderError.FileNotFoundError: "the file cannot be opened",
            QImageReader.ImageReaderError.InvalidDataError: "it is damaged, or far too large",
        }.get(reader.error(), "it is not a picture such as a PNG, JPEG, GIF, WebP or BMP")
        raise PictureRefused(f"{path.name} cannot be used: {why}.")
    while len(picture := _encoded(image)) > LARGEST_PICTURE:
        image = image.scaled(image.size() * 0.7, _FIT, _SMOOTH)
    return picture


def _encoded(image: QImage) -> bytes:
    # Painted afresh, since a copy would carry the original's captions into the file.
    bare = QImage(image.size(), QImage.Format.Format_ARGB32)
    bare.fill(Qt.GlobalColor.transparent)
    with QPainter(bare) as painter:
        painter.drawImage(bare.rect(), image)
    buffer, is_clear = QBuffer(), image.hasAlphaChannel()
    writer = QImageWriter(buffer, b"png" if is_clear else b"jpeg")
    writer.setQuality(-1 if is_clear else _QUALITY)
    writer.write(bare)
    return bytes(buffer.data().data())


class PictureChooser(QWidget):
    chosen = Signal(object)
    """With the picture's bytes, or None for no picture."""
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.thumbnail = QLabel()
        self.thumbnail.setAccessibleName("The picture")
        self._choose = Button("", self._ask)
        self._remove = Button("Remove", lambda: self.chosen.emit(None), "quiet")
        self._remove.setAccessibleName("Remove the picture")
        self.setLayout(row(self.thumbnail, self._choose, self._remove, STRETCH))
        self.picture: bytes | None = b""
        self.display(None)

    def display(self, picture: bytes | None) -> None:
        if picture == self.picture:
            return
        self.picture = picture
        self._choose.setText("Change…" if picture else "Add a picture…")
        self._choose.setAccessibleName("Change the picture" if picture else "Add a picture")
        self._remove.setVisible(bool(picture))
        self.thumbnail.setVisible(bool(picture))
        if picture and not (image := QImage.fromData(picture)).isNull():
            ratio = self.devicePixelRatio()
            small = QPixmap.fromImage(image.scaled(_THUMBNAIL * ratio, _FIT, _SMOOTH))
            small.setDevicePixelRatio(ratio)
            self.thumbnail.setPixmap(small)
        else:
            self.thumbnail.clear()

    def _ask(self) -> None:
        endings = (bytes(each.data()).decode() for each in QImageReader.supportedImageFormats())
        kinds = f"Pictures ({' '.join(f'*.{ending}' for ending in endings)});;All files (*)"
        try:
            if path := file_to_open(self, "Choose a picture", kinds):
                self.chosen.emit(read_picture(path))
        except PictureRefused as refusal:
            self.refused.emit(str(refusal))
