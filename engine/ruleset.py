"""What a game is, as far as the rest of the program needs to know."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from types import ModuleType
from typing import Any

from engine.command import Command, Offer
from engine.commands import COMMON
from engine.house_rules import HouseRules
from engine.state import State
from engine.story.settings import Setting
from engine.views import View

Bot = Callable[[Any, Random], Command]
"""Plays an awaited seat from its view; with nobody awaited, is the Dealer and moves play on."""


def commands_of(module: ModuleType) -> tuple[type[Command], ...]:
    """The commands that a game's module lists in ``__all__``, and those of every game."""
    return (*(getattr(module, name) for name in module.__all__), *COMMON)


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
