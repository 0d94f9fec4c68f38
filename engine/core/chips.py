"""Kinds of chip, and the two places besides a seat where they can be."""

from enum import StrEnum

BANK = "bank"
"""Has as many chips as are needed, so it is not counted."""
POT = "pot"


class Chip(StrEnum):
    REAL = "real"
    VIRTUAL = "virtual"
    GOLD = "gold"
    BLACK = "black"

    @property
    def noun(self) -> str:
        return "chip" if self is Chip.REAL else f"{self} chip"
