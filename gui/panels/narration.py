"""The last few lines of the journal, and a place to tell the tale."""

from collections import deque
from html import escape
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QTextBrowser

from engine.commands import Narrate
from engine.core.audience import DEALER, SeatId
from engine.core.journal import Entry
from engine.core.model import TEXT_LENGTH
from engine.core.views import View
from engine.text.prose import left_to_right
from gui import theme
from gui.controls.form_drafts import FormDraft
from gui.controls.pickers import Dropdown
from gui.controls.widgets import Button, column, field, restyle, row
from gui.panels.panel import Panel
from gui.presenter.captions import last_tale
from gui.presenter.game import presenter_of
from gui.presenter.hot_seat import HotSeat
from gui.presenter.invitation import Invitation

_LATEST = 10


class _Latest(QTextBrowser):
    resized = Signal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()


class Narration(Panel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self._game = presenter_of(laptop.rules.name)
        self._owed: list[Invitation] = []
        self.latest = _Latest(openLinks=False)
        self.latest.resized.connect(self._show_latest)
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
        self.boast.toggled.connect(self._invite)
        self.tell = Button("Tell", self._tell)
        self._result: object = None
        self._holder, self._is_told = laptop.holder, False
        laptop.session.noted.connect(self._show_latest)
        foot = row(self.speaker, self.boast, self.tell)
        foot.setStretch(0, 1)
        self.setLayout(column(self.latest, self.tale, foot, spacing=5))
        self.renew()
        FormDraft(self, "tale", lambda: laptop.session.path)

    def refresh(self, view: View[Any]) -> None:
        speakers = sorted(self.laptop.people, key=lambda seat: seat != DEALER)
        self.speaker.offer({seat: view.names[seat] for seat in speakers})
        was_owed, self._owed = len(self._owed), list(self._game.tales(view))
        is_news = view.result != self._result or len(self._owed) != was_owed
        is_told = bool(view.result and last_tale(self.laptop.session.journal, view))
        is_picked_up = view.seat == DEALER and self._holder != DEALER
        if not self.tale.text():
            if self._owed and is_news:
                self.speaker.choose(self._owed[0].player)
            elif view.result and is_news and not is_told:
                self.speaker.choose(view.result.narrator)
            elif not self._owed and (is_news or is_picked_up or (is_told and not self._is_told)):
                self.speaker.choose(DEALER)
        self._result, self._is_told, self._holder = view.result, is_told, view.seat
        self._invite()
        self._show_latest()

    def _show_latest(self) -> None:
        # Public lines only, since this stays in sight while the laptop is passed.
        journal = self.laptop.session.journal
        entries = deque(journal.read(start=max(0, len(journal) - 40)), _LATEST)
        while entries:
            self.latest.setHtml("".join(_paragraph(entry) for _, entry in entries))
            if self.latest.document().size().height() <= self.latest.viewport().height():
                break
            entries.popleft()

    def _asked_for(self) -> Invitation | None:
        """The tale that the speaker's next words will be taken for."""
        theirs = (tale for tale in self._owed if self.speaker.value in (tale.player, DEALER))
        return None if self.boast.isChecked() else next(theirs, None)

    def _invite(self) -> None:
        owed, usual = self._asked_for(), f"{self.speaker.currentText()}, tell it (optional)"
        self.tale.setPlaceholderText(left_to_right(owed.words if owed else usual))
        restyle(self.tale, "wanted", owed is not None)

    def _tell(self) -> None:
        seat, text, owed = self.speaker.value or DEALER, self.tale.text(), self._asked_for()
        plain = Narrate(seat=seat, text=text, boast=self.boast.isChecked())
        # Cleared first, so that the box is free to turn to whoever owes the next tale.
        self.tale.clear()
        if text.strip().isdecimal():  # The keys for cards, pressed while no hand was up.
            self.laptop.refused.emit("A number alone is no tale.")
            return
        is_told = False
        try:
            is_told = self.laptop.submit(owed.tell(seat, text) if owed else plain)
        finally:
            if is_told:
                self.boast.setChecked(False)
            else:
                self.tale.setText(text)


def _paragraph(entry: Entry) -> str:
    text = escape(left_to_right(entry.text[:400]))
    if entry.speaker:
        speaker = escape(left_to_right(entry.speaker))
        text = f"<b>{'★ ' * (entry.kind == 'boast')}{speaker}:</b> <i>{text}</i>"
    elif entry.kind in ("result", "scene", "evening"):
        text = f"<b>{text}</b>"
    colour = theme.MUTED if entry.kind in ("play", "rewind", "ruling") else theme.TEXT
    return f'<p style="margin: 2px 0; color: {colour}">{text}</p>'
