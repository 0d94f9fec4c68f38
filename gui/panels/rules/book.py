"""A game's rules as players read them, from ``assets/rules``, in one campaign's words."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from string import Template

from engine.core.cards import Card, Suit, parse_cards
from engine.core.decks import DECKS, MAHJONGG, STANDARD, Deck, DeckName
from engine.core.model import Frozen
from engine.resources import ASSETS

SOURCES = {"author": "Author’s rule", "later": "Author’s later posts", "ruling": "Our ruling"}

_PIECE = re.compile(r"(?<!52 )(?<!high )(?<![Cc]ourt )(?<!Tarot )\bcard(?=s?\b)")
"""The word where it means a piece of whichever deck is in use."""


class Example(Frozen):
    cards: str
    caption: str
    tiles: str = ""
    """Tiles of the same worth, as Mahjongg's ranks differ."""
    deck: DeckName | None = None
    """For a rule that is about one deck, whichever the campaign has."""

    def drawn_from(self, deck: Deck) -> tuple[Deck, tuple[Card, ...]]:
        deck = DECKS[self.deck] if self.deck else deck
        cards = parse_cards(self.tiles if self.tiles and deck is MAHJONGG else self.cards)
        return (deck if set(cards) <= set(deck.pack) else STANDARD), cards


class Rule(Frozen):
    """In any text, ``$Spades`` is the deck's name for that suit, and ``$spades`` its meaning."""

    number: str
    title: str
    author: str = ""
    later: str = ""
    ruling: str = ""
    examples: tuple[Example, ...] = ()

    def passages(self) -> Iterator[tuple[str, str]]:
        """Each text that it has, after the name of its source."""
        return ((source, text) for source in SOURCES if (text := getattr(self, source)))


class Book(Frozen):
    opening: tuple[str, ...] = ()
    """How a challenge goes."""
    topics: dict[str, tuple[Rule, ...]] = {}

    @property
    def rules(self) -> dict[str, Rule]:
        return {rule.number: rule for rules in self.topics.values() for rule in rules}


@cache
def book(game: str) -> Book:
    """It is empty for a game that has written none."""
    path = ASSETS / "rules" / f"{game}.toml"
    return Book.model_validate(tomllib.loads(path.read_text("utf-8"))) if path.exists() else Book()


def worded(text: str, deck: Deck, meanings: Mapping[Suit, str]) -> str:
    names = {suit.title(): name for suit, name in deck.suit_names.items()}
    text = _PIECE.sub(deck.noun, text)
    return Template(text).substitute(names | {suit.value: meanings[suit] for suit in Suit})
