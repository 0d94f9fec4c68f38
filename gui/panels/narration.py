"""The last few lines of the journal, and a place to tell the tale."""

from collections import deque
from html import escape
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QTextBrowser

from engine.audience import DEALER, SeatId
from engine.commands import Narrate
from engine.model import TEXT_LENGTH
from engine.story.journal import Entry
from engine.views import View
from gui import theme
from gui.controller import Controller
from gui.widgets.controls import Button, column, field, row
from gui.widgets.panel import Panel
from gui.widgets.pickers import Dropdown

_LATEST = 10


class Narration(Panel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.latest = QTextBrowser(openLinks=False)
        self.latest.setAccessibleName("The latest lines of the journal")
        self.latest.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.latest.setMinimumHeight(40)
        self.latest.document().setDocumentMargin(1)
        self.tale = field("Narration", TEXT_LENGTH)
        self.tale.returnPressed.connect(self._tell)
        self.speaker = Dropdown[SeatId]("Who is speaking")
        self.speaker.changed.connect(self._invite)
        self.boast = QCheckBox("Boast")
        self.boast.setToolTip("An outrageous tale, which stays in sight on the table.")
        self.tell = Button("Tell", self._tell)
        self._result: object = None
        foot = row(self.speaker, self.boast, self.tell)
        foot.setStretch(0, 1)
        self.setLayout(column(self.latest, self.tale, foot, spacing=5))

    def refresh(self, view: View[Any]) -> None:
        self.speaker.offer({seat: view.names[seat] for seat in (DEALER, *view.seats)})
        if view.result != self._result and view.result and not self.tale.text():
            self.speaker.choose(view.result.narrator)
        self._result = view.result
        self._invite()
        self._show_latest()

    def _show_latest(self) -> None:
        # Public lines only, since this stays in sight while the laptop is passed.
        journal = self.controller.journal
        entries = deque(journal.read(start=max(0, len(journal) - 40)), _LATEST)
        while entries:
            self.latest.setHtml("".join(_paragraph(entry) for _, entry in entries))
            if self.latest.document().size().height() <= self.latest.viewport().height():
                break
            entries.popleft()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_latest()

    def _invite(self) -> None:
        self.tale.setPlaceholderText(f"{self.speaker.currentText()}, tell it (optional)")

    def _tell(self) -> None:
        seat = self.speaker.value or DEALER
        tale = Narrate(seat=seat, text=self.tale.text(), boast=self.boast.isChecked())
        if self.controller.submit(tale):
            self.tale.clear()
            self.boast.setChecked(False)


def _paragraph(entry: Entry) -> str:
    text = escape(entry.text[:400])
    if entry.speaker:
        text = f"<b>{'★ ' * (entry.kind == 'boast')}{escape(entry.speaker)}:</b> <i>{text}</i>"
    elif entry.kind in ("result", "scene", "evening"):
        text = f"<b>{text}</b>"
    colour = theme.MUTED if entry.kind in ("play", "rewind", "ruling") else theme.TEXT
    return f'<p style="margin: 2px 0; color: {colour}">{text}</p>'
