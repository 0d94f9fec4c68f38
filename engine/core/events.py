"""What happened during one command. Animation and the journal both follow these."""

from dataclasses import dataclass

from engine.core.audience import EVERYONE, Audience, widens
from engine.core.cards import Card
from engine.core.chips import Chip
from engine.core.journal import Entry
from engine.core.results import Result
from engine.core.zones import ZoneId


@dataclass(frozen=True, slots=True)
class Moved:
    source: ZoneId
    target: ZoneId
    cards: tuple[Card | None, ...]
    """Once redacted, None for each card that the viewer may not see."""
    before: Audience
    after: Audience


@dataclass(frozen=True, slots=True)
class Turned:
    """A zone's cards were turned face up for all."""

    zone: ZoneId
    cards: tuple[Card, ...]
    before: Audience


@dataclass(frozen=True, slots=True)
class Shuffled:
    zone: ZoneId


@dataclass(frozen=True, slots=True)
class Swept:
    """The picture of the last challenge left the felt."""


@dataclass(frozen=True, slots=True)
class ChipsMoved:
    chip: Chip
    source: str
    target: str
    count: int


@dataclass(frozen=True, slots=True)
class Told:
    entry: Entry
    reveals: bool = False
    """Set where the words give away a secret that is not a card."""


@dataclass(frozen=True, slots=True)
class Settled:
    result: Result


Event = Moved | Turned | Shuffled | Swept | ChipsMoved | Told | Settled


def reveals(event: Event) -> bool:
    """Whether somebody learnt something from it that undoing cannot take back."""
    match event:
        case Moved():
            return widens(event.before, event.after)
        case Turned():
            return widens(event.before, EVERYONE)
        case Told():
            return event.reveals
    return False
