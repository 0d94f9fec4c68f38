"""Chance that is part of the state, so that reloading or undoing never redeals."""

import secrets
from collections.abc import Iterable
from random import Random
from typing import Self, TypeVar

from engine.core.model import Model

T = TypeVar("T")


class Chance(Model):
    seed: str
    shuffles: int = 0

    @classmethod
    def seeded(cls, seed: int | None = None) -> Self:
        return cls(seed=secrets.token_hex(32) if seed is None else str(seed))

    def shuffled(self, items: Iterable[T]) -> list[T]:
        # Fisher-Yates by hand: random() is the only sequence that Python promises to keep.
        random = Random(f"{self.seed}/{self.shuffles}").random
        self.shuffles += 1
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = int(random() * (last + 1))
            order[last], order[other] = order[other], order[last]
        return order
