"""What one card scores in a task (F9, F10, F14, F29)."""

from dataclasses import dataclass, replace

from engine.core.cards import Card, Suit
from engine.core.decks import STANDARD, Deck

SUIT_BONUS = 2
COLOUR_BONUS = 1
SPECIALITY_BONUS = 2

Strength = tuple[int, int]
"""A total, and then the rank that settles level totals."""

DIFFICULTIES = {5: "Easy", 7: "Average", 9: "Difficult", 10: "Very difficult", 12: "Amazing"}


@dataclass(frozen=True, slots=True)
class Score:
    """A total that can show its working.

    >>> from engine import parse_cards
    >>> str(score(*parse_cards("9H"), Suit.HEARTS, "shooting"))
    '9♥ + 2 suit + 2 shooting = 13'
    """

    card: Card
    deck: Deck
    bonuses: tuple[tuple[int, str], ...] = ()

    @property
    def _rank(self) -> str:
        return self.deck.ranks[-1] if self.card.is_joker else self.card.rank

    @property
    def total(self) -> int:
        return self.deck.values[self._rank] + sum(amount for amount, _ in self.bonuses)

    @property
    def strength(self) -> Strength:
        return self.total, self.deck.order[self._rank]

    def plus(self, amount: int, why: str | None) -> "Score":
        return replace(self, bonuses=(*self.bonuses, (amount, why))) if amount and why else self

    def __str__(self) -> str:
        value, text = self.deck.values[self._rank], self.deck.label(self.card)
        if str(value) != self.card.rank:
            text += f" {value}" if self.deck.symbols else f" ({value})"
        for amount, why in self.bonuses:
            text += f" {'+' if amount > 0 else '−'} {abs(amount)} {why}"
        return f"{text} = {self.total}" if self.bonuses else text


def score(card: Card, suit: Suit, speciality: str | None = None, deck: Deck = STANDARD) -> Score:
    """A card played by a character or a named adversary."""
    played = Score(card, deck)
    if card.is_joker or card.suit is suit:
        played = played.plus(SUIT_BONUS, "suit")
    elif card.suit is suit.partner:
        played = played.plus(COLOUR_BONUS, "colour")
    return played.plus(SPECIALITY_BONUS, speciality)


def extra_score(card: Card, in_high_suit: bool, speciality: str | None, deck: Deck) -> Score:
    """A card turned for an extra, whose own suit counts for nothing."""
    turned = Score(card, deck).plus(SUIT_BONUS if in_high_suit else 0, "high suit")
    return turned.plus(SPECIALITY_BONUS, speciality)


def task_total(card: Card, suit: Suit, speciality: bool = False, *, deck: Deck = STANDARD) -> int:
    """The total of one card in a task of that suit.

    >>> from engine import parse_cards
    >>> [task_total(card, Suit.HEARTS) for card in parse_cards("7H 7D 7S JK")]
    [9, 8, 7, 13]
    """
    return score(card, Suit(suit), "speciality" if speciality else None, deck).total
