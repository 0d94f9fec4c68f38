"""Poker hands, with jokers and trumps (F22 to F24)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cache
from itertools import combinations, combinations_with_replacement

from engine.core.cards import Card, Suit
from engine.core.decks import STANDARD, Deck
from engine.core.poker import COMMON_LADDER, Kind, grouped, runs
from engine.games.fistful.house_rules import Trumps
from engine.games.fistful.scoring import SPECIALITY_BONUS

LADDER = (*COMMON_LADDER, Kind.ROYAL_FLUSH)

_SIGNIFICANT = {
    Kind.HIGH_CARD: 0,
    Kind.PAIR: 2,
    Kind.THREE_OF_A_KIND: 3,
    Kind.TWO_PAIR: 4,
    Kind.FOUR_OF_A_KIND: 4,
}


class Fit(IntEnum):
    NONE = 0
    COLOUR = 1
    SUIT = 2


LIFTS: dict[Trumps, dict[Fit, int]] = {
    "examples": {Fit.NONE: 0, Fit.COLOUR: 1, Fit.SUIT: 2},
    "rule": {Fit.NONE: 0, Fit.COLOUR: 0, Fit.SUIT: 1},
}


@dataclass(frozen=True, order=True)
class Hand:
    """Five cards. Hands compare by strength alone, in the order of these fields."""

    step: int
    """Its rung on the ladder, once lifted."""
    fit: Fit
    card_by_card: tuple[tuple[int, int], ...]
    """Each card's value and then its rank, larger groups first and kickers last."""
    kind: Kind = field(compare=False)
    """What it is before any lift."""
    faces: tuple[Card, ...] = field(compare=False)
    """The five in the order that they are compared, with jokers as what they stand for."""
    cards: tuple[Card, ...] = field(compare=False)
    """The same five as they are held."""

    @property
    def lift(self) -> int:
        return self.step - LADDER.index(self.kind)

    @property
    def lifted(self) -> str:
        """Where a lift has put it, in words."""
        if self.step >= len(LADDER):
            return "lifted above a royal flush"
        return f"lifted to {LADDER[self.step].with_article}"

    @property
    def significant(self) -> tuple[Card, ...]:
        """All but the kickers."""
        return self.cards[: _SIGNIFICANT.get(self.kind, 5)]

    def __str__(self) -> str:
        """Its name, and why it is worth more than its name.

        >>> from engine import parse_cards
        >>> str(best_hand(parse_cards("3H 3D 5S 8C 9C"), Suit.HEARTS))
        'a pair in the colour, lifted to two pair'
        """
        name = self.kind.with_article
        if self.fit:
            name += f" in the {self.fit.name.lower()}"
        return f"{name}, {self.lifted}" if self.lift else name


def best_hand(
    cards: Iterable[Card],
    suit: Suit | None = None,
    speciality: bool = False,
    *,
    trumps: Trumps = "examples",
    deck: Deck = STANDARD,
    packs: int = 1,
) -> Hand:
    """The best five of five or more cards, in a showdown of that suit.

    >>> from engine import parse_cards
    >>> best_hand(parse_cards("7H 7D 7S 7C JK")).kind.name
    'FOUR_OF_A_KIND'
    """
    held = tuple(cards)
    if len(held) < 5:
        raise ValueError(f"A poker hand takes five cards, not {len(held)}.")
    if strange := [card for card in held if card.suit and card.rank not in deck.values]:
        raise ValueError(f"{strange[0]} is not in the {deck.name} deck.")
    judge = _Judge(
        deck, deck.copies * packs, suit and Suit(suit), LIFTS[trumps], SPECIALITY_BONUS * speciality
    )
    return max(judge.best(five) for five in combinations(held, 5))


@cache
def straights(deck: Deck) -> dict[frozenset[int], tuple[int, ...]]:
    """Every straight, lowest first, from its top card down."""
    places = list(deck.order.values())
    line = [places[-1], *places] if deck.wheel else places
    return {frozenset(run): run for run in runs(line)}


