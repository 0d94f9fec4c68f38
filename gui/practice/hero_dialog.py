"""Altering the character to practise with, or making a new one."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.content.settings import Setting
from engine.core.command import Refused
from engine.core.seats import Sheet
from gui.controls.dialog import Dialog
from gui.controls.widgets import STRETCH, Button, label, row
from gui.panels.game_widgets import widgets_of


class HeroDialog(Dialog):
    made = Signal(Sheet)

    def __init__(self, parent: QWidget, setting: Setting[Any], hero: Sheet | None) -> None:
        super().__init__(parent, "Your character")
        self.editor = widgets_of(setting.game).sheet_editor(setting)
        if hero:
            self.editor.fill(hero, new=True)
        else:
            self.editor.clear()
        self.fault, done = label(role="refusal"), Button("Done", self._finish, "primary")
        done.setDefault(True)
        foot = row(self.fault, Button("Cancel", self.reject), done)
        foot.setStretch(0, 1)
        self.lay_out(label("Your character", "heading"), self.editor, STRETCH, foot=foot, width=660)
        self.editor.name.setFocus()

    def _finish(self) -> None:
        try:
            hero = self.editor.sheet()
        except Refused as refusal:
            self.fault.setText(str(refusal))
        else:
            self.made.emit(hero)
            self.accept()
