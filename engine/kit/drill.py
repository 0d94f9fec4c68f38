"""A drill: one kind of challenge, dealt again and again with no story round it."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar

from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.results import Outcome

PLAYER: SeatId = "p1"


class Drill(ABC):
    """It remembers nothing, so a deal can be taken up from any position.

    A game narrows the ``Any`` below to its own setting and view.
    """

    name: ClassVar[str]
    """Its progress is kept under this."""
    title: ClassVar[str]
    goal: ClassVar[str]
    """What it takes to win, in a sentence or two."""
    is_to_the_finish: ClassVar[bool] = False
    """Otherwise the coach puts a price on what is spent, as if play went on afterwards."""

    def __init__(self, setting: Any) -> None:
        self.setting = setting

    @abstractmethod
    def move_on(self, view: Any, level: Level, random: Random) -> Command:
        """The Dealer's next command, with nobody awaited and the deal undecided."""

    @abstractmethod
    def outcome(self, view: Any) -> Outcome | None:
        """Of the deal, between challenges and once one has been called, if it is over."""

    def is_playable(self, view: Any) -> bool:
        """Whether the player's first view leaves them anything to decide."""
        return True
