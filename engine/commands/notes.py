"""Keeping notes on the world, and ticking clocks. The Dealer may do so at any time."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from engine.core.audience import SeatId
from engine.core.command import DealerCommand, require
from engine.core.notes import MOST_NOTES, Note, Topic
from engine.core.state import State
from engine.core.views import View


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
        state.keep(self.note)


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
        state.tell(f"Struck out: {note.title}.", to=note.audience, routine="amendment")