@cache
def _faces(deck: Deck) -> frozenset[Card]:
    return frozenset(deck.faces)


@dataclass(frozen=True)
class _Judge:
    """The terms of one showdown."""

    deck: Deck
    copies: int
    suit: Suit | None
    lifts: dict[Fit, int]
    bonus: int

    def best(self, five: Sequence[Card]) -> Hand:
        natural = [card for card in five if not card.is_joker]
        jokers = [card for card in five if card.is_joker]
        if not jokers:
            return self.rate(five)
        hand = max(self.rate((*natural, *wild)) for wild in self._stand_ins(natural, len(jokers)))
        held = []
        for face in hand.faces:
            held.append(natural.pop(natural.index(face)) if face in natural else jokers.pop())
        return replace(hand, cards=tuple(held))

    def rate(self, five: Sequence[Card]) -> Hand:
        """Five cards with no joker among them."""
        order = self.deck.order
        kind, places = self._shape(five)
        faces = tuple(sorted(five, key=lambda c: (places.index(order[c.rank]), -self._fit(c))))
        fit = min(map(self._fit, faces[: _SIGNIFICANT.get(kind, 5)]), default=Fit.NONE)
        worth = [(self.deck.values[card.rank] + self.bonus, order[card.rank]) for card in faces]
        if kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH) and places[-1] > places[0]:
            worth[-1] = (1 + self.bonus, 0)  # The Ace of the lowest straight.
        return Hand(LADDER.index(kind) + self.lifts[fit], fit, tuple(worth), kind, faces, faces)

    def _shape(self, five: Sequence[Card]) -> tuple[Kind, tuple[int, ...]]:
        kind, places = grouped(self.deck.order[card.rank] for card in five)
        suited = all(card.suit is five[0].suit for card in five)
        if run := straights(self.deck).get(frozenset(places)):
            if not suited:
                return Kind.STRAIGHT, run
            return Kind.ROYAL_FLUSH if run[0] == len(self.deck.ranks) else Kind.STRAIGHT_FLUSH, run
        if kind is Kind.FIVE_OF_A_KIND:
            return Kind.FOUR_OF_A_KIND, places
        if suited and LADDER.index(kind) < LADDER.index(Kind.FLUSH):
            return Kind.FLUSH, tuple(sorted(places, reverse=True))
        return kind, places

    def _fit(self, card: Card) -> Fit:
        if self.suit is None:
            return Fit.NONE
        if card.suit is self.suit:
            return Fit.SUIT
        return Fit.COLOUR if card.suit is self.suit.partner else Fit.NONE

    def _stand_ins(self, natural: Sequence[Card], jokers: int) -> Iterator[list[Card]]:
        """The few things worth being: a joker matches a rank, fills a straight or is high."""
        held = {self.deck.order[card.rank] for card in natural}
        useful = held | set(list(self.deck.order.values())[-5:])
        choices = [*combinations_with_replacement(sorted(useful), jokers)]
        if len(held) == len(natural):
            choices += (tuple(run - held) for run in straights(self.deck) if held <= run)
        best_fit_first = [self.suit, self.suit.partner, *Suit] if self.suit else [*Suit]
        flush = [suit for suit in Suit if all(card.suit is suit for card in natural)]
        for places in choices:
            for suits in (best_fit_first, *([suit] for suit in flush)):
                if cards := self._spare_copies(places, suits, natural):
                    yield cards

    def _spare_copies(
        self, places: Iterable[int], suits: Sequence[Suit], natural: Sequence[Card]
    ) -> list[Card]:
        """A card of each rank, in the first suit of which the deck has a copy left."""
        taken, cards = Counter(natural), []
        for place in places:
            faces = (Card(self.deck.ranks[place - 1], suit) for suit in suits)
            spare = next(
                (f for f in faces if f in _faces(self.deck) and taken[f] < self.copies), None
            )
            if spare is None:
                return []
            taken[spare] += 1
            cards.append(spare)
        return cards
