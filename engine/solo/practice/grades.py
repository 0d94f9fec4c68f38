"""How bad it is to give away so much chance."""

from enum import Enum
from typing import Self


class Grade(float, Enum):
    """Each is the least that earns it."""

    BEST = 0
    CLOSE = 0.005
    SLIP = 0.03
    BLUNDER = 0.1

    @classmethod
    def of(cls, cost: float) -> Self:
        """
        >>> Grade.of(0.001).name, Grade.of(0.05).name
        ('BEST', 'SLIP')
        """
        return max(grade for grade in cls if cost >= grade)

    @property
    def is_sound(self) -> bool:
        return self < Grade.SLIP


def at_most_a_win(cost: float) -> float:
    """Waste is priced on top of the chance lost, but no decision is charged more than its deal.

    >>> at_most_a_win(0.3), at_most_a_win(1.21)
    (0.3, 1.0)
    """
    return min(cost, 1.0)
