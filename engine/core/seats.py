"""The people at the table."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import NonNegativeInt

from engine.core.decks import STANDARD, Deck
from engine.core.model import Frozen, Model, Name
from engine.core.portrait import Portrait

MOST_PLAYERS = 8


class Sheet(Frozen):
    """A character. Each game adds what its rules need; all of it is public."""

    name: Name
    portrait: Portrait | None = None

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        """The sheet in a few lines, for tooltips and recaps."""
        return ()


SheetT = TypeVar("SheetT", bound=Sheet)


class Seat(Model, Generic[SheetT]):
    sheet: SheetT
    away: bool = False
    fate: Name | None = None
    """What became of a fallen character: knocked out, in jail, dead."""
    last_called: NonNegativeInt = 0
    """The number of the last challenge that they were in."""

    @property
    def is_playing(self) -> bool:
        return not self.away and self.fate is None


@dataclass(frozen=True, slots=True)
class Wait:
    """What the table is waiting for a seat to do. Everyone may know it."""

    what: str
    """Completes “Ada, …”: ``play a card``."""
    private: bool = True
    """Whether they must look at hidden cards to do it."""
    is_ruling: bool = False
    """Whether it is the Dealer's word that is wanted, and not the play of a foe."""
