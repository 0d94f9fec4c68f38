"""Forms for the entries of the generator's tables. Each writes into its entry as it is filled."""

from collections.abc import Iterator
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from engine.content.generator_tables import PHRASE_LENGTH, Shape, Way
from engine.content.settings import Setting
from engine.core.cards import Suit
from engine.core.decks import DECKS
from engine.core.model import NAME_LENGTH
from engine.text.prose import savable
from gui.controls.pickers import Dropdown
from gui.controls.widgets import captioned, field
from gui.forms.entry_form import Entry, EntryForm
from gui.forms.facts import FactForm
from gui.forms.suit_picker import SuitPicker

_SHAPES = {shape.value: shape.title() for shape in Shape}


class _InASetting(EntryForm):
    def __init__(self, setting: Setting[Any], entry: Entry) -> None:
        self._setting = setting
        super().__init__(entry)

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


class PlotForm(_InASetting):
    def _parts(self) -> Iterator[QWidget]:
        yield self._line("name", "Title")
        yield self._person("villain", "Villain")
        yield self._line("for_short", "The part of that name to use after the opening (optional)")
        yield self._line("prize", "Prize")
        yield self._line("victim", "Victim")
        yield self._one_of("shape", "Shape", _SHAPES)
        yield self._flag("sequel", "A sequel, told only once its villain has got away")
        yield self._prose("opening", "Opening")
        yield self._line("alias", "What the villain is called until the twist (optional)")
        yield self._prose("twist", "The twist, told at the first late place (optional)")
        yield self._line("clock", "The villain’s clock")
        yield self._prose("too_late", "When the clock fills (optional)")
        yield self._prose("won", "If it is won")
        yield self._prose("lost", "If it is lost")
        yield self._prose("at_large", "If the villain gets away (optional)")


class PlaceForm(_InASetting):
    def _parts(self) -> Iterator[QWidget]:
        yield self._line("title", "Title", PHRASE_LENGTH)
        yield self._line("omen", "The hint of it in the scene before", PHRASE_LENGTH)
        yield self._prose("text", "To read aloud")
        yield self._person("foe", "Foe (in a finale, always the villain)", optional=True)
        yield self._some_of("shapes", "The shapes of plot that it suits, if not all", _SHAPES)
        yield self._words("needs", "It needs")


class WayForm(_InASetting):
    def _parts(self) -> Iterator[QWidget]:
        yield self._line("label", "Approach", PHRASE_LENGTH)
        sorts = {sort: sort.title() for sort in get_args(Way.model_fields["sort"].annotation)}
        yield self._one_of("sort", "Sort: all but a feat need a foe", sorts)
        suits = SuitPicker(DECKS[self._setting.deck], self._setting.suits)
        suits.choose(Suit(self._entry["suit"]))
        suits.changed.connect(self._writer("suit", lambda: suits.suit.value))
        yield captioned("Suit", suits)
        yield self._skills()
        yield self._words("needs", "It needs")
        yield self._prose("success", "On success")
        yield self._words("success_leaves", "Success leaves")
        yield self._prose("failure", "On failure")
        yield self._words("failure_leaves", "Failure leaves")
        yield self._prose("gaining", "As a fight or a finale turns your way (optional)")
        yield self._prose("losing", "As it turns against you (optional)")

    def _skills(self) -> QWidget:
        if listed := getattr(self._setting, "skills", ()):
            return self._some_of("skills", "Skills that apply", {skill: skill for skill in listed})
        return self._words("skills", "Specialities that apply", "With commas between (optional)")


class KeepsakeForm(FactForm):
    def _parts(self) -> Iterator[QWidget]:
        yield from super()._parts()
        yield self._prose("epilogue", "At the end of the tale in which it came (optional)")
        yield self._prose("later", "At the start of the next (optional)")


class FallenForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._prose("fallen", "When the whole party has fallen")
