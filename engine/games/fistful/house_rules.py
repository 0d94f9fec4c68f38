"""The two places where a table must choose how to read the rules."""

from typing import Annotated, Literal

from engine.core.house_rules import HouseRules, Switch

Trumps = Literal["examples", "rule"]

_TRUMPS = Switch(
    "Trumps",
    "F23",
    {
        "examples": "A hand in the showdown’s suit is lifted two steps; in its colour, one.",
        "rule": "A hand in the showdown’s suit is lifted one step; colour only breaks ties.",
    },
)
_OUTBID = Switch(
    "When the Dealer is outbid",
    "F26",
    {
        "player": "The player chooses whether the Dealer folds, so a taller stack can buy a scene.",
        "dealer": "The Dealer chooses, and so may call a bluff.",
    },
)


class FistfulRules(HouseRules):
    trumps: Annotated[Trumps, _TRUMPS] = "examples"
    outbid_choice: Annotated[Literal["player", "dealer"], _OUTBID] = "player"
