"""Suits, cards and the notation that names them."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic_core import CoreSchema


class Suit(StrEnum):
    """The four suits. Other decks rename them; the rules do not."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"

    @property
    def letter(self) -> str:
        return self[0].upper()

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}[self.letter]

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)

    @property
    def partner(self) -> Suit:
        """The other suit of the same colour."""
        return _PARTNERS[self]


_PARTNERS = {a: b for a in Suit for b in Suit if a is not b and a.is_red == b.is_red}
_SUIT_MARKS = {mark: suit for suit in Suit for mark in (suit.letter, suit.symbol)}
_NOTATION = re.compile(r"(?P<joker>JK[2-4]?)|(?P<rank>10|[1-9TJNQKA])(?P<suit>[SHDC♠♥♦♣])")


SUITS = (Suit.SPADES, Suit.CLUBS, Suit.HEARTS, Suit.DIAMONDS)
"""With each colour's pair together."""


@dataclass(frozen=True, slots=True)
class Card:
    """A face, not a particular piece of pasteboard: two copies of a card are equal.

    A joker has no suit, and its rank (``JK``, ``JK2``…) only chooses its picture.
    """

    rank: str
    suit: Suit | None = None

    @property
    def is_joker(self) -> bool:
        return self.suit is None

    def __str__(self) -> str:
        return self.rank + self.suit.letter if self.suit else self.rank

    def __repr__(self) -> str:
        return f"<{self}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        # Late, so that the library can draw cards without it.
        from pydantic_core import core_schema

        written = core_schema.no_info_after_validator_function(_parse, core_schema.str_schema())
        return core_schema.json_or_python_schema(
            json_schema=written,
            python_schema=core_schema.no_info_before_validator_function(str, written),
            serialization=core_schema.to_string_ser_schema(when_used="always"),
        )


@lru_cache(maxsize=512)
def _parse(word: str) -> Card:
    # U+FE0F is what phones add to draw a suit as an emoji.
    match = _NOTATION.fullmatch(word.upper().replace("\ufe0f", ""))
    if match is None:
        raise ValueError(f"“{word[:20]}” is not a card: write a rank and a suit, like 10H, or JK")
    if match["joker"]:
        return Card(match["joker"])
    return Card(match["rank"].replace("T", "10"), _SUIT_MARKS[match["suit"]])


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards separated by spaces or commas. ``JK`` is a joker.

    >>> parse_cards("AS 10h TD q♣ JK")
    (<AS>, <10H>, <10D>, <QC>, <JK>)
    """
    return tuple(_parse(word) for word in text.replace(",", " ").split())
