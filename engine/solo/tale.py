"""How far the automated Dealer has got with an adventure. All of it is public."""

from enum import StrEnum


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
