"""Reading files, drops and pastes as handouts."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import shorten

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImageReader

from engine.content import markdown_notes
from engine.content.errors import StorageError
from engine.content.markdown_notes.source import read_source, read_text
from engine.content.pictures import PictureRefused
from gui.controls.picture_chooser import read_picture, to_keep
from gui.handouts.sheets import LARGEST
from gui.pictures import encoded
from gui.presenter.handouts import Source

_PLAIN = ".txt"
_TEXTS = "A text must be in a .txt or .md file, or be pasted."
_TITLE_LETTERS = 60


@dataclass
class Found:
    sources: list[Source] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


def file_kinds() -> str:
    patterns = " ".join(
        f"*{ending}" for ending in (*_picture_endings(), _PLAIN, *markdown_notes.ENDINGS)
    )
    return f"Pictures and texts ({patterns});;All files (*)"


def in_files(paths: Iterable[Path]) -> Found:
    found = Found()
    for path in paths:
        try:
            found.sources.append(_read(path))
        except StorageError as refusal:
            found.refusals.append(str(refusal))
        except PictureRefused as refusal:
            is_picture = path.suffix.lower() in _picture_endings()
            found.refusals.append(str(refusal) if is_picture else f"{refusal} {_TEXTS}")
    return found


def in_parcel(parcel: QMimeData | None) -> Found:
    """A word processor adds a picture of the words it copies, and a browser a picture's address."""
    parcel = parcel or QMimeData()
    if paths := [Path(url.toLocalFile()) for url in parcel.urls() if url.isLocalFile()]:
        return in_files(paths)
    if not parcel.hasUrls() and (text := parcel.text().replace("\r\n", "\n").strip()):
        return Found([Source(opening_words(text), text)])
    if not parcel.hasImage():
        return Found(refusals=["There is no picture or text in that. Copy the thing itself."])
    try:
        return Found([Source("Pasted picture", to_keep(encoded(parcel.imageData()), LARGEST))])
    except PictureRefused as refusal:
        return Found(refusals=[str(refusal)])


def opening_words(text: str) -> str:
    opening = shorten(text[: 4 * _TITLE_LETTERS], _TITLE_LETTERS, placeholder="…")
    return f"{text[:_TITLE_LETTERS]}…" if opening == "…" else opening  # It has no spaces.


def _read(path: Path) -> Source:
    if markdown_notes.is_notes(path):
        _, text = read_source(path)
        return Source(path.stem, text, markdown=True)
    if path.suffix.lower() == _PLAIN:
        return Source(path.stem, read_text(path))
    return Source(path.stem, read_picture(path, LARGEST))


def _picture_endings() -> list[str]:
    return [f".{bytes(each.data()).decode()}" for each in QImageReader.supportedImageFormats()]
