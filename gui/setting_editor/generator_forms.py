"""Forms for the entries of the generator's tables. Each writes into its entry as it is filled."""

from collections.abc import Callable, Iterator
from typing import Any, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.content.generator_tables import PHRASE_LENGTH, Way
from engine.content.settings import Setting
from engine.core.cards import Suit
from engine.core.decks import DECKS
from engine.core.model import NAME_LENGTH
from engine.text.prose import savable
from gui.controls.pickers import Dropdown, Picker
from gui.controls.text_box import TextBox
from gui.controls.widgets import captioned, column, field
from gui.forms.suit_picker import SuitPicker

Entry = dict[str, Any]
"""A plot, a place or a way as JSON, which may be half written."""


class EntryForm(QWidget):
    changed = Signal()

    def __init__(self, setting: Setting[Any], entry: Entry) -> None:
        super().__init__()
        self._setting, self._entry = setting, entry
        self.setLayout(column(*self._parts(), spacing=8))

    def _parts(self) -> Iterator[QWidget]:
        raise NotImplementedError

    def _writer(self, key: str, read: Callable[[], object]) -> Callable[..., None]:
        def write(*_: object) -> None:
            self._entry[key] = read()
            self.changed.emit()

        return write

    def _line(self, key: str, caption: str, longest: int = NAME_LENGTH) -> QWidget:
        line = field(caption, longest)
        line.setText(self._entry.get(key, ""))
        line.textChanged.connect(self._writer(key, lambda: savable(line.text())))
        return captioned(caption, line)

    def _prose(self, key: str, caption: str) -> QWidget:
        passage = TextBox(caption, "")
        passage.fill(self._entry[key])
        passage.box.setFixedHeight(74)
        passage.edited.connect(self._writer(key, lambda: passage.text))
        return passage

    def _person(self, key: str, caption: str, *, optional: bool = False) -> QWidget:
        """From the cast, in a game whose people need numbers."""
        if not self._setting.has_cast:
            line = field(caption, NAME_LENGTH, "Nobody" if optional else "")
            line.setText(self._entry[key] or "")
            nobody = None if optional else ""
            line.textChanged.connect(self._writer(key, lambda: savable(line.text()) or nobody))
            return captioned(caption, line)
        names: dict[str | None, str] = {None: "Nobody"} if optional else {}
        people = Dropdown(caption, names | {each.name: each.name for each in self._setting.members})
        people.choose(self._entry[key])
        people.changed.connect(self._writer(key, lambda: people.value))
        return captioned(caption, people)


class PlotForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._line("name", "Title")
        yield self._person("villain", "Villain")
        yield self._line("for_short", "The part of that name to use after the opening (optional)")
        yield self._line("prize", "Prize")
        yield self._line("victim", "Victim")
        yield self._prose("opening", "Opening")
        yield self._prose("won", "If it is won")
        yield self._prose("lost", "If it is lost")


class PlaceForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._line("title", "Title", PHRASE_LENGTH)
        yield self._line("omen", "The hint of it in the scene before", PHRASE_LENGTH)
        yield self._prose("text", "To read aloud")
        yield self._person("foe", "Foe (in a finale, always the villain)", optional=True)


class WayForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._line("label", "Approach", PHRASE_LENGTH)
        sorts = Picker({s: s.title() for s in get_args(Way.model_fields["sort"].annotation)})
        sorts.choose(self._entry["sort"])
        sorts.changed.connect(self._writer("sort", lambda: sorts.value))
        yield captioned("Sort: all but a feat need a foe", sorts)
        suits = SuitPicker(DECKS[self._setting.deck], self._setting.suits)
        suits.choose(Suit(self._entry["suit"]))
        suits.changed.connect(self._writer("suit", lambda: suits.suit.value))
        yield captioned("Suit", suits)
        yield self._skills()
        yield self._prose("success", "On success")
        yield self._prose("failure", "On failure")

    def _skills(self) -> QWidget:
        if listed := getattr(self._setting, "skills", ()):
            skills = Picker({skill: skill for skill in listed}, columns=5, several=True)
            skills.choose(*self._entry["skills"])
            skills.changed.connect(self._writer("skills", lambda: list(skills.values)))
            return captioned("Skills that apply", skills)
        line = field("Specialities", 10 * NAME_LENGTH, "With commas between (optional)")
        line.setText(", ".join(self._entry["skills"]))

        def typed() -> list[str]:
            return list(filter(None, map(savable, line.text().split(","))))

        line.textChanged.connect(self._writer("skills", typed))
        return captioned("Specialities that apply", line)


class FallenForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._prose("fallen", "When the whole party has fallen")
