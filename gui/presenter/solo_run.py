"""A run of an adventure: all that solo play needs from the campaign as a whole."""

from collections.abc import Callable
from copy import copy
from functools import partial
from random import Random
from typing import Any

from engine.campaign import Campaign
from engine.content.adventures import Adventure
from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.views import View
from engine.kit.advice import Advice
from engine.solo.approach_advice import counsel
from engine.solo.director import next_command
from engine.solo.record import record_ending
from engine.solo.review import Retrospect, decisions
from engine.solo.starting import back_to_a_decision, replay, ride_on, seat_dealer


class SoloRun:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def seat_dealer(self, level: Level, adventure: Adventure[Any, Any] | None) -> None:
        seat_dealer(self._campaign, level, adventure)

    def ride_on(self) -> None:
        ride_on(self._campaign)

    def back_to_a_decision(self) -> int:
        return back_to_a_decision(self._campaign) or 0

    def automatic_move(self) -> Callable[[], Command | None]:
        """The work of finding the next one, which is safe to do on another thread."""
        return partial(next_command, copy(self._campaign), Random())

    def record_ending(self) -> None:
        record_ending(self._campaign)

    def advice(self, view: View[Any]) -> Callable[[], Advice | None]:
        """The coach's work for that viewer, which is safe to do on another thread."""
        campaign = self._campaign
        return partial(counsel, campaign.rules, campaign.adventure, view, Random(view.revision))

    def retrospect(self, seat: SeatId) -> Retrospect:
        """It tells what was in the hand, so show it only to that player."""
        campaign = self._campaign
        return Retrospect(campaign.rules, campaign.adventure, decisions(campaign, seat))

    def replay(self) -> Campaign:
        return replay(self._campaign)
