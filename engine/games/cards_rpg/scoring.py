"""How many cards an action takes, and what they are worth (C4, C5, C9 to C11, C13, C14)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from engine.core.cards import Card, Suit
from engine.core.decks import STANDARD, Deck
from engine.text.prose import counted, listed

OUT_OF_SUIT = "out of suit"
_ONE_SUIT = "The cards of one action must share a suit."


def worth(card: Card, deck: Deck = STANDARD) -> int:
    """Ranks count up from 2, so that an Ace is 14. A joker equals the top rank."""
    return 1 + (len(deck.ranks) if card.is_joker else deck.order[card.rank])


def value_against(worths: Sequence[int], target: int) -> int:
    """The highest if all reach the target, and otherwise the highest that fell short."""
    return max([each for each in worths if each < target] or worths, default=0)


def card_value(cards: Iterable[Card], target: int) -> int:
    """What cards of one suit score against a target. Playing nothing scores 0.

    >>> from engine import parse_cards
    >>> [card_value(parse_cards(cards), 7) for cards in ("8C 9C", "6C 2C", "8C 2C", "")]
    [9, 6, 2, 0]
    """
    cards = tuple(cards)
    if len(_suits_of(cards)) > 1:
        raise ValueError(_ONE_SUIT)
    return value_against([worth(card) for card in cards], target)


def damage(attack: Sequence[int], defence: int) -> int:
    """What an attack of cards with these worths does against a defence’s value.

    >>> damage([9], 5), damage([9, 6], 5), damage([9, 4], 5)
    (4, 4, 0)
    """
    return max(attack) - defence if attack and min(attack) >= defence else 0


def threat(attack: Sequence[int]) -> str:
    """An attack as its defender needs it said. A Difficult one has a weak card (C14).

    >>> threat([11, 6])
    '7 or more stops it; anything lower takes damage from 11'
    """
    value, stopped_by = max(attack), min(attack) + 1
    if stopped_by >= value:
        return f"{value} or more stops it"
    return f"{stopped_by} or more stops it; anything lower takes damage from {value}"


def _suits_of(cards: Iterable[Card]) -> set[Suit]:
    return {card.suit for card in cards if card.suit}


@dataclass(frozen=True, slots=True)
class Reckoning:
    """Some cards, weighed for an action. Previews and verdicts are both made of this."""

    cards: tuple[Card, ...]
    needed: int
    factors: tuple[str, ...]
    """Why more than one card is needed: each calls for one."""
    worths: tuple[int, ...]
    working: str
    """The cards and their bonuses in writing."""
    fault: str | None
    """Why they cannot be played, if so."""
    value: int | None
    """None while the cards cannot be played, or the target is hidden."""

    @property
    def demand(self) -> str:
        return _demand(self.factors)

    def __str__(self) -> str:
        if self.fault or not self.cards:
            return self.fault or self.demand
        is_plain = len(self.cards) == 1 and self.working[:-1] == str(self.value)  # As “9♣” is.
        if self.value is None or is_plain:
            return self.working
        # Several cards are not added up, so an equals sign would mislead.
        return f"{self.working}{', counting as' if self.cards[1:] else ' ='} {self.value}"


def _demand(factors: Sequence[str]) -> str:
    why = f": {listed(factors)}" if factors else ""
    return f"It takes {counted(1 + len(factors), 'card')}{why}."


@dataclass(frozen=True, slots=True)
class Terms:
    """The terms on which somebody attempts, attacks or defends."""

    suits: tuple[Suit, ...]
    target: int | None = None
    """None if hidden. An attack’s is 0, since it is answered as its highest card."""
    factors: tuple[str, ...] = ()
    knack: Suit | None = None
    modifier: int = 0
    deck: Deck = STANDARD

    def factors_in(self, suit: Suit) -> tuple[str, ...]:
        return self.factors if suit in self.suits else (*self.factors, OUT_OF_SUIT)

    def needed(self, suit: Suit) -> int:
        return 1 + len(self.factors_in(suit))

    def has_knack(self, suit: Suit) -> bool:
        """Cards out of suit serve whichever of the action’s suits does them most good."""
        return self.knack in self.suits and (suit is self.knack or suit not in self.suits)

    def worth(self, card: Card, suit: Suit) -> int:
        """What a card counts for when played among others of a suit."""
        return max(0, worth(card, self.deck) + self.has_knack(suit) + self.modifier)

    def reckon(self, cards: Iterable[Card]) -> Reckoning:
        cards = tuple(cards)
        suit = next((card.suit for card in cards if card.suit), self._best_suit)
        factors, needed = self.factors_in(suit), self.needed(suit)
        worths = tuple(self.worth(card, suit) for card in cards)
        fault = value = None
        if len(_suits_of(cards)) > 1:
            fault = _ONE_SUIT
        elif cards and len(cards) != needed:
            fault = _demand(factors)
        elif self.target is not None:
            value = value_against(worths, self.target)
        return Reckoning(cards, needed, factors, worths, self._working(cards, suit), fault, value)

    def plays(self, hand: Sequence[Card]) -> Iterator[tuple[Card, ...]]:
        """Every set of these cards that may be played."""
        for suit in Suit:
            fitting = [card for card in hand if card.suit in (suit, None)]
            for cards in combinations(fitting, self.needed(suit)):
                if suit is self._best_suit or _suits_of(cards):
                    yield cards

    @property
    def _best_suit(self) -> Suit:
        """What jokers on their own are played as."""
        return self.knack if self.knack in self.suits and self.knack else self.suits[0]

    def _working(self, cards: Sequence[Card], suit: Suit) -> str:
        if not cards:
            return "No card"
        parts = [self.deck.labels(cards)]
        if self.has_knack(suit):
            parts.append("+ 1 knack")
        if self.modifier:
            sign, why = ("+", "bonus") if self.modifier > 0 else ("−", "penalty")
            parts.append(f"{sign} {abs(self.modifier)} {why}")
        return " ".join([*parts, "each"] if parts[1:] and cards[1:] else parts)
