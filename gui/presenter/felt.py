"""What a game says should be on the felt. Where it goes, and how it moves, is the table's job."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.core.command import Command
from engine.core.zones import ZoneId
from gui.presenter.actions import Action


@dataclass(frozen=True)
class Spot:
    """Room for a zone's cards."""

    zone: ZoneId
    caption: str = ""
    slots: int = 1
    """How many cards to keep room for, while fewer lie there."""
    pickable: bool = False
    """Whether a player may choose it as a target, by its zone."""
    who: tuple[str, ...] = ()
    """Whose faces go with it: seats, or members of the cast."""


@dataclass(frozen=True)
class Medallion:
    """A number to beat, in place of a card."""

    text: str
    caption: str = ""
    who: tuple[str, ...] = ()


@dataclass(frozen=True)
class Word:
    text: str
    who: ClassVar[tuple[str, ...]] = ()


Part = Spot | Medallion | Word
AGAINST = Word("against")
AND_NOW = Word("and now")
"""Between the last play, while its result stands, and the place for the next."""
NEXT: ZoneId = "next"
"""Where cards are staged in a fight. The engine's places may still show the last exchange."""
ANSWER: ZoneId = "answer"
"""The empty place across from that."""
ASIDE: ZoneId = "aside"
"""A spot that only the table knows, for cards that are staged to be kept or discarded."""


@dataclass(frozen=True)
class Figure:
    """A member of the cast who is on the stage. Any chips that it holds are shown with it."""

    id: str
    name: str
    note: str = ""
    details: tuple[str, ...] = ()
    engaged: bool = False
    down: bool = False
    pickable: bool = False


@dataclass(frozen=True)
class StoryOption:
    """A course that the story offers. With no command, choosing it only picks it."""

    key: str
    label: str
    terms: str
    risk: str
    command: Command | None = None
    odds: str = ""


@dataclass(frozen=True)
class Staging:
    """Cards that the holder may put forward before confirming."""

    source: ZoneId
    target: ZoneId
    """The zone of one of the spots. The engine need not know it."""
    most: int
    round: int | None = None
    """In a fight, that whose turn they are for. A turn is one play, wherever its cards lie."""
    joiners: frozenset[Card] = frozenset()
    """Those that would raise ``most``, and so join the cards that are forward."""

    def is_same_play(self, other: "Staging") -> bool:
        is_in_place = self.round is not None or self.target == other.target
        return is_in_place and (self.source, self.round) == (other.source, other.round)


@dataclass(frozen=True)
class Draft:
    """What the holder has put forward so far."""

    cards: tuple[Card, ...] = ()
    pick: str | None = None


@dataclass(frozen=True)
class Health:
    left: int
    full: int


@dataclass(frozen=True)
class FeltSpec:
    challenge: str = ""
    """Who is attempting what."""
    terms: str = ""
    """The suit, the opposition and the risk."""
    parts: tuple[Part, ...] = ()
    """From left to right. With none, the felt shows the scene."""
    fold: int | None = None
    """How many parts go in the first row if two are needed, where that matters."""
    figures: tuple[Figure, ...] = ()
    staging: Staging | None = None
    preview: str = ""
    preview_details: tuple[str, ...] = ()
    gist: tuple[str, ...] = ()
    """Stands in for a result's reasons, where they are too long for the felt."""
    lit: Mapping[ZoneId, tuple[Card, ...]] = field(default_factory=dict)
    """Cards that count towards the preview."""
    marks: Mapping[Card, str] = field(default_factory=dict)
    """A word on cards in the holder's hand."""
    holding: str = ""
    """What the holder's hand amounts to, such as the best poker hand in it."""
    claims: tuple[Action, ...] = ()
    """What lies beside the holder's hand, to be claimed with a click. One may be checked."""
    pot: str = ""
    """The pot's caption, when there is call for one."""
    ladder: tuple[str, ...] = ()
    """During a poker hand, the kinds from lowest to highest."""
    rungs: Mapping[SeatId, int] = field(default_factory=dict)
    """Where on the ladder each hand stands that everyone has seen."""
    prompt: str = ""
    """Replaces the usual line about who is awaited."""
    ends_scene: bool = False
    """Whether the result has won the whole scene."""
    is_told: bool = False
    """Whether a tale has followed the result. The journal knows that, and the game does not."""
    notes: Mapping[SeatId, str] = field(default_factory=dict)
    """A word or two on a seat's plate."""
    health: Mapping[str, Health] = field(default_factory=dict)
    """By seat or figure. A seat's is its own deck."""
    pickable_seats: tuple[SeatId, ...] = ()
    aim: str | None = None
    """The target that stands until another is picked."""
    to_act: tuple[str, ...] = ()
    """The seats and figures that have yet to act this round."""
    order: tuple[str, ...] = ()
    """Everyone in a fight. Where they act in a fixed order, this is it."""
    is_ordered: bool = False
    options: tuple[StoryOption, ...] = ()
    telling: str = ""
    """Narration to show in place of any options."""
