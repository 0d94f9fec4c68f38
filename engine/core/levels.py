"""How well the automated Dealer plays."""

from enum import StrEnum


class Level(StrEnum):
    GREENHORN = "greenhorn"
    REGULAR = "regular"
    CARDSHARP = "cardsharp"
