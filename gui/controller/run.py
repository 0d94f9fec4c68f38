"""A run of an adventure: all that solo play needs from the campaign as a whole."""

from collections.abc import Callable
from copy import copy
from functools import partial
from random import Random

from engine.audience import SeatId
from engine.campaign import Campaign
from engine.command import Command
from engine.solo.director import next_command
from engine.solo.record import record_ending
from engine.solo.review import Decision, decisions
from engine.solo.starting import replay


class Run:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def automatic_move(self) -> Callable[[], Command | None]:
        """The work of finding the next one, which is safe to do on another thread."""
        return partial(next_command, copy(self._campaign), Random())

    def record_ending(self) -> None:
        record_ending(self._campaign)

    def decisions(self, seat: SeatId) -> list[Decision]:
        """These tell what was in the hand, so show them only to that player."""
        return decisions(self._campaign, seat)

    def replay(self) -> Campaign:
        return replay(self._campaign)
