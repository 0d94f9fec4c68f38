"""Many poker hands at once, for odds. It agrees with ``best_hand``, which is the rule.

A set of ranks is a bit mask. For each kind of hand and each fit, the best hand that the cards of
that fit can make is scored, and the highest score is kept. From seven cards that is safe: where
kickers would turn a hand into something weaker, the cards also hold something stronger.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from engine.core.cards import Card, Suit
from engine.core.decks import STANDARD, Deck
from engine.core.poker import Kind
from engine.games.fistful.hands import LADDER, LIFTS, Fit, Hand, straights
from engine.games.fistful.house_rules import Trumps
from engine.games.fistful.scoring import SPECIALITY_BONUS

Codes = NDArray[np.uint64]
"""A card is one bit, in a lane of 16 for its suit. A joker is 0."""
Masks = NDArray[np.uint16]
Strengths = NDArray[np.int32]
"""From the top: step, fit, the first card's value, and the five ranks at four bits each."""

_STEP, _FIT, _VALUE, _FIRST = 26, 24, 20, 16
LOWEST_PAIR = 1 << _STEP
_LANES = {suit: 16 * number for number, suit in enumerate(Suit)}


def encode(cards: Iterable[Card], deck: Deck = STANDARD) -> Codes:
    codes = [1 << _LANES[c.suit] + deck.order[c.rank] - 1 if c.suit else 0 for c in cards]
    return np.array(codes, np.uint64)


def strength_of(hand: Hand) -> int:
    """A hand on the scale of :func:`strengths`."""
    ranks = _packed(rank for _, rank in hand.card_by_card)
    return hand.step << _STEP | hand.fit << _FIT | hand.card_by_card[0][0] << _VALUE | ranks


def strengths(
    hands: Codes,
    suit: Suit | None = None,
    speciality: bool = False,
    *,
    trumps: Trumps = "examples",
    deck: Deck = STANDARD,
    packs: int = 1,
) -> Strengths:
    """A number for each row of seven or more cards, which compares as its best five do."""
    if hands.shape[1] < 7:
        raise ValueError(f"Each hand needs seven cards or more, not {hands.shape[1]}.")
    columns = np.ascontiguousarray(hands.T)
    jokers = (columns == 0).sum(axis=0, dtype=np.uint8)
    best = np.zeros(len(hands), np.int32)
    for count in np.flatnonzero(np.bincount(jokers)):
        rows = np.flatnonzero(jokers == count)
        batch = _Batch(columns.take(rows, axis=1), int(count), deck, deck.copies * packs)
        best[rows] = batch.best(suit, LIFTS[trumps])
    values = np.array([0, *deck.values.values()], np.int32) + SPECIALITY_BONUS * speciality
    return best | values.take(best >> _FIRST & 0xF) << _VALUE


@dataclass(frozen=True)
class _Pool:
    """The cards of one or more suits."""

    held: list[Masks]
    """At index n, the ranks held more than n times."""
    room: tuple[int, ...]
    """How many of each rank the deck has."""

    def __add__(self, other: _Pool) -> _Pool:
        held = []
        for n in range(min(5, len(self.held) + len(other.held))):
            alone = [pool.held[n] for pool in (self, other) if n < len(pool.held)]
            together = [
                mine & other.held[n - 1 - m]
                for m, mine in enumerate(self.held)
                if 0 <= n - 1 - m < len(other.held)
            ]
            held.append(reduce(or_, alone + together))
        return _Pool(held, tuple(a + b for a, b in zip(self.room, other.room, strict=True)))

    def at_least(self, count: int) -> Masks:
        if 0 < count <= len(self.held):
            return self.held[count - 1]
        return np.full_like(self.held[0], 0 if count > 0 else 0xFFFF)

    def room_for(self, count: int) -> int:
        return _room_for(self.room, count)

    def groups(self, size: int, jokers: int) -> Masks:
        """The ranks of which that many jokers can make up a group."""
        return self.at_least(size - jokers) & np.uint16(self.room_for(size))


