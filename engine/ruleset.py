"""What a game is, as far as the rest of the program needs to know."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any

from engine.command import Command, Offer
from engine.commands import COMMON, FOR_THE_FALLEN
from engine.games import GAMES
from engine.house_rules import HouseRules
from engine.solo.advice import Advice, Option, Prospect
from engine.solo.directing import Directing
from engine.solo.levels import Level
from engine.state import State
from engine.story.adventures import Adventure, Ready
from engine.story.settings import Setting
from engine.views import View

if TYPE_CHECKING:
    from engine.solo.generator import Outfitter
    from engine.solo.lessons import Lesson

Bot = Callable[[Any, Random], Command]
"""Plays an awaited seat from its view; with nobody awaited, is the Dealer and moves play on."""


def commands_of(module: ModuleType, *, can_fall: bool = True) -> tuple[type[Command], ...]:
    """The commands that a game's module lists in ``__all__``, and those of every game."""
    common = (kind for kind in COMMON if can_fall or kind not in FOR_THE_FALLEN)
    return (*(getattr(module, name) for name in module.__all__), *common)


@dataclass(frozen=True)
class Ruleset:
    name: str
    credit: str
    """Where the author published the game."""
    state: type[State[Any]]
    view: type[View[Any]]
    house_rules: type[HouseRules]
    setting: type[Setting[Any]]
    default_setting: str
    commands: tuple[type[Command], ...]
    bot: Bot

    def offer(self, kind: type[Command], view: View[Any]) -> Offer | None:
        """The legal ways for the viewer to give one kind of command, if there are any."""
        if view.seat is None:
            return None
        legal = tuple(c for c in kind.options(view, view.seat) if c.refusal(view) is None)
        required = kind.answers_wait and view.seat in view.awaited
        return Offer(kind, legal, required) if legal else None

    def offers(self, view: View[Any]) -> tuple[Offer, ...]:
        return tuple(filter(None, (self.offer(kind, view) for kind in self.commands)))

    @property
    def adventure(self) -> type[Adventure[Any, Any]]:
        kind: type[Adventure[Any, Any]] = self._part("adventures").ADVENTURE
        return kind

    # Solo play. Each game has a module for each part, imported when first needed.

    @property
    def directing(self) -> type[Directing]:
        kind: type[Directing] = self._part("directing").DIRECTING
        return kind

    @property
    def outfitter(self) -> "type[Outfitter]":
        kind: type[Outfitter] = self._part("outfitting").OUTFITTER
        return kind

    @property
    def lesson(self) -> "Lesson":
        lesson: Lesson = self._part("lesson").LESSON
        return lesson

    def tactics(self, view: View[Any], level: Level, random: Random) -> Command:
        """The move of an awaited seat, chosen from its own view."""
        command: Command = self._part("tactics").choose(view, level, random)
        return command

    def advise(self, view: View[Any], random: Random, effort: float = 1) -> Advice | None:
        """Odds and a hint for an awaited player; None for anyone else.

        With less ``effort``, odds that are slow to sample get that share of their samples.
        """
        advice: Advice | None = self._part("coach").advise(view, random, effort)
        return advice

    def prospect(
        self, view: View[Any], ready: Ready, random: Random, effort: float = 1
    ) -> Prospect | None:
        """The viewer's odds if they took on that challenge, if it has any."""
        prospect: Prospect | None = self._part("coach").prospect(view, ready, random, effort)
        return prospect

    def rate(self, view: View[Any], play: Command, random: Random) -> Option | None:
        """The odds of a legal move that the advice does not list, if it has any."""
        option: Option | None = self._part("coach").rate(view, play, random)
        return option

    def typical_chance(self, view: View[Any], call: Command, random: Random) -> float | None:
        """How often a typical hand would succeed, if the command calls a challenge with odds."""
        chance: float | None = self._part("coach").typical_chance(view, call, random)
        return chance

    def _part(self, module: str) -> ModuleType:
        return import_module(f"engine.games.{GAMES[self.name].package}.{module}")
