"""Odds that cannot be counted, from many imagined deals. Importing this loads NumPy."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.zones import play
from engine.games.fistful.hands import Hand
from engine.games.fistful.phases import HAND_SIZE, Contest, Task, cards_seen_by
from engine.games.fistful.solo import batch_hands
from engine.games.fistful.solo.odds import unseen
from engine.games.fistful.view import FistfulView

DEALS = 10_000
"""Enough for a standard error of half a point at worst."""
_FEWEST = 400

_BLUFFS = 0.6
"""How often an outbidding player is supposed to hold any pair, rather than a good hand. Any less,
and the Cardsharp would fold so often that every bluff paid."""


class DealersHands:
    """The hands that the Dealer may have in a showdown, from the weakest up."""

    def __init__(self, view: FistfulView, random: Random, effort: float) -> None:
        shown = view.faces(play(DEALER))
        self.is_known = bool(shown)
        if shown:
            self._hands = np.array([batch_hands.strength_of(view.poker_hand(DEALER, shown))])
        else:
            self._hands = _possible_hands(view, DEALER, random, effort)

    def against(self, hand: Hand, calling: ArrayLike = 1) -> tuple[float, float, float]:
        """The chances that the Dealer plays and loses, ties and wins."""
        own = batch_hands.strength_of(hand)
        loses, ties, wins = (
            float(np.mean(happens * np.asarray(calling)))
            for happens in (self._hands < own, self._hands == own, self._hands > own)
        )
        return loses, ties, wins

    @property
    def steps(self) -> NDArray[np.int32]:
        return np.asarray(self._hands // batch_hands.LOWEST_PAIR)

    @property
    def hopes(self) -> NDArray[np.float64]:
        """What a Cardsharp would make of each one's chance, once outbid."""
        pairs = self._hands[self._hands >= batch_hands.LOWEST_PAIR]
        return _against_outbidder(np.searchsorted(pairs, self._hands) / max(1, len(pairs)))


def beats_outbidder(view: FistfulView, hand: Hand, random: Random) -> float:
    hands = _possible_hands(view, view.contest.players[0], random, effort=0.2)
    beaten = batch_hands.strength_of(hand) > hands[hands >= batch_hands.LOWEST_PAIR]
    return float(_against_outbidder(beaten.mean(keepdims=True))[0])


def _against_outbidder(beaten: NDArray[np.float64]) -> NDArray[np.float64]:
    """From the share of all playable hands that is beaten. A good hand is in the better half."""
    return _BLUFFS * beaten + (1 - _BLUFFS) * np.maximum(0, 2 * beaten - 1)


def _possible_hands(
    view: FistfulView, seat: SeatId, random: Random, effort: float
) -> batch_hands.Strengths:
    pool, samples = list(unseen(view).elements()), max(_FEWEST, round(DEALS * effort))
    deals = deal(len(pool), cards_seen_by(seat, view.contest), samples, random)
    return np.sort(_hands(view, view.contest, seat, pool, deals))


def typical_showdown(view: FistfulView, showdown: Contest, random: Random) -> float:
    pack = view.deck.pack * view.decks
    deals = deal(len(pack), HAND_SIZE + cards_seen_by(DEALER, showdown), DEALS, random)
    own = _hands(view, showdown, showdown.players[0], pack, deals[:, :HAND_SIZE])
    dealers = _hands(view, showdown, DEALER, pack, deals[:, HAND_SIZE:])
    return float(np.mean((own > dealers) & (own >= batch_hands.LOWEST_PAIR)))


def typical_task(view: FistfulView, task: Task, opponent: SeatId, random: Random) -> float:
    """Each side plays the best card that it has."""
    pack = view.deck.pack * view.decks
    deals = deal(len(pack), HAND_SIZE + cards_seen_by(opponent, task), DEALS, random)

    def best(seat: SeatId, hands: NDArray[np.intp]) -> NDArray[np.intp]:
        totals, ranks = np.array([view.score(seat, card, task).strength for card in pack]).T
        strongest: NDArray[np.intp] = (totals * 100 + ranks)[hands].max(axis=1)
        return strongest

    own, theirs = best(task.player, deals[:, :HAND_SIZE]), best(opponent, deals[:, HAND_SIZE:])
    return float(np.mean(own > theirs))


def deal(pool: int, cards: int, deals: int, random: Random) -> NDArray[np.intp]:
    """For each deal, a row of different places in a pool of cards."""
    generator = np.random.default_rng(random.getrandbits(64))
    return generator.permuted(np.tile(np.arange(pool), (deals, 1)), axis=1)[:, :cards]


def _hands(
    view: FistfulView, contest: Contest, seat: SeatId, pool: Sequence[Card], deals: NDArray[np.intp]
) -> batch_hands.Strengths:
    return batch_hands.strengths(
        batch_hands.encode(pool, view.deck)[deals],
        contest.suit,
        seat in contest.specialities,
        trumps=view.house_rules.trumps,
        deck=view.deck,
        packs=view.decks,
    )
