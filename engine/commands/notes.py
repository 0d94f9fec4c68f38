"""Keeping notes on the world, and ticking clocks. The Dealer may do so at any time."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from engine.core.audience import SeatId
from engine.core.command import DealerCommand, require
from engine.core.notes import MOST_NOTES, Note, Topic
from engine.core.state import State
from engine.core.views import View

_WORDS = {  # For its coming, and for its going.
    Topic.CLOCK: ("A clock starts. {}.", "A clock stops: {}."),
    Topic.THREAD: ("A loose end: {}.", "No longer a loose end: {}."),
    Topic.PERSON: ("Someone to remember: {}.", "Out of the story: {}."),
    Topic.FRIEND: ("A new friend: {}.", "No longer at your side: {}."),
    Topic.ENEMY: ("A new enemy: {}.", "No longer an enemy: {}."),
    Topic.THING: ("Gained: {}.", "Gone: {}."),
    Topic.CLUE: ("A new clue: {}.", "A clue is done with: {}."),
    Topic.PLAYER: ("At the table: {}.", "No longer at the table: {}."),
}


def _news(note: Note, was: Note | None) -> str:
    """To those who could not see it before, it is new."""
    if was is None or was.topic is not note.topic or (was.secret and not note.secret):
        return _WORDS[note.topic][0].format(note.headline)
    if note.ticks != was.ticks:
        way = "moves on" if note.ticks > was.ticks else "goes back"
        return f"The clock {way}. {note.headline}."
    return f"Changed: {note.headline}."


class KeepNote(DealerCommand):
    """A new note, or in place of the one with the same id."""

    is_talk: ClassVar[bool] = True
    note: Note

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        clock = view.notes.get("dawn") or Note(id="dawn", topic=Topic.CLOCK, title="Dawn", size=4)
        yield cls(seat=seat, note=clock.ticked())

    def check(self, view: View[Any]) -> None:
        has_room = self.note.id in view.notes or len(view.notes) < MOST_NOTES
        require(has_room, f"There are {MOST_NOTES} notes already. Strike one out first.")

    def perform(self, state: State[Any]) -> None:
        note = self.note.model_copy(update={"id": self.note.id or state.new_id("n")})
        state.tell(_news(note, state.notes.get(note.id)), to=note.audience, routine="amendment")
        state.notes[note.id] = note


class DropNote(DealerCommand):
    is_talk: ClassVar[bool] = True
    id: str

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, id=key) for key in view.notes)

    def check(self, view: View[Any]) -> None:
        require(self.id in view.notes, "There is no such note.")

    def perform(self, state: State[Any]) -> None:
        note = state.notes.pop(self.id)
        state.tell(_WORDS[note.topic][1].format(note.title), to=note.audience, routine="amendment")
