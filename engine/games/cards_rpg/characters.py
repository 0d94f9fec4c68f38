"""Characters and foes (C5, C15, C16)."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from engine.content.settings import Setting
from engine.core.cards import Suit
from engine.core.decks import STANDARD, Deck
from engine.core.model import Frozen, Line, Model, Name
from engine.core.portrait import Portrait
from engine.core.seats import Sheet
from engine.games.cards_rpg.house_rules import ELEMENTS

MOST_HIT_POINTS = 999

Rating = Annotated[int, Field(ge=0, le=20)]


class Calling(StrEnum):
    """A character’s class, by a name that Python leaves free."""

    WARRIOR = "warrior"
    ROGUE = "rogue"
    MAGE = "mage"
    PRIEST = "priest"

    @property
    def suit(self) -> Suit:
        return _KNACKS[self]


_KNACKS = dict(zip(Calling, (Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS), strict=True))


class Condition(StrEnum):
    STANDING = "standing"
    DISABLED = "disabled"
    DEAD = "dead"
    DOWN = "down"
    """A foe with no hit points."""


class Character(Sheet):
    calling: Calling = Calling.WARRIOR
    description: Line = ""

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        calling = deck.under(self.calling.suit, self.calling.title())
        return (calling, self.description) if self.description else (calling,)


class _Foe(Frozen):
    name: Name
    portrait: Portrait | None = None
    hit_points: Annotated[int, Field(ge=1, le=MOST_HIT_POINTS)]
    description: Line = ""


class Rated(_Foe):
    """A foe with fixed values, who needs no cards."""

    kind: Literal["rated"] = "rated"
    attack: Rating
    defence: Rating

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        ratings = f"Attack {self.attack}, defence {self.defence}"
        return (ratings, self.description) if self.description else (ratings,)


class CardPlaying(_Foe):
    """A foe who plays from the GM’s hand."""

    kind: Literal["card-playing"] = "card-playing"
    attacks_with: Suit = Suit.CLUBS

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        way = f"Plays the GM’s cards, attacking with {deck.suit_label(self.attacks_with)}"
        return (way, self.description) if self.description else (way,)


Foe = Annotated[Rated | CardPlaying, Field(discriminator="kind")]


class OnStage(Model):
    """A foe who has been brought in."""

    member: Foe
    left: NonNegativeInt
    """Hit points."""


class CardsSetting(Setting[Character]):
    cast: tuple[Foe, ...] = ()

    @property
    def meanings(self) -> Mapping[Suit, str]:
        return ELEMENTS if self.house_rules.get("suits") == "elements" else self.suits
