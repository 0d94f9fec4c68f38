"""Kinds of chip, and the names of the purses that hold them."""

from enum import StrEnum

BANK = "bank"
POT = "pot"


class Chip(StrEnum):
    REAL = "real"
    VIRTUAL = "virtual"
    GOLD = "gold"
    BLACK = "black"
