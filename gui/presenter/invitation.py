"""Words that the rules ask for: a piece of narration, or the name of something new."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.core.audience import SeatId
from engine.core.command import Command


@dataclass(frozen=True)
class Invitation:
    """The narration box asks its player for it, though the Dealer may tell it instead."""

    player: SeatId
    words: str
    tell: Callable[[SeatId, str], Command]
    """Makes the command from the speaker and their words."""
