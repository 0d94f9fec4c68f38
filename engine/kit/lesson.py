"""A lesson: a stacked deal, and a script in which the learner makes one move at a time."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.audience import SeatId
from engine.core.command import Command

LEARNER: SeatId = "p1"


@dataclass(frozen=True)
class Move:
    command: Command
    ask: str
    """What to do, short enough for one line of the felt."""
    nudge: str
    """What to say to any other move."""
    places: tuple[str, ...] = ()
    """What to point at besides its cards and its button."""


@dataclass(frozen=True)
class LessonStep:
    """With no move, it is there to be read."""

    title: str
    why: str
    move: Move | None = None
    opening: tuple[Command, ...] = ()
    """What the Dealer does first."""


@dataclass(frozen=True)
class Lesson:
    party: tuple[str, ...]
    """Ready-made characters of the game's own setting. The learner plays the first."""
    cards: Mapping[str, str]
    steps: tuple[LessonStep, ...]
