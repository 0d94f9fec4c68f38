"""The campaign's notes, as the person at the laptop may read them."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.audience import DEALER
from engine.core.notes import Note, Topic
from engine.core.views import View
from gui.controls.widgets import STRETCH, Button, boxed, column, empty, label, row, scrolled
from gui.panels.action_buttons import ActionButton
from gui.panels.cover import players_have_the_laptop
from gui.panels.cues import Cue
from gui.panels.notes.form import NoteForm
from gui.panels.panel import Panel
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat
from gui.presenter.rulings import ticking

_HEADINGS = {
    Topic.CLOCK: "Clocks",
    Topic.THREAD: "Open threads",
    Topic.PERSON: "People",
    Topic.FRIEND: "Friends",
    Topic.ENEMY: "Enemies",
    Topic.THING: "Things",
    Topic.CLUE: "Clues",
    Topic.PLAYER: "Players",
}
_NONE_YET = (
    "Keep people, things carried, open threads and clocks here, in secret or for all to see."
)


class NotesPanel(Panel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self._shown: list[Note] | None = None
        self._is_writing = self._is_withheld = False
        self._holder = laptop.holder
        self._list, self.form = column(spacing=4), NoteForm(laptop)
        self.add = ActionButton(laptop)
        only = f"{laptop.view.dealer_title} only: show the secrets"
        self.secrets = Button(only, laptop.ask_for_dealers_hand)
        self._kept = label("That note is kept in secret, so it is not listed here.", "muted")
        self._kept.hide()
        self._tools = boxed(column(self._kept, self.secrets, self.add))
        whole = column(scrolled(column(self._list, STRETCH)), self._tools, self.form)
        whole.setStretch(0, 1)
        self.setLayout(whole)
        self.form.closed.connect(self._close_form)
        self.form.kept.connect(self._acknowledge)
        laptop.updated.connect(self._cover)

    def refresh(self, view: View[Any]) -> None:
        topics = (Action(t.title(), then=partial(self._open_form, None, t)) for t in _HEADINGS)
        self.add.offer(Action("A new note", choices=tuple(topics)))
        self.secrets.setVisible(view.seat != DEALER)
        self._show_form()
        if self._shown != (notes := list(view.notes.values())):
            self._shown = notes
            empty(self._list)
            if not notes:
                self._list.addWidget(label(_NONE_YET, "muted"))
            for topic, heading in _HEADINGS.items():
                if lines := [self._line(note) for note in notes if note.topic is topic]:
                    for widget in (label(heading, "caption"), *lines):
                        self._list.addWidget(widget)

    def _line(self, note: Note) -> QWidget:
        cue = Cue(self.laptop)
        detail = f"Secret. {note.text}".strip() if note.secret else note.text
        cue.cue(Action(note.headline, then=partial(self._open_form, note)), detail)
        line = row(cue, spacing=2)
        line.setStretch(0, 1)
        for sign, by in {"−": -1, "+": 1}.items() if note.size else ():
            line.addWidget(button := ActionButton(self.laptop, ticking(note, by)))
            button.setText(sign)
        return boxed(line)

    def _open_form(self, note: Note | None, topic: Topic = Topic.THREAD) -> None:
        unkept = "Keep or cancel this note first." if self.form.has_unkept_words else ""
        if reason := self._why_not_write() or unkept:
            self.laptop.refused.emit(reason)
            return
        self._is_writing, self._is_withheld = True, False
        self._show_form()
        self.form.begin(self.laptop.view, note, topic)

    def _why_not_write(self) -> str:
        laptop = self.laptop
        may = DEALER in laptop.people and not players_have_the_laptop(laptop)
        return (
            "" if may else f"The {laptop.view.dealer_title} keeps the notes, with their cards up."
        )

    def _acknowledge(self, note: Note) -> None:
        self._kept.setVisible(note.secret and self.laptop.holder != DEALER)

    def _close_form(self) -> None:
        self._is_writing = False
        self._show_form()

    def _show_form(self) -> None:
        """What is half written waits out of sight while it could be a secret in the wrong hands."""
        is_secret = self._is_withheld or (self.form.note is not None and self.form.note.secret)
        is_covered = self._why_not_write() or (is_secret and self.laptop.holder != DEALER)
        self.form.setVisible(self._is_writing and not is_covered)
        self._tools.setVisible(self.form.isHidden() and DEALER in self.laptop.people)

    def _cover(self) -> None:
        """At once, and even out of sight, rather than when the table has come to rest."""
        was, self._holder = self._holder, self.laptop.holder
        if was == DEALER != self._holder:
            self._is_withheld = self.form.secret.isChecked()
        self._kept.hide()
        self._show_form()
        if self.laptop.holder != DEALER and any(note.secret for note in self._shown or ()):
            self.renew()
