"""What a coach can say, in the same terms for every game."""

from dataclasses import dataclass

from engine.cards import Card
from engine.command import Command


@dataclass(frozen=True, slots=True)
class Option:
    """One thing that the viewer could play, and its chance of success."""

    command: Command
    cards: tuple[Card, ...]
    chance: float
    """From 0 to 1."""
    exact: bool
    """Whether the chance was counted. Otherwise it is an estimate."""


@dataclass(frozen=True, slots=True)
class Advice:
    """The odds, and a hint. The hint need not be among the options: it may be to fold."""

    options: tuple[Option, ...]
    best: Command
    reason: str
    """Why, in one sentence."""
