"""How much the network may ask of the table. ``docs/phones.md`` states the same."""

import time
from collections.abc import Callable
from typing import NamedTuple

BODY_BYTES = 16_384
HEADER_BYTES = 4096
HEADERS = 40
CONNECTIONS = 128
ONLOOKERS = 24
"""Streams to browsers that hold no seat."""
PATIENCE_SECONDS = 5.0
"""For a body to arrive, or for a phone to take what it is sent."""
IDLE_SECONDS = 30.0


class Rate(NamedTuple):
    at_once: int
    each_second: float


TAPS = Rate(60, 20)
REQUESTS = Rate(400, 100)
WRONG_CODES = Rate(10, 1)

_SENDERS = 4096


class Allowance:
    """A token bucket for each sender."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def left(self, sender: str) -> float:
        now = self._clock()
        held, then = self._buckets.get(sender, (self._rate.at_once, now))
        return min(self._rate.at_once, held + (now - then) * self._rate.each_second)

    def spend(self, sender: str) -> bool:
        if (left := self.left(sender)) < 1:
            return False
        self._buckets.pop(sender, None)  # To the end, so that the quietest is forgotten first.
        self._buckets[sender] = left - 1, self._clock()
        if len(self._buckets) > _SENDERS:
            del self._buckets[next(iter(self._buckets))]
        return True
