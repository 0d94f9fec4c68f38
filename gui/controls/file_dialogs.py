"""Asking for a file, starting in the folder where the last one was."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from engine.text.naming import numbered
from gui.preferences import preferences

_FOLDER = "files/folder"


def file_to_open(
    parent: QWidget, title: str, kinds: str, folder: Path | None = None
) -> Path | None:
    return _noted(QFileDialog.getOpenFileName(parent, title, str(folder or _folder()), kinds)[0])


def files_to_open(parent: QWidget, title: str, kinds: str) -> list[Path]:
    names, _ = QFileDialog.getOpenFileNames(parent, title, str(_folder()), kinds)
    return [path for name in names if (path := _noted(name))]


def file_to_write(
    parent: QWidget,
    title: str,
    name: str | Path,
    kinds: str,
    other_endings: Collection[str] = (),
) -> Path | None:
    """A name that is typed with none of the endings gets the first of ``kinds``."""
    path = _noted(QFileDialog.getSaveFileName(parent, title, str(_folder() / name), kinds)[0])
    ending = re.findall(r"\*(\.\w+)", kinds)[0]
    if path is None or path.suffix.lower() in (ending, *other_endings):
        return path
    # The dialog asked about replacing only the name as it was typed, so nothing is replaced.
    paths = (path.with_name(stem + ending) for stem in numbered(path.name.rstrip(".")))
    return next(each for each in paths if not os.path.lexists(each))


def _folder() -> Path:
    last = preferences().store.value(_FOLDER)
    return Path(last) if isinstance(last, str) and Path(last).is_dir() else Path.home()


def _noted(name: str) -> Path | None:
    if not name:
        return None
    path = Path(name).absolute()
    preferences().store.setValue(_FOLDER, str(path.parent))
    return path
