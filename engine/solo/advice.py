"""What a coach can say, in the same terms for every game."""

from collections import Counter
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
    deed: str = ""
    """What to call it, as in “standing aside”, unless it is just playing the cards."""
    part: str = ""
    """What the chance covers, as in “for your part”, unless it is the whole challenge."""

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

    def option_for(self, command: Command) -> Option | None:
        return next((each for each in self.options if is_same_play(each.command, command)), None)

    def by_card(self, aim: str | None = None) -> dict[Card, float]:
        """The best chance that each card has in any play, against that target if there is one."""
        aimed = (each for each in self.options if aim_of(each.command) in (None, aim))
        rising = sorted(aimed, key=lambda option: option.chance)
        return {card: option.chance for option in rising for card in option.cards}


def percent(chance: float) -> str:
    """Rounding never makes a certainty of a risk.

    >>> percent(0.999), percent(1), percent(0.001)
    ('99%', '100%', '1%')
    """
    return f"{min(max(chance, 0.01), 0.99) if 1e-9 < chance < 1 - 1e-9 else chance:.0%}"


def cards_of(command: Command) -> tuple[Card, ...]:
    """In every game a command names what it plays as ``card`` or ``cards``."""
    card: Card | None = getattr(command, "card", None)
    return (card,) if card else getattr(command, "cards", ())


def aim_of(command: Command) -> str | None:
    """Whom it attacks."""
    return target if isinstance(target := getattr(command, "target", None), str) else None


def is_same_play(one: Command, other: Command) -> bool:
    """The order of the cards is no matter, and nor is which face-down card they meet."""
    return _essence(one) == _essence(other)


def _essence(command: Command) -> object:
    terms = command.model_dump(exclude={"revision", "cards", "pick"})
    if terms.get("who") == command.seat:  # To name oneself is to name nobody.
        terms["who"] = None
    return type(command), Counter(cards_of(command)), terms
