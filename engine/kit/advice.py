"""What a coach can say, in the same terms for every game."""

from dataclasses import dataclass
from typing import Any

from engine.core.cards import Card
from engine.core.command import Command
from engine.core.views import View


@dataclass(frozen=True, slots=True)
class Option:
    """One thing that the viewer could play, and its chance of success."""

    command: Command
    cards: tuple[Card, ...]
    chance: float
    """From 0 to 1."""
    exact: bool
    """Whether the chance was counted. Otherwise it is an estimate."""
    deed: str = ""
    """What to call it, as in “standing aside”, unless it is just playing the cards."""
    part: str = ""
    """What the chance covers, as in “for your part”, unless it is the whole challenge."""
    fight: float | None = None
    """In a fight, an estimate of the chance of winning all of it, after this move."""
    price: float = 0
    """The chips, cards and health that it should cost, less those that it earns, as chance."""
    aside: str = ""
    """A sentence for a verdict, on what the chance leaves out."""

    @property
    def worth(self) -> float:
        """What hints and verdicts compare."""
        return (self.chance if self.fight is None else self.fight) - self.price

    @property
    def odds(self) -> str:
        return f"{'' if self.exact else 'about '}{percent(self.chance)}"

    @property
    def prospect(self) -> str:
        if self.fight is None or self.part:
            return f"{self.odds} {self.part}".strip()
        if self.fight == self.chance and not self.cards:
            return f"about {percent(self.fight)} to win the fight"
        return f"{self.odds}, and about {percent(self.fight)} to win the fight"


@dataclass(frozen=True, slots=True)
class Prospect:
    """How the viewer's hand, played at its best, would fare in a challenge not yet called."""

    chance: float
    exact: bool
    is_fight: bool = False
    """If so, the chance is that of winning all of it."""
    price: float = 0
    """As for an option."""


@dataclass(frozen=True, slots=True)
class Advice:
    """The odds, and a hint. The hint may be among the others: it may be to stand aside."""

    options: tuple[Option, ...]
    best: Command
    reason: str
    """Why, in one sentence."""
    others: tuple[Option, ...] = ()
    """Moves that were weighed too, but whose odds are not put on show."""
    following: tuple[Command, ...] = ()
    """What the hint is for, where ``best`` only opens the way."""

    @property
    def hinted(self) -> Option:
        """The odds of ``best``, which every coach weighs."""
        option = self.option_for(self.best)
        assert option
        return option

    def option_for(self, command: Command) -> Option | None:
        weighed = (*self.options, *self.others)
        return next((each for each in weighed if each.command.is_like(command)), None)

    def by_card(self, aim: str | None = None) -> dict[Card, float]:
        """The best chance that each card has in any play, against that target if there is one."""
        aimed = (each for each in self.options if each.command.aim in (None, aim))
        rising = sorted(aimed, key=lambda option: option.chance)
        return {card: option.chance for option in rising for card in option.cards}


def thrift(view: View[Any]) -> float:
    """How much of its usual price anything has. Little is worth saving for after a last chance."""
    return 0.02 if view.story.tale and view.story.tale.is_last_chance else 1


def percent(chance: float) -> str:
    """Rounding never makes a certainty of a risk.

    >>> percent(0.999), percent(1), percent(0.001)
    ('99%', '100%', '1%')
    """
    return f"{min(max(chance, 0.01), 0.99) if 1e-9 < chance < 1 - 1e-9 else chance:.0%}"
