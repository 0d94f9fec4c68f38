"""The actions that can be taken back, and those that have been."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.journal import Entry

DEPTH = 500


@dataclass(frozen=True, slots=True, eq=False)
class HistoryStep:
    """One action, with the whole state on either side of it."""

    before: bytes
    after: bytes
    first_entry: int
    """How long the journal was before it."""
    entries: tuple[Entry, ...]
    summary: str
    """What the public saw of it."""
    revealed: bool
    command: Command

    @property
    def seat(self) -> SeatId:
        return self.command.seat


class History:
    def __init__(
        self, done: Iterable[HistoryStep] = (), undone: Iterable[HistoryStep] = ()
    ) -> None:
        self.done = deque(done, maxlen=DEPTH)
        self.undone = list(undone)
        """The next to be redone is last."""

    def last(self, count: int) -> list[HistoryStep]:
        """The latest actions, newest first."""
        return [self.done[-back] for back in range(1, count + 1)]

    def revealed(self, count: int = 1) -> bool:
        return any(action.revealed for action in self.last(count))

    def back_to(self, entry: int) -> int | None:
        """How many actions to undo so as to stand just before a journal entry, if in reach."""
        for count, action in enumerate(reversed(self.done), 1):
            if 0 <= entry - action.first_entry < len(action.entries):
                return count
        return None
