"""The friends, enemies, things and clues that the party has."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from engine.core.notes import Note, Topic
from engine.text.prose import capitalised
from gui.controls.widgets import captioned, column, empty, label

_CAPTIONS = {
    Topic.FRIEND: "Friends",
    Topic.THING: "Things",
    Topic.CLUE: "Clues",
    Topic.ENEMY: "Enemies",
}


class Keepsakes(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._notes: list[Note] = []
        self._list = column(spacing=10)
        self.setLayout(self._list)
        self.hide()

    def display(self, notes: Iterable[Note]) -> None:
        notes = [note for note in notes if note.topic in _CAPTIONS and not note.secret]
        if notes == self._notes:
            return
        self._notes = notes
        empty(self._list)
        for topic, caption in _CAPTIONS.items():
            if lines := [_line(note) for note in notes if note.topic is topic]:
                self._list.addWidget(captioned(caption, *lines))
        self.setVisible(bool(notes))


def _line(note: Note) -> QWidget:
    title = capitalised(note.headline)
    return label(f"{title}. {note.text}" if note.text else title)
