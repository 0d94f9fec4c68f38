"""The things on the felt that can be pointed at, reached by keyboard, or read aloud."""

from dataclasses import dataclass
from enum import Enum, auto

from engine.core.cards import Card
from engine.core.chips import Chip
from gui.table.geometry import Box


class Kind(Enum):
    CARD = auto()
    HAND = auto()
    """A face-down hand that is waiting to be picked up."""
    CLAIM = auto()
    """Something beside the hand that a click claims. Its key is its label."""
    SEAT = auto()
    CHIPS = auto()
    PLACE = auto()
    """A spot, a figure, a pile or the pot: somewhere to aim at or to drop on."""
    OPTION = auto()
    VERDICT = auto()
    WORDS = auto()


@dataclass(frozen=True)
class HitTarget:
    kind: Kind
    key: str
    """The zone, seat or holder of chips."""
    box: Box
    name: str
    details: tuple[str, ...] = ()
    chip: Chip | None = None
    card: Card | None = None
    place: int = 0
    """A card's place in its zone."""

    @property
    def identity(self) -> tuple[object, ...]:
        """What stays the same when it moves or its words change."""
        return self.kind, self.key, self.chip, self.place
