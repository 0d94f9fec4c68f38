"""Choosing a picture, and making it small enough to keep."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImageReader, QPixmap
from PySide6.QtWidgets import QWidget

from engine.content.errors import cause
from engine.content.pictures import LARGEST_PICTURE, MEGABYTE, PictureRefused
from gui.controls.file_dialogs import file_to_open
from gui.controls.widgets import STRETCH, Button, label, row
from gui.pictures import DAMAGED, decoded, encoded, shown

_PROJECTOR = QSize(1920, 1920)
_LARGEST_FILE = 512 * MEGABYTE
_QUALITY = 88
_THUMBNAIL = QSize(96, 54)


def read_picture(path: Path, room: QSize = _PROJECTOR) -> bytes:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise PictureRefused(f"It is over {_LARGEST_FILE // MEGABYTE} MB.")
        return to_keep(path.read_bytes(), room)
    except OSError as error:
        raise PictureRefused(f"{path.name} cannot be opened: {cause(error)}.") from error
    except PictureRefused as refusal:
        raise PictureRefused(f"{path.name} cannot be used. {refusal}") from refusal


def to_keep(data: bytes, room: QSize = _PROJECTOR) -> bytes:
    """No larger than the room, and with no note of where it was taken."""
    image = decoded(data, room)
    kind, quality = (b"png", -1) if image.hasAlphaChannel() else (b"jpeg", _QUALITY)
    while len(picture := encoded(image, kind, quality)) > LARGEST_PICTURE:
        image = decoded(picture, image.size() * 0.7)
    return picture


def _file_in(parcel: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in parcel.urls() if url.isLocalFile()), None)


def _unpacked(parcel: QMimeData | None) -> bytes:
    """The picture in what was dropped or pasted."""
    if parcel and (path := _file_in(parcel)):
        return read_picture(path)
    if parcel and parcel.hasImage():
        return to_keep(encoded(parcel.imageData()))
    raise PictureRefused("There is no picture to paste. Copy one first.")


class PictureChooser(QWidget):
    chosen = Signal(object)
    """With the picture's bytes, or None for no picture."""
    refused = Signal(str)

    def __init__(self, *, has_thumbnail: bool = True) -> None:
        super().__init__()
        self._has_thumbnail = has_thumbnail
        self.thumbnail = label(role="refusal")
        self.thumbnail.setAccessibleName("The picture")
        self._choose = Button("", self._ask)
        self._paste = Button("Paste", self._take_copied, "quiet")
        self._paste.setAccessibleName("Paste a picture")
        self._remove = Button("Remove", lambda: self.chosen.emit(None), "quiet")
        self._remove.setAccessibleName("Remove the picture")
        self.setLayout(row(self.thumbnail, self._choose, self._paste, self._remove, STRETCH))
        self.setAcceptDrops(True)
        self.picture: bytes | None = b""
        self.display(None)

    def display(self, picture: bytes | None) -> None:
        if picture == self.picture:
            return
        self.picture = picture
        self._choose.setText("Change…" if picture else "Add a picture…")
        self._choose.setAccessibleName("Change the picture" if picture else "Add a picture")
        self._paste.setVisible(not picture)
        self._remove.setVisible(bool(picture))
        self.thumbnail.setVisible(bool(picture) and self._has_thumbnail)
        self.thumbnail.clear()
        if picture and self._has_thumbnail:
            self._show_thumbnail(picture)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _file_in(event.mimeData()) or event.mimeData().hasImage():
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the original.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._take(lambda: _unpacked(event.mimeData()))

    def _show_thumbnail(self, picture: bytes) -> None:
        ratio = self.devicePixelRatio()
        try:
            small = QPixmap.fromImage(shown(picture, _THUMBNAIL * ratio))
        except PictureRefused:
            self.thumbnail.setText(DAMAGED)
        else:
            small.setDevicePixelRatio(ratio)
            self.thumbnail.setPixmap(small)

    def _take_copied(self) -> None:
        self._take(lambda: _unpacked(QGuiApplication.clipboard().mimeData()))

    def _ask(self) -> None:
        endings = (bytes(each.data()).decode() for each in QImageReader.supportedImageFormats())
        kinds = f"Pictures ({' '.join(f'*.{ending}' for ending in endings)});;All files (*)"
        if path := file_to_open(self, "Choose a picture", kinds):
            self._take(lambda: read_picture(path))

    def _take(self, read: Callable[[], bytes]) -> None:
        try:
            self.chosen.emit(read())
        except PictureRefused as refusal:
            self.refused.emit(str(refusal))
