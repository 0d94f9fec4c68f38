"""How things stand at one scene of a tale: what is so, and who is cast in its blanks."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from engine.commands.notes import DropNote, KeepNote
from engine.content.facts import BLANK, ROLES, Callback, Fact, in_case_of, is_denial, subject
from engine.core.command import Command
from engine.core.model import TEXT_LENGTH
from engine.core.notes import Note, Topic

MOST_CALLBACKS = 3
"""Told at one time."""

_NOBODY_IN_PARTICULAR = {
    Topic.FRIEND: "a friend",
    Topic.ENEMY: "an old enemy",
    Topic.THING: "something of yours",
    Topic.CLUE: "the evidence",
}


@dataclass(frozen=True)
class Situation:
    notes: Mapping[str, Note]
    facts: Sequence[Fact]
    place: int = 0
    """The scene's number, by which several friends or enemies take turns at being cast."""

    @property
    def clock(self) -> Note | None:
        """The adventure's own. A GM's other clocks are none of its business."""
        own = (self.notes.get(fact.id) for fact in self.facts if fact.topic is Topic.CLOCK)
        return next(filter(None, own), None)

    @property
    def is_late(self) -> bool:
        return self.holds([Topic.CLOCK])

    def note(self, key: str) -> Note | None:
        """The one that is held under an id, or cast for a topic."""
        if key == Topic.CLOCK:
            return self.clock
        if key not in ROLES:
            return self.notes.get(key)
        held = [note for note in self.notes.values() if note.topic == key and not note.secret]
        return held[self.place % len(held)] if held else None

    def holds(self, needs: Iterable[str]) -> bool:
        def is_so(note: Note | None) -> bool:
            return note is not None and (note.is_full or not note.size)

        return all(is_so(self.note(subject(term))) != is_denial(term) for term in needs)

    def at(self, place: int) -> Self:
        return replace(self, place=place)

    # Words.

    def filled(self, text: str, needs: Sequence[str]) -> str:
        """Only what is needed is a blank. Any other braces are somebody's own."""

        def word(found: re.Match[str]) -> str:
            role = found[1].lower()
            if role not in ROLES or role not in needs:
                return found[0]
            note = self.note(role)
            return in_case_of(found[1], note.title if note else _NOBODY_IN_PARTICULAR[Topic(role)])

        return BLANK.sub(word, text)

    def recalled(self, callbacks: Iterable[Callback], needs: Sequence[str] = ()) -> str:
        fitting = islice((each for each in callbacks if self.holds(each.needs)), MOST_CALLBACKS)
        return " ".join(self.filled(each.text, (*needs, *each.needs)) for each in fitting)

    def told(self, text: str, callbacks: Iterable[Callback], needs: Sequence[str]) -> str:
        parts = self.filled(text, needs), self.recalled(callbacks, needs)
        return " ".join(filter(None, parts))[:TEXT_LENGTH]

    # Changes.

    def after(self, leaves: Iterable[str]) -> Self:
        notes, facts = dict(self.notes), {fact.id: fact for fact in self.facts}
        for term in leaves:
            held = self.note(subject(term))
            if held and held.size:
                notes[held.id] = notes[held.id].ticked(-1 if is_denial(term) else 1)
            elif held and is_denial(term):
                notes.pop(held.id, None)
            elif not held and term in facts:
                notes[term] = facts[term].note
        return replace(self, notes=notes)

    def gained(self, before: Self) -> list[Note]:
        return [note for key, note in self.notes.items() if key not in before.notes]

    def lost(self, before: Self) -> list[Note]:
        return before.gained(self)

    def ticks_since(self, before: Self) -> int:
        return self.clock.ticks - before.clock.ticks if self.clock and before.clock else 0

    def struck(self, before: Self) -> str:
        """What is told of the clocks that have just filled."""
        filled = (f for f in self.facts if self.holds([f.id]) and not before.holds([f.id]))
        return " ".join(fact.when_full for fact in filled if fact.when_full)

    def rulings(self, before: Self) -> Iterator[Command]:
        """Those that bring it about."""
        yield from (DropNote(id=note.id) for note in self.lost(before))
        yield from (KeepNote(note=n) for key, n in self.notes.items() if n != before.notes.get(key))
