"""Seven-card hands scored a second: ours with jokers and trumps, eval7's with neither."""

from random import Random
from timeit import timeit

import numpy as np

from engine import Suit
from engine.core.decks import STANDARD
from engine.games.fistful.solo.batch_hands import encode, strengths
from engine.games.fistful.solo.sampling import DEALS

BATCHES = 20
ROUNDS = 7


def run():
    try:
        import eval7
    except ImportError:
        raise SystemExit("This benchmark needs eval7: pip install '.[benchmarks]'") from None
    random, plain = Random(1), eval7.Deck().cards
    theirs = [random.sample(plain, 7) for _ in range(BATCHES * DEALS)]
    ours = [
        np.array([encode(random.sample(STANDARD.pack, 7)) for _ in range(DEALS)])
        for _ in range(BATCHES)
    ]

    def score_ours():
        return [strengths(hands, Suit.HEARTS, speciality=True) for hands in ours]

    def score_theirs():
        return list(map(eval7.evaluate, theirs))

    # Taking turns and keeping the best time of each leaves out the rest of the machine's load.
    times = [(timeit(score_ours, number=1), timeit(score_theirs, number=1)) for _ in range(ROUNDS)]
    our_rate, their_rate = (len(theirs) / min(each) for each in zip(*times, strict=True))
    yield "hands_per_second", round(our_rate)
    yield "eval7_hands_per_second", round(their_rate)
    yield "hands_per_second_vs_eval7", round(our_rate / their_rate, 2)
