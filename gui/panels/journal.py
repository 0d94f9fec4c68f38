"""The journal, as the person at the laptop may read it."""

from typing import Any

from PySide6.QtWidgets import QListWidget

from engine.views import View
from gui.controller import Controller
from gui.widgets.controls import column
from gui.widgets.panel import Panel


class JournalPanel(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.lines = QListWidget()
        self.lines.setWordWrap(True)
        self.lines.setAccessibleName("The journal")
        self.setLayout(column(self.lines, margin=10))
        controller.updated.connect(self.lines.clear)  # A holder's own lines go with their cards.

    def refresh(self, view: View[Any]) -> None:
        self.lines.clear()
        for _, entry in self.controller.journal.read(view.viewer):
            speaker = f"{entry.speaker}: " if entry.speaker else ""
            self.lines.addItem("\n".join([speaker + entry.text, *entry.details]))
        self.lines.scrollToBottom()
