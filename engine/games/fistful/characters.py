"""Characters and the cast (F5, F6, F8, F29, F32)."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from engine.content.settings import Setting
from engine.core.cards import Suit
from engine.core.decks import DECKS, STANDARD, Deck
from engine.core.model import Frozen, Model, Name
from engine.core.portrait import Portrait
from engine.core.seats import Sheet

STARTING_CHIPS = 5
STARTING_SPECIALITIES = (3, 2, 1, 0)
LARGEST_GANG = 12


class Character(Sheet):
    specialities: dict[Suit, tuple[Name, ...]]

    def in_suit(self, suit: Suit) -> tuple[str, ...]:
        return self.specialities.get(suit, ())

    @property
    def ranked_suits(self) -> list[Suit]:
        return sorted(Suit, key=lambda suit: -len(self.in_suit(suit)))

    @property
    def every_speciality(self) -> tuple[str, ...]:
        return tuple(name for suit in self.ranked_suits for name in self.in_suit(suit))

    @property
    def is_new(self) -> bool:
        return tuple(len(self.in_suit(s)) for s in self.ranked_suits) == STARTING_SPECIALITIES

    def price(self, suit: Suit) -> int:
        """What one more speciality in a suit costs."""
        return max(1, len(self.in_suit(suit)))

    def learning(self, suit: Suit, speciality: str) -> "Character":
        specialities = self.specialities | {suit: (*self.in_suit(suit), speciality)}
        return self.model_copy(update={"specialities": specialities})

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        held = (suit for suit in self.ranked_suits if self.in_suit(suit))
        return tuple(deck.under(suit, ", ".join(self.in_suit(suit))) for suit in held)


class Named(Character):
    """A named adversary or ally. A name is enough to walk on, and an adversary has chips (F32)."""

    specialities: dict[Suit, tuple[Name, ...]] = {}
    kind: Literal["named"] = "named"
    chips: Annotated[int, Field(ge=1, le=99)] = 3
    ally: bool = False


class Extra(Frozen):
    """An ordinary person, or with a count above one a gang of them."""

    kind: Literal["extra"] = "extra"
    name: Name
    portrait: Portrait | None = None
    high_suit: Suit | None = None
    speciality: Name | None = None
    count: Annotated[int, Field(ge=1, le=LARGEST_GANG)] = 1

    @property
    def every_speciality(self) -> tuple[str, ...]:
        return (self.speciality,) if self.speciality else ()

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        if self.high_suit and self.speciality:
            return (deck.under(self.high_suit, self.speciality),)
        return (deck.suit_label(self.high_suit),) if self.high_suit else self.every_speciality


Member = Annotated[Extra | Named, Field(discriminator="kind")]


class OnStage(Model):
    """A member of the cast who has been brought in."""

    member: Member
    down: NonNegativeInt = 0

    @property
    def left(self) -> int:
        """How many of them are still standing."""
        return (self.member.count if isinstance(self.member, Extra) else 1) - self.down

    @property
    def is_extra(self) -> bool:
        return isinstance(self.member, Extra)

    @property
    def is_ally(self) -> bool:
        return isinstance(self.member, Named) and self.member.ally

    @property
    def is_adversary(self) -> bool:
        return isinstance(self.member, Named) and not self.member.ally


class FistfulSetting(Setting[Character]):
    decks = tuple(DECKS)

    cast: tuple[Member, ...] = ()
