"""Simple ways of playing a duel, and a search for the one that best beats the Cardsharp.

The search plays a model of the duel, many at once, against the Cardsharp's own arithmetic.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from engine import Suit
from engine.core.decks import STANDARD
from engine.games.fistful.solo import duels
from engine.games.fistful.solo.opponent_model import HABITS, Reading, pack_of

PACK = pack_of(STANDARD, 1)
LIVES = 6
ROUNDS = 9
"""A style's last move serves for any later round."""
PLACES, TOTALS = 7, (8, 9, 10, 11, 12)
MOVES = PLACES + len(TOTALS)
BATCH = 250


@dataclass(frozen=True)
class Style:
    moves: tuple[int, ...]
    """For each round, a place in the hand from the highest down; or past those, a total to reach
    as cheaply as it can, throwing its lowest if it cannot."""
    cornered: int = 0
    """With no more lives than this, it plays its highest."""
    pressing: int = 0
    """Likewise, with no more than this left to the Dealer."""

    def __str__(self):
        names = [*(f"#{place + 1}" for place in range(PLACES)), *(f"{t}+" for t in TOTALS)]
        moves = ",".join(names[move] for move in self.moves)
        return f"{moves};cornered={self.cornered};pressing={self.pressing}"

    @property
    def genes(self):
        return np.array([*self.moves, self.cornered, self.pressing])


HIGHEST = Style((0,) * ROUNDS)
KNOWN = {
    False: (
        Style((3, 3, 0, 0, 0, 0, 0, 0, 0)),
        Style((10, 7, 11, 7, 0, 7, 11, 11, 4), cornered=3, pressing=2),
        Style((11, 7, 7, 11, 7, 8, 8, 10, 1), cornered=3, pressing=2),
        Style((0, 7, 11, 0, 7, 2, 0, 8, 0), cornered=3, pressing=1),
    ),
    True: (
        Style((5, 2, 0, 7, 7, 2, 8, 9, 9), cornered=1, pressing=2),
        Style((10, 2, 7, 7, 2, 9, 2, 10, 3), cornered=1, pressing=3),
    ),
}
"""The best from longer searches, by whether the duel is in one suit."""


def pick(genes, strengths, turn, lives, theirs):
    """The place in each hand of the card that its style plays."""
    falling = np.argsort(-strengths, axis=1, kind="stable")
    is_urgent = (lives <= genes[:, -2]) | (theirs <= genes[:, -1])
    move = np.where(is_urgent, 0, genes[:, min(turn, ROUNDS - 1)])
    reaching = (strengths >= (move - PLACES + TOTALS[0])[:, None]).sum(axis=1)
    return falling[np.arange(len(genes)), np.where(move < PLACES, move, reaching - 1)]


def play(genes, random, in_one_suit=False):
    """Whether each row's style wins a duel against the Cardsharp."""
    count, rows = len(genes), np.arange(len(genes))
    deck = random.permuted(np.tile(np.arange(len(PACK.faces)), (count, 1)), axis=1)
    own, dealers, top = deck[:, :7].copy(), deck[:, 7:14].copy(), 14
    unseen = np.ones(deck.shape, np.float32)
    lives, theirs = np.full(count, LIVES), np.full(count, LIVES)
    reading = Reading.of_a_stranger(PACK, HABITS[None])
    future = duels.future_of(PACK, Suit.SPADES if in_one_suit else None)
    for turn in range((deck.shape[1] - top) // 2):
        if not (is_on := (lives > 0) & (theirs > 0)).any():
            break
        suit = Suit.SPADES if in_one_suit else list(Suit)[random.integers(4)]
        strengths, rounds = PACK.strengths[suit], np.maximum(lives + theirs - 2, 0)
        unseen[rows[:, None], dealers] = 0
        plays, kept = future.foretell(reading, suit, unseen, lives.clip(1), theirs.clip(1))
        wins, losses = (
            np.take_along_axis(plays @ np.float32(order(strengths, strengths[:, None])), dealers, 1)
            for order in (np.greater, np.less)
        )
        worths = future.outlook(dealers, kept, rounds).after(wins, losses, theirs, lives)
        mine, its = pick(genes, strengths[own], turn, lives, theirs), worths.argmax(axis=1)
        card, answer = own[rows, mine], dealers[rows, its]
        lives = lives - (is_on & (strengths[card] < strengths[answer]))
        theirs = theirs - (is_on & (strengths[card] > strengths[answer]))
        reading = reading.after(suit, card)
        unseen[rows, card] = 0
        own[rows, mine], dealers[rows, its] = deck[:, top], deck[:, top + 1]
        top += 2
    return theirs == 0


def search(seed, generations=8, duels_each=4000, in_one_suit=False):
    """Deal out styles at random, and shift the odds of each choice towards those that won."""
    random = np.random.default_rng(seed)
    leanings = [np.zeros(choices) for choices in [MOVES] * ROUNDS + [4, 4]]
    for _ in range(generations):
        odds = [np.exp(each) / np.exp(each).sum() for each in leanings]
        genes = np.stack([random.choice(len(p), duels_each, p=p) for p in odds], axis=1)
        batches = np.split(genes, duels_each // BATCH)
        won = np.concatenate([play(batch, random, in_one_suit) for batch in batches])
        for leaning, chosen in zip(leanings, genes.T, strict=True):
            tried = np.bincount(chosen, minlength=len(leaning))
            leaning += 15 * np.bincount(chosen, won - won.mean(), len(leaning)) / (tried + 200)
    *moves, cornered, pressing = (int(each.argmax()) for each in leanings)
    return Style(tuple(moves), cornered, pressing)


def share(style, in_one_suit, seed=0, batches=10):
    random, genes = np.random.default_rng(seed), np.tile(style.genes, (BATCH, 1))
    return np.mean([play(genes, random, in_one_suit) for _ in range(batches)])


def best(pool, in_one_suit):
    """The best of a new search and of the styles that are already known."""
    styles = [search(1, in_one_suit=in_one_suit), *KNOWN[in_one_suit]]
    shares = list(pool.map(partial(share, in_one_suit=in_one_suit), styles))
    return styles[np.argmax(shares)]
