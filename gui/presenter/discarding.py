"""Discarding down, for the games in which a hand can grow past its size."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.commands.discarding import DiscardDown
from engine.core.audience import SeatId
from engine.core.views import View
from engine.core.zones import hand
from gui.presenter.actions import Action
from gui.presenter.felt import ASIDE, Draft, FeltSpec, Spot, Staging


def discard_spot(discard: type[DiscardDown], view: View[Any], felt: FeltSpec) -> FeltSpec:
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