class _Batch:
    """Hands that hold the same number of jokers. Ranks are 0 where a hand cannot be made."""

    def __init__(self, columns: Codes, jokers: int, deck: Deck, copies: int) -> None:
        self.jokers, self.deck = jokers, deck
        held = [np.zeros_like(columns[0]) for _ in range(min(5, copies))]
        for card in columns:
            for n in reversed(range(1, len(held))):
                held[n] |= held[n - 1] & card
            held[0] |= card
        self.suits = {
            suit: _Pool([(n >> lane).astype(np.uint16) for n in held], _room(deck, suit, copies))
            for suit, lane in _LANES.items()
        }
        self.red = self.suits[Suit.HEARTS] + self.suits[Suit.DIAMONDS]
        self.black = self.suits[Suit.SPADES] + self.suits[Suit.CLUBS]
        self.all = self.red + self.black

    def best(self, suit: Suit | None, lifts: dict[Fit, int]) -> Strengths:
        def scored(kind: Kind, fit: Fit, ranks: Strengths) -> Strengths:
            rung = (LADDER.index(kind) + lifts[fit]) << _STEP | fit << _FIT
            return (ranks | rung) * (ranks > 0)

        pools, fits = {Fit.NONE: self.all}, {}
        if suit:
            pools |= {Fit.COLOUR: self.red if suit.is_red else self.black}
            pools |= {Fit.SUIT: self.suits[suit]}
            fits = {suit: Fit.SUIT, suit.partner: Fit.COLOUR}
        best = _top_five(self.all.held[0])
        for fit, pool in pools.items():
            for kind, ranks in self._unsuited(pool):
                np.maximum(best, scored(kind, fit, ranks), out=best)
        for each, pool in self.suits.items():
            rows = np.flatnonzero(sum(map(np.bitwise_count, pool.held)) >= 5 - self.jokers)
            suited = self._suited(_Pool([held[rows] for held in pool.held], pool.room))
            scores = (scored(kind, fits.get(each, Fit.NONE), ranks) for kind, ranks in suited)
            best[rows] = reduce(np.maximum, scores, best[rows])
        return best

    def _unsuited(self, pool: _Pool) -> Iterator[tuple[Kind, Strengths]]:
        yield Kind.STRAIGHT, self._straight(pool)
        for kind, size in ((Kind.PAIR, 2), (Kind.THREE_OF_A_KIND, 3), (Kind.FOUR_OF_A_KIND, 4)):
            if pool.room_for(size):
                rank = _highest(pool.groups(size, self.jokers))
                kickers = _top_five(self._kickers(pool, _bit(rank), size)) >> 4 * size
                yield kind, (rank * _ONES[size] | kickers) * (rank > 0)
        for kind, size in ((Kind.TWO_PAIR, 2), (Kind.FULL_HOUSE, 3)):
            for spent in range(self.jokers + 1) if pool.room_for(size) else ():
                first = _highest(pool.groups(size, spent))
                second = _highest(pool.groups(2, self.jokers - spent) & ~_bit(first))
                if kind is Kind.FULL_HOUSE:
                    ranks = first * 0x11100 | second * 0x11
                else:
                    kicker = _highest(self.all.held[0] & ~(_bit(first) | _bit(second)))
                    high, low = np.maximum(first, second), np.minimum(first, second)
                    ranks = high * 0x11000 | low * 0x110 | kicker
                yield kind, ranks * (first * second > 0)

    def _kickers(self, pool: _Pool, group: Masks, size: int) -> Masks:
        others = self.all.held[0] & ~group
        if size < 4:
            return others  # A spare card of the rank, or a spare joker, makes a better kind.
        fifth = self.all.groups(5, self.jokers) & group
        if not self.jokers:
            return others | fifth
        has_spare_joker = (pool.at_least(5 - self.jokers) & group) > 0
        others[has_spare_joker] = ~group[has_spare_joker] & self.all.room_for(1)
        return others | fifth

    def _suited(self, pool: _Pool) -> Iterator[tuple[Kind, Strengths]]:
        straight = self._straight(pool)
        yield Kind.STRAIGHT_FLUSH, straight
        yield Kind.ROYAL_FLUSH, straight * (straight >> _FIRST == len(pool.room))
        # Row by row from the top rank down, how many cards the flush has with its jokers.
        places = np.arange(len(pool.room), dtype=np.uint16)[::-1, None]
        natural = np.cumsum(sum(held >> places & 1 for held in pool.held), axis=0, dtype=np.int32)
        so_far = np.minimum(natural + self.jokers, np.cumsum(pool.room[::-1])[:, None])
        # A card's rank is the number of rows that count it.
        yield Kind.FLUSH, _ONES.take(so_far, mode="clip").sum(axis=0, dtype=np.int32)

    def _straight(self, pool: _Pool) -> Strengths:
        return _straights(self.deck, pool.room_for(1), self.jokers).take(pool.held[0])


def _packed(ranks: Iterable[int]) -> int:
    return sum(rank << _FIRST - 4 * place for place, rank in enumerate(ranks))


@cache
def _room(deck: Deck, suit: Suit, copies: int) -> tuple[int, ...]:
    return tuple(copies * (Card(rank, suit) in deck.faces) for rank in deck.ranks)


@cache
def _room_for(room: tuple[int, ...], count: int) -> int:
    return sum(1 << place for place, copies in enumerate(room) if copies >= count)


_EVERY_MASK = np.arange(1 << 15, dtype=np.uint16)
_ONES = np.array([_packed([1] * cards) for cards in range(6)], np.int32)
_BITS = np.array([0, *(1 << place for place in range(15))], np.uint16)


@cache
def _top_fives() -> Strengths:
    table = np.zeros(len(_EVERY_MASK), np.int32)
    for rank, bit in enumerate(map(int, _BITS[1:]), 1):
        table[bit : 2 * bit] = rank << _FIRST | table[:bit] >> 4
    return table


@cache
def _straights(deck: Deck, available: int, jokers: int) -> Strengths:
    """For each set of ranks, the best straight that the jokers can complete."""
    table = np.zeros(len(_EVERY_MASK), np.int32)
    for top, *rest in straights(deck).values():
        run = sum(1 << rank - 1 for rank in (top, *rest))
        if run & available == run:
            is_made = np.bitwise_count(_EVERY_MASK & run) + jokers >= 5
            table[is_made] = _packed(range(top, top - 5, -1))
    return table


def _top_five(masks: Masks) -> Strengths:
    return _top_fives().take(masks)


def _highest(masks: Masks) -> Strengths:
    return _top_five(masks) >> _FIRST


def _bit(ranks: Strengths) -> Masks:
    return _BITS.take(ranks)
