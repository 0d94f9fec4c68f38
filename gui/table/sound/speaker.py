"""Playing the sounds. Without Qt Multimedia or an audio device, this does nothing."""

from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from PySide6.QtCore import QLoggingCategory, QObject, QTemporaryDir, QUrl

from gui.preferences import preferences
from gui.table.sound.synthesis import SOUNDS, write_sound


@cache
def multimedia() -> ModuleType | None:
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # It lists every driver that it tries.
    try:
        return import_module("PySide6.QtMultimedia")
    except ImportError:  # The extra is not installed, or a system library that it needs is not.
        return None


class Speaker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, Any] = {}
        self._folder: QTemporaryDir | None = None

    def play(self, name: str) -> None:
        if preferences().now.sound and (qt := multimedia()):
            if self._folder is None:
                self._load(qt)
            if name in self._effects:
                self._effects[name].play()

    def _load(self, qt: ModuleType) -> None:
        self._folder = QTemporaryDir()
        if not self._folder.isValid() or not qt.QMediaDevices.audioOutputs():
            return
        with suppress(OSError):
            for name in SOUNDS:
                write_sound(name, path := Path(self._folder.filePath(f"{name}.wav")))
                self._effects[name] = qt.QSoundEffect(self)
                self._effects[name].setSource(QUrl.fromLocalFile(path))
