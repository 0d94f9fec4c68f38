"""Those in a Struggle, played as ``tactics`` would play them, in many imagined deals at once.

An array has a row for each deal, and a card is its place in the pack. Importing this loads NumPy.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.core.cards import Suit
from engine.core.decks import Deck
from engine.core.levels import Level
from engine.games.cards_rpg.phases import Stance
from engine.games.cards_rpg.scoring import Terms, worth
from engine.games.cards_rpg.solo import prices

Numbers = NDArray[Any]
Strike = tuple[Numbers, Numbers]
"""The worths of an attack's weakest card and of its highest. Both are 0 if there is none."""

_BITS = {suit: 1 << number for number, suit in enumerate(Suit)}
_WILD = sum(_BITS.values())
_ANY_DEFENCE = np.array([3, 4, 6, 7, 9, 10, 12, 13], np.int8)
_A_FRESH_DEFENCE = np.array([9, 11, 12, 13, 13, 14, 14, 14], np.int8)
"""The best that a fresh hand has, in eighths."""


def damages(strike: Strike, defence: ArrayLike) -> Numbers:
    weakest, highest = strike
    points: Numbers = (highest - defence) * (weakest >= defence)
    return points


@dataclass
class Hands:
    """What one seat may hold, and what would refill it. A stock that runs out starts again."""

    held: Numbers
    stock: Numbers

    def __post_init__(self) -> None:
        self.drawn = np.zeros(len(self.held), np.intp)

    def replace(self, spent: Numbers) -> None:
        places = (self.drawn[:, None] + spent.cumsum(axis=1) - 1) % self.stock.shape[1]
        self.held = np.where(spent, np.take_along_axis(self.stock, places, 1), self.held)
        self.drawn += spent.sum(axis=1)


@cache
def _faces(deck: Deck) -> tuple[Numbers, Numbers]:
    suits = [_BITS[card.suit] if card.suit else _WILD for card in deck.pack]
    return np.array(suits, np.int8), np.array([worth(card, deck) for card in deck.pack], np.int8)


@cache
def _sets(held: int, sizes: tuple[int, ...]) -> tuple[Numbers, Numbers]:
    """Sets of places in a hand, after the empty one: padded with repeats, and as flags."""
    sets = [(), *(each for size in sizes for each in combinations(range(held), size))]
    padded = [((each or (0,)) * max(sizes))[: max(sizes)] for each in sets]
    return np.array(padded).T, np.array([[n in each for n in range(held)] for each in sets])


class _Plays:
    """At [deal, set of cards]. The first set is to pass."""

    def __init__(self, terms: Terms, held: Numbers) -> None:
        needed = terms.needed(terms.suits[0])
        places, self.cards = _sets(held.shape[1], (needed, needed + 1))
        self.sizes = self.cards.sum(axis=1)
        suits, worths = (each[held][:, places].swapaxes(0, 1) for each in _faces(terms.deck))
        shared, apt = np.bitwise_and.reduce(suits), sum(_BITS[suit] for suit in set(terms.suits))
        is_in_suit = self.sizes == needed
        self.is_legal = np.where(is_in_suit, shared & apt, (shared & ~apt) * (shared != _WILD)) > 0
        self.is_legal[:, 0] = True
        knack = _BITS[terms.knack] if terms.knack and terms.knack in terms.suits else 0
        has_knack = np.where(is_in_suit, shared & knack, knack) > 0
        self.worths = np.maximum(0, worths + has_knack + terms.modifier) * (self.sizes > 0)

    def values(self, target: Numbers) -> Numbers:
        short = (self.worths * (self.worths < target[:, None])).max(axis=0)
        values: Numbers = np.where(short > 0, short, self.worths.max(axis=0))
        return values


@dataclass(frozen=True)
class Manner:
    """All that bears on how somebody plays their cards."""

    attack: Terms
    defence: Terms
    level: Level
    is_character: bool


