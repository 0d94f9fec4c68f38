"""Poker hands of any size, with low Aces and jokers (D7, D8)."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from engine.core.cards import Card, Suit
from engine.core.decks import STANDARD
from engine.core.poker import COMMON_LADDER, Kind, runs
from engine.games.draw.house_rules import HighCard

LADDER = (*COMMON_LADDER, Kind.FIVE_OF_A_KIND)
RANKS = ("A", *STANDARD.ranks[:-1])
ORDER = {rank: place for place, rank in enumerate(RANKS, 1)}

_STEPS = {kind: step for step, kind in enumerate(LADDER)}
_HIGH_TO_LOW = range(len(RANKS), 0, -1)
_STRAIGHTS = {frozenset(run): run for run in reversed(runs(_HIGH_TO_LOW[::-1]))}
_OF_A_KIND = (
    Kind.HIGH_CARD, Kind.PAIR, Kind.THREE_OF_A_KIND, Kind.FOUR_OF_A_KIND, Kind.FIVE_OF_A_KIND
)  # fmt: skip

Strength = tuple[int, tuple[int, ...]]
"""A rung of the ladder, then the places of up to five ranks in the order they are compared."""


@dataclass(frozen=True, order=True)
class Hand:
    """Up to five cards. Hands compare by strength alone."""

    step: int
    places: tuple[int, ...]
    """Each card's rank from 1 for an Ace, with a joker as what it stands for."""
    cards: tuple[Card, ...] = field(compare=False)
    """In the same order."""

    @property
    def kind(self) -> Kind:
        return LADDER[self.step]

    def __str__(self) -> str:
        """
        >>> from engine import parse_cards
        >>> str(best_hand(parse_cards("9C 4S JK 4D 9D")))
        'a full house (9-9-9-4-4)'
        """
        ranks = "-".join(RANKS[place - 1] for place in self.places)
        return f"{self.kind.with_article} ({ranks})" if self.cards else "no cards"


def best_hand(cards: Iterable[Card], *, high_card: HighCard = "poker") -> Hand:
    """The best five of the cards, or all of them if there are fewer.

    >>> from engine import parse_cards
    >>> best_hand(parse_cards("7H 7D 7S 7C JK 2D")).kind.name
    'FIVE_OF_A_KIND'
    """
    held = tuple(cards)
    if strange := [card for card in held if card.suit and card.rank not in ORDER]:
        raise ValueError(f"{strange[0]} is not in the standard deck.")
    return next(best_fives(held, high_card))


def best_fives(cards: Sequence[Card], high_card: HighCard) -> Iterator[Hand]:
    """Every way to make the best hand. They differ only in their suits and jokers."""
    best = strength(cards, high_card)
    step, places = best
    useful = [card for card in cards if card.is_joker or ORDER[card.rank] in places]
    for five in combinations(useful, len(places)):
        if strength(five, high_card) == best:
            yield Hand(step, places, _in_order(five, places))


def _in_order(five: Sequence[Card], places: Sequence[int]) -> tuple[Card, ...]:
    left, ordered = sorted(five, key=lambda card: card.is_joker), []
    for place in places:
        ordered.append(next(c for c in left if c.is_joker or ORDER[c.rank] == place))
        left.remove(ordered[-1])
    return tuple(ordered)


def strength(cards: Iterable[Card], high_card: HighCard = "poker") -> Strength:
    """How good the best five are, without finding which cards they are."""
    counts: dict[int, int] = {}
    suits: dict[Suit, set[int]] = {}
    jokers = 0
    for card in cards:
        if card.suit is None:
            jokers += 1
        else:
            place = ORDER[card.rank]
            counts[place] = counts.get(place, 0) + 1
            suits.setdefault(card.suit, set()).add(place)

    best = _matched(counts, jokers)
    if run := _straight(counts.keys(), jokers):
        best = max(best, (_STEPS[Kind.STRAIGHT], run))
    for suited in suits.values():
        if len(suited) + jokers >= 5:
            best = max(best, _flush(suited, jokers))
    step, places = best
    return (step, tuple(sorted(places, reverse=True))) if high_card == "literal" else best


def _matched(counts: dict[int, int], jokers: int) -> Strength:
    """The best that matching ranks can do. Jokers always do most by joining the largest group."""
    if not counts and not jokers:
        return 0, ()
    groups = [(min(5, count + jokers), place) for place, count in counts.items()]
    size, lead = max(groups, default=(min(5, jokers), len(RANKS)))
    kind, places = _OF_A_KIND[size - 1], [lead] * size
    others = sorted(counts.keys() - {lead}, reverse=True)
    if size in (2, 3) and (pair := next((p for p in others if counts[p] > 1), None)):
        kind = Kind.FULL_HOUSE if size == 3 else Kind.TWO_PAIR
        places += [pair, pair]
        others.remove(pair)
    return _STEPS[kind], (*places, *others)[:5]


def _straight(places: Collection[int], jokers: int) -> tuple[int, ...] | None:
    if len(places) + jokers >= 5:
        for needed, run in _STRAIGHTS.items():
            if len(needed.difference(places)) <= jokers:
                return run
    return None


def _flush(suited: set[int], jokers: int) -> Strength:
    if run := _straight(suited, jokers):
        return _STEPS[Kind.STRAIGHT_FLUSH], run
    wild = [place for place in _HIGH_TO_LOW if place not in suited][:jokers]
    return _STEPS[Kind.FLUSH], tuple(sorted([*suited, *wild], reverse=True)[:5])
