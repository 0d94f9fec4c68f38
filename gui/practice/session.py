"""A session with no file, whose table is dealt afresh again and again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from engine.campaign import Campaign
from engine.core.audience import DEALER
from engine.core.command import Command
from engine.solo.practice.deals import Practice
from engine.storage.autosave import Autosaver
from gui.presenter.session import Session
from gui.presenter.solo_run import SoloRun


class _DrillRun(SoloRun):
    def __init__(self, campaign: Campaign, practice: Practice) -> None:
        super().__init__(campaign)
        self._practice = practice

    def automatic_move(self) -> Callable[[], Command | None]:
        return partial(self._practice.dealers_move, self._campaign.view(DEALER), Random())


class PracticeSession(Session):
    def __init__(self, practice: Practice, first: Campaign) -> None:
        super().__init__(Autosaver(first, Path("Practice.json"), lock=None))
        self._practice = practice

    @property
    def run(self) -> SoloRun:
        return _DrillRun(self._campaign, self._practice)

    @property
    def snapshot(self) -> bytes:
        """For making a puzzle, and not for showing."""
        return self._campaign.snapshot

    def start_over(self, deal: Campaign) -> None:
        self._campaign.start_over(deal)
        self._publish(None)