@cache
def _keepsakes(manner: Manner) -> Numbers:
    deck, stance = (
        manner.attack.deck,
        Stance(attack=manner.attack.suits, defence=manner.defence.suits),
    )
    return np.array([prices.keepsake(card, deck, stance) for card in deck.pack], np.float32)


class Fighter:
    """One who plays cards. Each move is made only in the deals where ``acts`` is true."""

    def __init__(
        self, manner: Manner, hands: Hands, health: int, random: np.random.Generator
    ) -> None:
        self.manner, self.hands, self.random = manner, hands, random
        self.is_character = manner.is_character
        self.health = np.full(len(hands.held), health)

    @property
    def defences(self) -> Numbers:
        """What an attacker expects of them. It is the same in every deal, so nobody peeks."""
        if self.is_character:
            return _A_FRESH_DEFENCE
        if self.manner.level is Level.GREENHORN:
            return _ANY_DEFENCE
        plays = _Plays(self.manner.defence, self.hands.held)
        best = np.sort((plays.worths.max(axis=0) * plays.is_legal).max(axis=1))
        return best[np.linspace(0, len(best), 17, dtype=np.intp)[1::2]]

    def strike(self, target: Fighter | RatedFighter, acts: Numbers) -> Strike:
        plays = _Plays(self.manner.attack, self.hands.held)
        weakest, highest = plays.worths.min(axis=0), plays.worths.max(axis=0)
        points = damages((weakest, highest), target.defences[:, None, None])
        gain = _harm(points, target.health[:, None], target.is_character).mean(axis=0)
        if self.is_character:
            gain = prices.URGENCY * gain - prices.A_CARD_OF_HEALTH * plays.sizes
        gain[:, 0] = -prices.A_FINISHING_BLOW
        chosen = self._play(plays, highest, gain, acts)
        return weakest[chosen] * acts, highest[chosen] * acts

    def suffer(self, strike: Strike) -> None:
        plays = _Plays(self.manner.defence, self.hands.held)
        values = plays.values(strike[1])
        taken = damages((strike[0][:, None], strike[1][:, None]), values)
        loss = _harm(
            taken + plays.sizes * self.is_character, self.health[:, None], self.is_character
        )
        chosen = self._play(plays, values, -loss, strike[1] > 0)
        self.health = self.health - taken[chosen]

    def _play(
        self, plays: _Plays, values: Numbers, gain: Numbers, acts: Numbers
    ) -> tuple[Numbers, Numbers]:
        if self.manner.level is Level.CARDSHARP:
            liking = gain - _keepsakes(self.manner)[self.hands.held] @ plays.cards.T
        elif self.manner.level is Level.REGULAR:
            liking = values - plays.sizes / 16 + plays.worths.sum(axis=0) / 4096
        else:
            liking = self.random.random(values.shape) * (plays.sizes > 0)
        chosen = np.where(plays.is_legal, liking, -np.inf).argmax(axis=1)
        self.spend(plays.cards[chosen] & acts[:, None])
        return np.arange(len(chosen)), chosen

    def spend(self, cards: Numbers) -> None:
        self.hands.replace(cards)
        self.health = self.health - cards.sum(axis=1) * self.is_character


class RatedFighter:
    is_character = False

    def __init__(self, attack: int, defence: int, health: Numbers) -> None:
        self.attack, self.defences, self.health = attack, np.array([defence]), health

    def strike(self, target: Fighter | RatedFighter, acts: Numbers) -> Strike:
        return self.attack * acts, self.attack * acts

    def suffer(self, strike: Strike) -> None:
        self.health = self.health - damages(strike, self.defences[0])


def _harm(points: Numbers, left: Numbers, is_character: bool) -> Numbers:
    felt = points if is_character else np.minimum(points, left)
    harm: Numbers = felt + prices.A_FINISHING_BLOW * ((points >= left) & (left > 0))
    return harm
