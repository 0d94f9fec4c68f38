"""Discarding down, for the games in which a hand can grow past its size."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.audience import SeatId
from engine.commands.discarding import DiscardDown
from engine.views import View
from engine.zones import hand
from gui.action import Action
from gui.table.spread import ASIDE, Draft, Spot, Spread, Staging


def discard_spot(discard: type[DiscardDown], view: View[Any], felt: Spread) -> Spread:
    """The felt with room for the holder's excess cards, if they have any."""
    excess = len(view.hand) - discard.hand_size
    if view.seat is None or excess <= 0:
        return felt
    staging = Staging(hand(view.seat), ASIDE, excess)
    return replace(felt, parts=(*felt.parts, Spot(ASIDE, "Discard", excess)), staging=staging)


def discard_button(
    discard: type[DiscardDown], view: View[Any], draft: Draft, seat: SeatId
) -> Iterator[Action]:
    if view.seat == seat and seat in view.awaited:
        yield Action("Discard", discard(seat=seat, cards=draft.cards), primary=True)
