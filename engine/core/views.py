"""All redaction: what one viewer gets of the state, and of what just happened."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Generic

from engine.core import zones
from engine.core.audience import DEALER, SeatId, Viewer
from engine.core.cards import Card
from engine.core.chips import Chip
from engine.core.events import Event, Moved, Told
from engine.core.seats import Sheet, SheetT
from engine.core.state import State
from engine.core.zones import ZoneId
from engine.text.prose import short_name


@dataclass(frozen=True, slots=True)
class Pile:
    """A zone as one viewer sees it. A hidden card is None: it has no identity to follow."""

    cards: tuple[Card | None, ...] = ()
    shown: tuple[Card, ...] = ()
    """The discards that may be browsed."""


class View(ABC, Generic[SheetT]):
    """Built up from permitted facts, never by deleting from the state."""

    chip_limits: ClassVar[Mapping[Chip, int | None]] = {}
    """The kinds of chip that a character can hold in this game, and how many."""

    def __init__(self, state: State[SheetT], viewer: Viewer, revision: int) -> None:
        self.viewer = viewer
        self.revision = revision
        self.deck = state.deck
        self.suits = state.suits
        self.house_rules = state.house_rules
        self.seats = state.seats
        self.names = state.names()
        self.cast_names = state.cast_names()
        self.members = state.members()
        self.beaten = state.beaten()
        self.wounds = state.wounds()
        self.allies = state.allies()
        self.roster = state.roster if viewer.seat == DEALER else {}
        self.story = state.story
        self.notes = {key: n for key, n in state.notes.items() if viewer.sees(n.audience)}
        self.result = state.result
        self.challenges_called = state.challenges_called
        self.in_challenge = state.in_challenge
        self.is_between_turns = state.is_between_turns
        self.is_under_way = self.in_challenge or self.is_between_turns
        self.dealers_piles = state.dealers_piles
        self.awaited = state.awaited()
        self.purses = state.table.purses
        self.picture = state.table.picture
        self.piles = {
            name: Pile(
                tuple(zone.cards) if viewer.sees(zone.seen_by) else (None,) * len(zone.cards),
                tuple(zone.shown),
            )
            for name, zone in state.table.zones.items()
        }

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    @abstractmethod
    def vet(self, sheet: Sheet, *, new: bool) -> None:
        """Refuse a sheet that this campaign cannot use, or that is no legal new character."""

    @abstractmethod
    def newcomer(self, name: str) -> SheetT:
        """A plain, legal new character."""

    @property
    def seat(self) -> SeatId | None:
        return self.viewer.seat

    @property
    def hand(self) -> tuple[Card, ...]:
        """The viewer's own cards."""
        return self.faces(zones.hand(self.seat)) if self.seat else ()

    @property
    def playing(self) -> list[SeatId]:
        """The players who can be called on: neither away nor fallen."""
        return [seat for seat, sitter in self.seats.items() if sitter.is_playing]

    @property
    def on_stage(self) -> list[str]:
        """The members of the cast who have been brought in."""
        return list(self.cast_names)

    @property
    def dealer_title(self) -> str:
        return self.names[DEALER]

    @property
    def has_begun(self) -> bool:
        """Whether anybody has played in the challenge under way."""
        return self.result is not None or any(self.count(zones.play(seat)) for seat in self.seats)

    @property
    def table_plays_foes(self) -> bool:
        """Whether the Dealer is awaited for something that they have left to the table."""
        wait = self.awaited.get(DEALER)
        return bool(self.story.foes_level and wait and not wait.is_ruling)

    def short_name(self, who: str) -> str:
        """The whole name, if the short one is somebody else's too."""
        short = short_name(self.names[who])
        is_shared = sum(short_name(name) == short for name in self.names.values()) > 1
        return self.names[who] if is_shared else short

    def cards(self, zone: ZoneId) -> tuple[Card | None, ...]:
        """What lies in a zone, or else its picture."""
        return self.piles[zone].cards if zone in self.piles else self.picture.get(zone, ())

    def is_face_down(self, seat: SeatId) -> bool:
        return None in self.cards(zones.hand(seat))

    def faces(self, zone: ZoneId) -> tuple[Card, ...]:
        return tuple(card for card in self.cards(zone) if card)

    def count(self, zone: ZoneId) -> int:
        return len(self.piles[zone].cards) if zone in self.piles else 0

    def chips(self, holder: str, chip: Chip = Chip.REAL) -> int:
        return self.purses.get(chip, {}).get(holder, 0)


def redact(events: Iterable[Event], viewer: Viewer) -> tuple[Event, ...]:
    seen: list[Event] = []
    for event in events:
        match event:
            case Moved() if not viewer.sees(event.before + event.after):
                seen.append(replace(event, cards=(None,) * len(event.cards)))
            case Told() if not viewer.sees(event.entry.audience):
                pass
            case _:
                seen.append(event)
    return tuple(seen)
