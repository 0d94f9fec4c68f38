"""Odds that cannot be counted, from many imagined deals. Importing this loads NumPy."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.games.fistful.hands import Hand
from engine.games.fistful.phases import HAND_SIZE, Contest, Task, cards_seen_by
from engine.games.fistful.solo import batch_hands
from engine.games.fistful.view import FistfulView

DEALS = 10_000
"""Enough for a standard error of half a point at worst."""

_BLUFFS = 0.3
"""How often an outbidding player is supposed to hold any pair, rather than a good hand."""


def beats_dealer(view: FistfulView, hand: Hand, unseen: Sequence[Card], random: Random) -> float:
    deals = _deal(len(unseen), cards_seen_by(DEALER, view.contest), random)
    dealers = _hands(view, view.contest, DEALER, unseen, deals)
    return float(np.mean(batch_hands.strength_of(hand) > dealers))


def beats_outbidder(
    view: FistfulView, player: SeatId, hand: Hand, unseen: Sequence[Card], random: Random
) -> float:
    hands = _hands(view, view.contest, player, unseen, _deal(len(unseen), HAND_SIZE, random))
    beaten = batch_hands.strength_of(hand) > np.sort(hands[hands >= batch_hands.LOWEST_PAIR])
    return float(_BLUFFS * beaten.mean() + (1 - _BLUFFS) * beaten[len(beaten) // 2 :].mean())


def typical_showdown(view: FistfulView, showdown: Contest, random: Random) -> float:
    pack = view.deck.pack * view.decks
    deals = _deal(len(pack), HAND_SIZE + cards_seen_by(DEALER, showdown), random)
    own = _hands(view, showdown, showdown.players[0], pack, deals[:, :HAND_SIZE])
    dealers = _hands(view, showdown, DEALER, pack, deals[:, HAND_SIZE:])
    return float(np.mean((own > dealers) & (own >= batch_hands.LOWEST_PAIR)))


def typical_task(view: FistfulView, task: Task, opponent: SeatId, random: Random) -> float:
    """Each side plays the best card that it has."""
    pack = view.deck.pack * view.decks
    deals = _deal(len(pack), HAND_SIZE + cards_seen_by(opponent, task), random)

    def best(seat: SeatId, hands: NDArray[np.intp]) -> NDArray[np.intp]:
        totals, ranks = np.array([view.score(seat, card, task).strength for card in pack]).T
        strongest: NDArray[np.intp] = (totals * 100 + ranks)[hands].max(axis=1)
        return strongest

    own, theirs = best(task.player, deals[:, :HAND_SIZE]), best(opponent, deals[:, HAND_SIZE:])
    return float(np.mean(own > theirs))


def _deal(pool: int, cards: int, random: Random) -> NDArray[np.intp]:
    """For each deal, a row of different places in a pool of cards."""
    generator = np.random.default_rng(random.getrandbits(64))
    return generator.permuted(np.tile(np.arange(pool), (DEALS, 1)), axis=1)[:, :cards]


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
