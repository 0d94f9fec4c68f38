"""The four places where a table must choose how to read the rules."""

from typing import Annotated, Literal

from engine.core.house_rules import HouseRules, Switch

HighCard = Literal["poker", "literal"]

_BOARD = Switch(
    "The board",
    "D6",
    {
        "shared": "The Dealer’s hand uses the board too.",
        "player": "Only the players use the board, which makes every challenge easier.",
    },
)
_LONG_SHOT = Switch(
    "Long shot",
    "D6",
    {
        "off": "An unskilled player has the board alone.",
        "on": "An unskilled player gets one blind card from the deck.",
    },
)
_HIGH_CARD = Switch(
    "Hands of one kind",
    "D8",
    {
        "poker": "Larger groups are compared first and kickers last, so Q-Q-J beats 2-2-K.",
        "literal": "Cards are compared by rank alone, so 2-2-K beats Q-Q-J.",
    },
)
_CHIPS_FROM = Switch(
    "Strong and weak cards",
    "D13",
    {
        "played": "Only the cards that a player plays bring gold or a complication.",
        "all": "Cards on the board bring gold or a complication too.",
    },
)


class DrawRules(HouseRules):
    board: Annotated[Literal["shared", "player"], _BOARD] = "shared"
    long_shot: Annotated[Literal["off", "on"], _LONG_SHOT] = "off"
    high_card: Annotated[HighCard, _HIGH_CARD] = "poker"
    chips_from: Annotated[Literal["played", "all"], _CHIPS_FROM] = "played"
