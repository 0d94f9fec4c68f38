"""The cards that have come to a hand since its owner last saw it."""

from collections.abc import Mapping
from typing import Any

from engine.core import zones
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.views import View
from gui.presenter.table_model import without


class NewCards:
    """They stay new until the hand is put down or, where it stays up, until it next changes."""

    def __init__(self, view: View[Any]) -> None:
        self._last_seen: dict[SeatId, tuple[Card, ...]] = {}
        self.by_seat: Mapping[SeatId, tuple[Card, ...]] = {}
        self.follow(view)

    def follow(self, view: View[Any]) -> None:
        new = {}
        for seat in (DEALER, *view.seats):
            if hand := view.faces(zones.hand(seat)):
                seen, self._last_seen[seat] = self._last_seen.get(seat, hand), hand
                new[seat] = self.by_seat.get(seat, ()) if seen == hand else without(hand, seen)
        self.by_seat = new
