"""Choosing a setting by its look, and looking after the user's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.content.errors import StorageError
from engine.content.settings import Setting
from engine.core.model import NAME_LENGTH
from engine.storage import settings as storage
from engine.storage.paths import SUFFIX, safe_stem
from engine.text.naming import unused_name
from gui.controls.banner import Banner
from gui.controls.file_dialogs import file_to_open, file_to_write
from gui.controls.pickers import Picker
from gui.controls.widgets import Button, column, empty, label, row
from gui.setting_editor.dialog import SettingDialog
from gui.setting_editor.preview import SettingPreview

_FILES = "Settings (*.json)"


class SettingChoice(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.game = ""
        self._offered: list[tuple[Setting[Any], Path | None]] = []
        """Each with its file, if it is the user's own."""
        self.picker, self.preview = Picker[int](columns=3), SettingPreview()
        self.preview.setFixedHeight(self.preview.minimumHeight())
        self._blurb, self._faults, self.notice = label(role="muted"), column(), Banner()
        copy = Button("Copy and edit…", self._copy)
        self._editor = Button("Edit…", self._edit)
        self._deleter = Button("Delete", self._ask_to_delete)
        files = Button("Import…", self._import), Button("Export…", self._export)
        making = row(Button("New…", self._start_blank), copy, *files, spacing=4)
        tools = column(making, row(self._editor, self._deleter, spacing=4), spacing=4)
        self.setLayout(column(self.picker, self.preview, self._blurb, tools, self._faults))
        self.picker.changed.connect(self._show)

    @property
    def setting(self) -> Setting[Any]:
        return self._offered[self.picker.values[0]][0]

    @property
    def _path(self) -> Path | None:
        return self._offered[self.picker.values[0]][1]

    @property
    def _names(self) -> list[str]:
        return [setting.name for setting, _ in self._offered]

    def offer(self, game: str, chosen: Setting[Any] | Path | None = None) -> None:
        self.game = game
        self._offered = [(setting, None) for setting in storage.shipped_settings(game)]
        empty(self._faults)
        for path, found in storage.own_settings(game).items():
            if isinstance(found, StorageError):
                self._faults.addWidget(label(f"Among your settings, {found}", "refusal"))
            else:
                self._offered.append((found, path))
        self.picker.offer(dict(enumerate(self._names)))
        self.picker.choose(
            *(n for n, each in enumerate(self._offered) if chosen and chosen in each)
        )
        self._show()

    def _show(self) -> None:
        setting = self.setting
        self.preview.present(setting.name, setting.deck, setting.look)
        self._blurb.setText(setting.blurb)
        for button in (self._editor, self._deleter):
            button.setVisible(self._path is not None)
        self.notice.hide()
        self.changed.emit()

    def _start_blank(self) -> None:
        name = unused_name("My setting", self._names, NAME_LENGTH)
        self._open(storage.default_setting(self.game).blank(name), None)

    def _copy(self) -> None:
        name = unused_name(f"My {self.setting.name.removeprefix('My ')}", self._names, NAME_LENGTH)
        self._open(self.setting.model_copy(update={"name": name}), None)

    def _edit(self) -> None:
        self._open(self.setting, self._path)

    def _open(self, setting: Setting[Any], path: Path | None) -> None:
        dialog = SettingDialog(self, setting, path, set(self._names) - {setting.name})
        dialog.saved.connect(partial(self.offer, self.game))
        dialog.open()

    def _ask_to_delete(self) -> None:
        def delete() -> str:
            assert self._path
            storage.delete_setting(self._path)
            self.offer(self.game)
            return ""

        self.notice.say(
            f"Delete {self.setting.name} for good? Campaigns keep their own copies.",
            {"Keep it": None, "Delete it": partial(self._report, delete)},
        )

    def _import(self) -> None:
        def take(path: Path) -> str:
            setting = storage.import_setting(path)
            self.offer(setting.game, setting)
            return f"{path.name} is among your settings as {setting.name}."

        if path := file_to_open(self, "Import a setting", _FILES):
            self._report(partial(take, path))

    def _export(self) -> None:
        def write(path: Path) -> str:
            storage.export_setting(self.setting, path)
            return f"Exported as {path.name}."

        offered = f"{safe_stem(self.setting.name)}{SUFFIX}"
        if path := file_to_write(self, "Export the setting", offered, _FILES):
            self._report(partial(write, path))

    def _report(self, work: Callable[[], str]) -> None:
        try:
            news = work()
        except StorageError as error:
            news = str(error)
        if news:
            self.notice.say(news, {"Close": None})
