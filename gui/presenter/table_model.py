"""Everything that one picture of the table is drawn from."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

from engine.content.settings import Look
from engine.core import zones
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.chips import Chip
from engine.core.notes import Note, Topic
from engine.core.views import View
from engine.core.zones import ZoneId
from gui.presenter.captions import Caption
from gui.presenter.felt import Draft, FeltSpec
from gui.presenter.likenesses import STRANGER, Likeness

C = TypeVar("C", bound=Card | None)


@dataclass(frozen=True)
class TableModel:
    view: View[Any]
    felt: FeltSpec
    look: Look
    title: str
    """What to call the scene until one is set."""
    picture: bytes | None = None
    focus: SeatId | None = None
    """Whose buttons are on offer. The projector has nobody's."""
    hands: Mapping[SeatId, Sequence[Card]] = field(default_factory=dict)
    """Those that are face up, each in the order that its owner holds it."""
    draft: Draft = field(default_factory=Draft)
    inviting: frozenset[str] = frozenset()
    """Where the card or chip that has been lifted may go."""
    marks: Mapping[Card, str] = field(default_factory=dict)
    """Tags for cards in the hand, such as their odds: a few characters to a line."""
    new: Mapping[SeatId, Sequence[Card]] = field(default_factory=dict)
    """The cards in those hands that their owners had not seen before."""
    pointed: frozenset[Card | str] = frozenset()
    """What a lesson is pointing at: cards, places, and chips such as ``p1/gold``."""
    likenesses: Mapping[str, Likeness] = field(default_factory=dict)
    caption: Caption | None = None
    """For the projector."""
    phones: int = 0
    """How many hands are on phones, where nobody need wait for the laptop."""

    @property
    def is_projector(self) -> bool:
        return self.focus is None

    @property
    def is_open(self) -> bool:
        """Whether all the players' hands lie side by side, in place of one at the front."""
        is_shared = self.is_projector or len(self.view.seats) > 1
        return self.view.viewer.open_hands and is_shared and self.view.seat != DEALER

    @property
    def is_ending(self) -> bool:
        """Whether a tale's last words are on the felt."""
        tale = self.view.story.tale
        return bool(tale and tale.ending and self.felt.telling)

    @property
    def front(self) -> SeatId | None:
        """Whose hand lies at the front. The Dealer's is there only once it has been picked up."""
        is_withheld = self.focus == DEALER and self.view.seat != DEALER
        return None if self.is_open or is_withheld else self.focus

    @property
    def clocks(self) -> list[Note]:
        """The felt is seen by all, so it has no secret one, even with the Dealer's cards up."""
        notes = () if self.is_ending else self.view.notes.values()
        return [note for note in notes if note.topic is Topic.CLOCK and not note.secret]

    @property
    def reasons(self) -> str:
        """What goes under the preview or the verdict, run together."""
        felt, result = self.felt, self.view.result
        lines = felt.preview_details if felt.preview or not result else felt.gist or result.reasons
        joined = "".join(line + (" " if line.endswith(".") else " · ") for line in lines[:-1])
        return joined + "".join(lines[-1:])

    def name(self, who: str) -> str:
        return "A stranger" if who == STRANGER else self.view.names[who]

    def likeness(self, who: str) -> Likeness:
        return self.likenesses.get(who) or Likeness(self.name(who))

    def lies_as(self, other: Self) -> bool:
        """Whether every card is where it is in the other."""
        return self.view is other.view and (self.hands, self.draft) == (other.hands, other.draft)

    def cards(self, zone: ZoneId) -> tuple[Card | None, ...]:
        """What lies in a zone once the staged cards are put forward."""
        arranged = self.hands.get(zones.owner_of(zone)) if zones.is_hand(zone) else None
        cards = tuple(arranged) if arranged else self.view.cards(zone)
        if staging := self.felt.staging:
            if zone == staging.source:
                return without(cards, self.draft.cards)
            if zone == staging.target:
                return cards + self.draft.cards
        return cards


@dataclass
class Counts:
    """The counts on show, which lag behind the view while events are being acted out."""

    cards: Counter[ZoneId]
    chips: Counter[tuple[str, Chip]]
    fates: Mapping[SeatId, str | None]
    settled: bool

    @classmethod
    def of(cls, view: View[Any], *, settled: bool = True) -> Self:
        chips = {(who, chip): n for chip, held in view.purses.items() for who, n in held.items()}
        cards = {zone: view.count(zone) for zone in view.piles}
        fates = {seat: sitter.fate for seat, sitter in view.seats.items()}
        return cls(Counter(cards), Counter(chips), fates, settled)


def without(cards: Iterable[C], taken: Iterable[C]) -> tuple[C, ...]:
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return tuple(left)
