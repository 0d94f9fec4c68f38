from collections import Counter
from itertools import permutations
from math import sqrt

from engine.core.chance import Chance


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_every_card_is_as_likely_in_every_position():
    chance, size, counts = Chance.seeded(1), 54, Counter()
    for _ in range(4000):
        counts.update(enumerate(chance.shuffled(range(size))))
    cells = [(position, card) for position in range(size) for card in range(size)]
    mean = size * (size - 1)
    assert abs(chi_square(counts, cells) - mean) < 3.5 * sqrt(2 * mean)


def test_every_order_is_as_likely_from_neighbouring_seeds():
    counts = Counter(tuple(Chance.seeded(seed).shuffled(range(4))) for seed in range(4800))
    assert chi_square(counts, list(permutations(range(4)))) < 49.7  # p = 0.001 at 23 degrees.


def test_a_seed_repeats_its_shuffles_and_no_seed_does_not():
    def order(seed):
        return Chance.seeded(seed).shuffled(range(54))

    assert order(7) == order(7)
    assert order(None) != order(None)
