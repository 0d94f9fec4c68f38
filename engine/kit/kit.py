"""What a game may add to its rules: automated play, a coach, solo tales, a lesson and drills."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from engine.core.command import Command
from engine.core.levels import Level
from engine.core.views import View
from engine.kit.advice import Advice, Option, Prospect
from engine.kit.director import Director
from engine.kit.drill import Drill
from engine.kit.generator import Generator
from engine.kit.lesson import Lesson

ViewT = TypeVar("ViewT", bound=View[Any])


@dataclass(frozen=True)
class Kit(Generic[ViewT]):
    """Each part is given one seat's view and never the state, so that none can cheat."""

    tactics: Callable[[ViewT, Level, Random], Command]
    """The move of an awaited seat."""
    move_on: Callable[[ViewT, Random], Command]
    """What a Dealer might do next with nobody awaited, for simulations."""
    advise: Callable[[ViewT, Random, float], Advice | None]
    """Odds and a hint for an awaited player. Slow odds get only that share of their samples."""
    prospect: Callable[[ViewT, Any, Random, float], Prospect | None]
    """The viewer's odds if they took on a ready challenge."""
    rate: Callable[[ViewT, Command, Random], Option | None]
    """The odds of a legal move that the advice does not list."""
    typical_chance: Callable[[ViewT, Command, Random], float | None]
    """How often a typical hand would succeed, if the command calls a challenge with odds."""
    director: type[Director]
    generator: type[Generator]
    lesson: Lesson
    drills: tuple[type[Drill], ...]
