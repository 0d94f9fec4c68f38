"""What a coach can say, in the same terms for every game."""

from dataclasses import dataclass

from engine.core.cards import Card
from engine.core.command import Command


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

    @property
    def worth(self) -> float:
        """What hints and verdicts compare."""
        return (self.chance if self.fight is None else self.fight) - self.price

    @property
    def odds(self) -> str:
        return f"{'' if self.exact else 'about '}{percent(self.chance)}"

    @property
    def prospect(self) -> str:
        return f"{self.odds} {self.part}".strip()


@dataclass(frozen=True, slots=True)
class Prospect:
    """How the viewer's hand, played at its best, would fare in a challenge not yet called."""

    chance: float
    exact: bool
    is_fight: bool = False
    """If so, the chance is that of landing the first blow."""


@dataclass(frozen=True, slots=True)
class Advice:
    """The odds, and a hint. The hint need not be among the options: it may be to fold."""

    options: tuple[Option, ...]
    best: Command
    reason: str
    """Why, in one sentence."""
    others: tuple[Option, ...] = ()
    """Moves that were weighed too, but whose odds are not put on show."""
    following: tuple[Command, ...] = ()
    """What the hint is for, where ``best`` only opens the way."""

    def option_for(self, command: Command) -> Option | None:
        weighed = (*self.options, *self.others)
        return next((each for each in weighed if each.command.is_like(command)), None)

    def by_card(self, aim: str | None = None) -> dict[Card, float]:
        """The best chance that each card has in any play, against that target if there is one."""
        aimed = (each for each in self.options if each.command.aim in (None, aim))
        rising = sorted(aimed, key=lambda option: option.chance)
        return {card: option.chance for option in rising for card in option.cards}


def percent(chance: float) -> str:
    """Rounding never makes a certainty of a risk.

    >>> percent(0.999), percent(1), percent(0.001)
    ('99%', '100%', '1%')
    """
    return f"{min(max(chance, 0.01), 0.99) if 1e-9 < chance < 1 - 1e-9 else chance:.0%}"
