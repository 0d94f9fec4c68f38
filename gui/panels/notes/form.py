"""The form in which a note is made or changed."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.commands import DropNote, KeepNote
from engine.core.model import NAME_LENGTH
from engine.core.notes import LONGEST_CLOCK, Note, Topic
from engine.core.views import View
from engine.text.prose import savable
from gui.controls.pickers import Dropdown, Stepper
from gui.controls.text_box import TextBox
from gui.controls.widgets import STRETCH, Button, boxed, column, field, label, row
from gui.presenter.hot_seat import HotSeat

_ASKS = {
    Topic.CLOCK: "What is coming?",
    Topic.THREAD: "What is left open?",
    Topic.PLAYER: "The player’s name",
    Topic.THING: "What is it?",
    Topic.CLUE: "What have they learnt?",
}
_HOLDERS = {Topic.THING: "Carried by", Topic.PLAYER: "Plays"}
_LINES = 4


class NoteForm(QWidget):
    closed = Signal()
    kept = Signal(Note)

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self.note: Note | None = None
        """The one that is being changed."""
        self.topic = Dropdown("Topic", {topic: topic.title() for topic in Topic})
        self.title, self.text = field("Title of the note", NAME_LENGTH), TextBox("More", "Optional")
        self.text.box.setFixedHeight(_LINES * self.fontMetrics().lineSpacing())
        self.holder, self._held = Dropdown[str]("Whose"), label(wrap=False)
        self.segments = Stepper("Ticks to fill it", 1, LONGEST_CLOCK, 6)
        self.secret = QCheckBox("Secret")
        self._strike = Button("Strike out", self._drop, "quiet")
        self._whose = boxed(whose := row(self._held, self.holder))
        whose.setStretch(1, 1)
        self._size = boxed(row(label("Ticks to fill it", wrap=False), self.segments, STRETCH))
        head = row(self.topic, self.secret)
        head.setStretch(0, 1)
        keep, cancel = Button("Keep", self._keep, "primary"), Button("Cancel", self.closed.emit)
        foot = row(self._strike, STRETCH, cancel, keep)
        self.setLayout(column(head, self.title, self._whose, self._size, self.text, foot))
        self.topic.changed.connect(self._follow_topic)
        self.title.returnPressed.connect(self._keep)

    def begin(self, view: View[Any], note: Note | None, topic: Topic = Topic.THREAD) -> None:
        self.note = note
        names = [*(view.names[seat] for seat in view.seats), *view.cast_names.values()]
        held = [note.holder] if note and note.holder else []
        self.holder.offer({name: name for name in (*names, *held)} | {"": "Nobody"})
        self.topic.choose(note.topic if note else topic)
        self.title.setText(note.title if note else "")
        self.text.fill(note.text if note else "")
        self.secret.setChecked(note is not None and note.secret)
        if note:
            self.holder.choose(note.holder)
            self.segments.choose(note.size or self.segments.value)
        self._strike.setVisible(note is not None)
        self._follow_topic()
        self.title.setFocus()

    @property
    def has_unkept_words(self) -> bool:
        kept = (self.note.title, self.note.text) if self.note else ("", "")
        return self.isVisible() and (self.title.text(), self.text.text) != kept

    def _follow_topic(self) -> None:
        topic = self.topic.value or Topic.THREAD
        self.title.setPlaceholderText(_ASKS.get(topic, "Who?"))
        self._held.setText(_HOLDERS.get(topic, ""))
        self._whose.setVisible(topic in _HOLDERS)
        self._size.setVisible(topic is Topic.CLOCK)

    def _keep(self) -> None:
        if not (title := savable(self.title.text()).strip()):
            self._laptop.refused.emit("Give the note a title.")
            return
        topic = self.topic.value or Topic.THREAD
        size = self.segments.value if topic is Topic.CLOCK else 0
        # A clock may have ticked since the form was opened.
        latest = self.note and self._laptop.view.notes.get(self.note.id, self.note)
        note = Note(
            id=self.note.id if self.note else "",
            topic=topic,
            title=title,
            text=self.text.text,
            holder=self.holder.value or "" if topic in _HOLDERS else "",
            secret=self.secret.isChecked(),
            ticks=min(latest.ticks, size) if latest else 0,
            size=size,
        )
        if self._laptop.submit(KeepNote(note=note)):
            self.closed.emit()
            self.kept.emit(note)

    def _drop(self) -> None:
        if self.note and self._laptop.submit(DropNote(id=self.note.id)):
            self.closed.emit()
