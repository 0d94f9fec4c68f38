"""The dialog in which a setting is edited. Nothing is written until it is saved."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QWidget

from engine.content.errors import StorageError
from engine.content.settings import Setting
from engine.core.command import Refused, require
from engine.storage.settings import revised, save_setting
from gui.controls.banner import Banner
from gui.controls.pickers import Picker
from gui.controls.widgets import Button, column, empty, label, row
from gui.forms.setting_form import SettingForm
from gui.setting_editor.generator_page import TablesPage
from gui.setting_editor.look_page import LookPage
from gui.setting_editor.people_pages import CharactersPage, SettingCastPage
from gui.setting_editor.rules_page import RulesPage

_FIRST = "Name and look"


class SettingDialog(QDialog):
    saved = Signal(Path)

    def __init__(
        self, parent: QWidget, setting: Setting[Any], path: Path | None, taken: Collection[str]
    ) -> None:
        """Without a path it is saved as a new setting. ``taken`` are the others' names."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Edit a setting" if path else "A new setting")
        self._original = self._setting = setting
        self._path, self._taken = path, {name.casefold() for name in taken}
        self._pages: dict[str, Callable[[Setting[Any]], SettingForm]] = {
            _FIRST: LookPage,
            "Suits and rules": RulesPage,
            "Characters": CharactersPage,
            **({"Cast": SettingCastPage} if setting.has_cast else {}),
            "Tables": TablesPage,
        }
        self.tabs = Picker({title: title for title in self._pages}, columns=len(self._pages))
        self.question, self._body, self.fault = Banner(), column(), label(role="refusal")
        foot = row(self.fault, Button("Cancel", self.reject), Button("Save", self._save, "primary"))
        foot.setStretch(0, 1)
        self.setLayout(
            whole := column(self.tabs, self._body, self.question, foot, margin=18, spacing=12)
        )
        whole.setStretch(1, 1)
        self.resize(QSize(1000, 620).boundedTo(parent.window().size()))
        self.tabs.changed.connect(self._turn)
        self._show(_FIRST)

    def reject(self) -> None:
        try:
            is_unchanged = self.page.setting() == self._original
        except Refused:
            is_unchanged = False
        if is_unchanged:
            super().reject()
        else:
            answers = {"Keep editing": None, "Discard the changes": super().reject}
            self.question.say("Your changes have not been saved.", answers)

    def _show(self, title: str) -> None:
        """A page is made afresh, so that it sees what the others have changed."""
        empty(self._body)
        self._title, self.page = title, self._pages[title](self._setting)
        self.page.objected.connect(self.fault.setText)
        self._body.addWidget(self.page)
        self.page.setFocus()

    def _keep(self) -> None:
        setting = revised(self.page.setting())
        is_free = setting.name.casefold() not in self._taken
        require(is_free, f"Another setting is called {setting.name}.")
        self._setting = setting

    def _turn(self) -> None:
        if self.page.attempt(self._keep):
            self._show(self.tabs.values[0])
        self.tabs.choose(self._title)

    def _save(self) -> None:
        if not self.page.attempt(self._keep):
            return
        try:
            path = save_setting(self._setting, self._path)
        except StorageError as error:
            self.fault.setText(str(error))
        else:
            self.saved.emit(path)
            self.accept()
