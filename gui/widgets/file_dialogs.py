"""Asking for a file, starting in the folder where the last one was."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from gui.preferences import preferences

_FOLDER = "files/folder"


def file_to_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    return _noted(QFileDialog.getOpenFileName(parent, title, str(_folder()), kinds)[0])


def file_to_write(parent: QWidget, title: str, name: str, kinds: str) -> Path | None:
    return _noted(QFileDialog.getSaveFileName(parent, title, str(_folder() / name), kinds)[0])


def _folder() -> Path:
    last = preferences().store.value(_FOLDER)
    return Path(last) if isinstance(last, str) and Path(last).is_dir() else Path.home()


def _noted(name: str) -> Path | None:
    if not name:
        return None
    path = Path(name).absolute()
    preferences().store.setValue(_FOLDER, str(path.parent))
    return path
