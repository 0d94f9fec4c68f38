"""The shapes of poker hands. Each game puts them in an order of its own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum


class Kind(Enum):
    HIGH_CARD = "high card"
    PAIR = "pair"
    TWO_PAIR = "two pair"
    THREE_OF_A_KIND = "three of a kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full house"
    FOUR_OF_A_KIND = "four of a kind"
    STRAIGHT_FLUSH = "straight flush"
    ROYAL_FLUSH = "royal flush"
    FIVE_OF_A_KIND = "five of a kind"

    @property
    def with_article(self) -> str:
        return self.value if self.value.split()[0] in _UNCOUNTED else f"a {self.value}"


_UNCOUNTED = ("two", "three", "four", "five")

COMMON_LADDER = tuple(Kind)[:9]
"""High card up to straight flush. Each game adds its own top rung."""

_GROUPS = {
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3,): Kind.THREE_OF_A_KIND,
    (3, 2): Kind.FULL_HOUSE,
    (4,): Kind.FOUR_OF_A_KIND,
    (5,): Kind.FIVE_OF_A_KIND,
}


def grouped(ranks: Iterable[int]) -> tuple[Kind, tuple[int, ...]]:
    """What up to five ranks make by matching alone, with larger groups first and kickers last.

    >>> grouped([9, 2, 13, 2, 9])
    (<Kind.TWO_PAIR: 'two pair'>, (9, 9, 2, 2, 13))
    """
    counts = Counter(ranks)
    sizes = tuple(sorted((n for n in counts.values() if n > 1), reverse=True))
    order = sorted(counts.elements(), key=lambda rank: (counts[rank], rank), reverse=True)
    return _GROUPS.get(sizes, Kind.HIGH_CARD), tuple(order)


def runs(ranks: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Every straight along ranks given from low to high, each listed from its top card down.

    >>> runs([1, 2, 3, 4, 5, 6])
    ((5, 4, 3, 2, 1), (6, 5, 4, 3, 2))
    """
    return tuple(tuple(reversed(ranks[low : low + 5])) for low in range(len(ranks) - 4))
