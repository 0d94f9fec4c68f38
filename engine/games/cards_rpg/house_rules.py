"""The three switches (C2, C3, C5)."""

from collections.abc import Mapping
from typing import Annotated, Literal

from engine.core.cards import Suit
from engine.core.house_rules import HouseRules, Switch

ELEMENTS: Mapping[Suit, str] = {
    Suit.CLUBS: "Earth",
    Suit.SPADES: "Air",
    Suit.DIAMONDS: "Fire",
    Suit.HEARTS: "Water",
}

_HAND_SIZE = Switch(
    "Hand size",
    "C2",
    {
        7: "Everyone holds seven cards, as in the author’s first example.",
        5: "Everyone holds five cards, as in the author’s later posts.",
    },
)
_SUITS = Switch(
    "What the suits mean",
    "C3",
    {
        "actions": "The suits are kinds of action: force, finesse, smarts and fortitude.",
        "elements": "The suits are Earth, Air, Fire and Water, literally or figuratively.",
    },
)
_CLASS_KNACK = Switch(
    "Class knack",
    "C5",
    {
        "off": "A class is only a way to play the part.",
        "on": "Each card played for an action in the class’s suit counts 1 more.",
    },
)


class CardsRules(HouseRules):
    hand_size: Annotated[Literal[7, 5], _HAND_SIZE] = 7
    suits: Annotated[Literal["actions", "elements"], _SUITS] = "actions"
    class_knack: Annotated[Literal["off", "on"], _CLASS_KNACK] = "off"
