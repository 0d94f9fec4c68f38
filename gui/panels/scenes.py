"""Setting the scene."""

from typing import Any

from PySide6.QtWidgets import QPlainTextEdit

from engine.commands import SetScene
from engine.model import LINE_LENGTH, TEXT_LENGTH
from engine.views import View
from gui.action import Action
from gui.controller import Controller
from gui.widgets.actions import ActionButton
from gui.widgets.controls import captioned, column, field
from gui.widgets.panel import Panel


class ScenesPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.title = field("Title", LINE_LENGTH, "Where and when?")
        self.text = QPlainTextEdit(placeholderText="To read aloud (optional)", tabChangesFocus=True)
        self.go = ActionButton(controller)
        self.title.textChanged.connect(self.renew)
        self.text.textChanged.connect(self.renew)
        self.title.returnPressed.connect(self.go.click)
        parts = captioned("A new scene", self.title), captioned("Description", self.text), self.go
        self.setLayout(column(*parts, margin=10, spacing=8))

    def refresh(self, view: View[Any]) -> None:
        scene = SetScene(title=self.title.text(), text=self.text.toPlainText()[:TEXT_LENGTH])
        self.go.offer(Action("Set the scene", scene, primary=True, then=self._clear))

    def _clear(self) -> None:
        self.title.clear()
        self.text.clear()
