"""The decks, as data. No rule asks which deck it is playing with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from engine.core.cards import Card, Suit

DeckName = Literal["standard", "tarot", "mahjongg"]


@dataclass(frozen=True, eq=False)
class Deck:
    """What one pack holds, and what its cards are called."""

    name: DeckName
    values: Mapping[str, int]
    """Every rank from lowest to highest, with what it counts for in a total."""
    suit_names: Mapping[Suit, str]
    jokers: Mapping[str, str]
    """Each joker's rank and name."""
    wheel: bool = True
    """Whether the top rank may also start the lowest straight."""
    copies: int = 1
    players_per_pack: int | None = 5
    rank_names: Mapping[str, str] = field(default_factory=dict)
    named_suits: Mapping[Suit, Mapping[str, str]] = field(default_factory=dict)
    """Suits that hold only these ranks, each under a name of its own."""
    symbols: bool = False
    """Whether cards are written short, as in ``9♥``."""
    omens: tuple[str, ...] = ()
    noun: str = "card"
    """What players call one of its pieces."""

    @cached_property
    def ranks(self) -> tuple[str, ...]:
        return tuple(self.values)

    @cached_property
    def order(self) -> Mapping[str, int]:
        """Each rank's place, counted from 1 for the lowest."""
        return {rank: place for place, rank in enumerate(self.ranks, 1)}

    @cached_property
    def faces(self) -> tuple[Card, ...]:
        """One of every suited card."""
        return tuple(
            Card(rank, suit) for suit in Suit for rank in self.named_suits.get(suit, self.values)
        )

    @cached_property
    def pack(self) -> tuple[Card, ...]:
        return self.faces * self.copies + tuple(Card(rank) for rank in self.jokers)

    def label(self, card: Card) -> str:
        """The card as the journal writes it."""
        if card.suit and self.symbols:
            return card.rank + card.suit.symbol
        return self.spoken(card)

    def labels(self, cards: Iterable[Card]) -> str:
        return (" " if self.symbols else ", ").join(map(self.label, cards))

    def spoken(self, card: Card) -> str:
        """The card's name in full."""
        if card.suit is None:
            return self.jokers[card.rank]
        if card.suit in self.named_suits:
            return self.named_suits[card.suit][card.rank]
        return f"{self.rank_names.get(card.rank, card.rank)} of {self.suit_names[card.suit]}"

    def suit_label(self, suit: Suit) -> str:
        return suit.symbol if self.symbols else self.suit_names[suit]

    def meaning(self, suit: Suit, meanings: Mapping[Suit, str]) -> str:
        """A suit with what it stands for.

        >>> [deck.meaning(Suit.CLUBS, {Suit.CLUBS: "Grace"}) for deck in (STANDARD, MAHJONGG)]
        ['♣ Grace', 'Grace in Bamboo']
        """
        label, meaning = self.suit_label(suit), meanings[suit]
        return f"{label} {meaning}" if self.symbols else f"{meaning} in {label}"

    def under(self, suit: Suit, text: str) -> str:
        """A line that belongs to a suit.

        >>> STANDARD.under(Suit.HEARTS, "charm"), TAROT.under(Suit.HEARTS, "charm")
        ('♥ charm', 'Cups: charm')
        """
        return f"{self.suit_label(suit)}{'' if self.symbols else ':'} {text}"


_PIPS = {str(number): number for number in range(2, 11)}

STANDARD = Deck(
    name="standard",
    values=_PIPS | {"J": 10, "Q": 10, "K": 10, "A": 11},
    suit_names={suit: suit.title() for suit in Suit},
    jokers={"JK": "Joker", "JK2": "Joker"},
    rank_names={"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"},
    symbols=True,
)

TAROT = Deck(
    name="tarot",
    values=_PIPS | {"J": 10, "N": 10, "Q": 10, "K": 10, "A": 11},
    suit_names={
        Suit.SPADES: "Swords",
        Suit.HEARTS: "Cups",
        Suit.DIAMONDS: "Coins",
        Suit.CLUBS: "Wands",
    },
    jokers={"JK": "The Fool", "JK2": "The Magician"},
    rank_names={"J": "Page", "N": "Knight", "Q": "Queen", "K": "King", "A": "Ace"},
    omens=(
        "The High Priestess", "The Empress", "The Emperor", "The Hierophant", "The Lovers",
        "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice",
        "The Hanged Man", "Death", "Temperance", "The Devil", "The Tower",
        "The Star", "The Moon", "The Sun", "Judgement", "The World",
    ),
)  # fmt: skip

MAHJONGG = Deck(
    name="mahjongg",
    values={str(number): number + 2 for number in range(1, 10)},
    suit_names={
        Suit.SPADES: "Characters",
        Suit.HEARTS: "Circles",
        Suit.DIAMONDS: "Honours",
        Suit.CLUBS: "Bamboo",
    },
    jokers={"JK": "Plum", "JK2": "Orchid", "JK3": "Chrysanthemum", "JK4": "Bamboo flower"},
    wheel=False,
    copies=4,
    players_per_pack=None,
    named_suits={
        Suit.DIAMONDS: {
            "2": "East Wind",
            "3": "South Wind",
            "4": "West Wind",
            "5": "North Wind",
            "7": "White Dragon",
            "8": "Green Dragon",
            "9": "Red Dragon",
        }
    },
    omens=("Spring", "Summer", "Autumn", "Winter"),
    noun="tile",
)

DECKS: Mapping[DeckName, Deck] = {deck.name: deck for deck in (STANDARD, TAROT, MAHJONGG)}
