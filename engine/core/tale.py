"""How far the automated Dealer has got with an adventure. All of it is public."""

from enum import StrEnum
from typing import Any

from pydantic import NonNegativeInt, PositiveInt

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.core.levels import Level
from engine.core.model import Frozen, Line, Model, Name, Text

LAST_CHANCE = "Failure ends the tale."


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"


class Step(StrEnum):
    SETTING = "setting"
    """The last scene is being cleared away."""
    CASTING = "casting"
    CHOOSING = "choosing"
    """A player must ``Choose``."""
    HELPING = "helping"
    """A companion waits for a player to help, or to ``GoOn``."""
    ATTEMPTING = "attempting"
    TOLD = "told"
    """The result stays on the felt until a player says ``GoOn``."""
    ENDED = "ended"


class Choice(Frozen):
    """An approach on offer, in words that give away no secret."""

    approach: NonNegativeInt
    label: Line
    terms: Text
    risk: Text
    who: tuple[SeatId, ...]
    """Those who could attempt it."""
    together: bool = False
    """Whether they all do."""
    risk_besides: Text | None = None
    """Only where failure ends the tale: the rest of the risk."""

    @property
    def is_last_chance(self) -> bool:
        return self.risk_besides is not None


class Tale(Model):
    run: Name
    """Tells this telling from every other, so that it is counted once."""
    name: Name
    level: Level
    bots: tuple[SeatId, ...] = ()
    company: tuple[dict[str, Any], ...] = ()
    """The sheets as they were at the start, for a replay."""
    practice: bool = False
    step: Step = Step.SETTING
    place: NonNegativeInt = 0
    """Where the scene stands in the adventure."""
    scene: NonNegativeInt = 0
    """How many scenes have been set, this one included."""
    to_come: NonNegativeInt | None = None
    """How many more there are, by the shortest way that success can take."""
    hint: Text = ""
    choices: tuple[Choice, ...] = ()
    chosen: NonNegativeInt | None = None
    attempts: NonNegativeInt = 0
    """How many times an approach has been chosen in this scene."""
    risk: Text = ""
    """That of the chosen approach, until it has been told."""
    is_last_chance: bool = False
    """Whether there is no later challenge to save anything for, should this one fail."""
    party: tuple[SeatId, ...] = ()
    """Who is attempting the chosen approach."""
    accounted: NonNegativeInt = 0
    """How many challenges had been called when the tale last moved on."""
    narration: Text = ""
    """What the Dealer said of the last result."""
    tempted: dict[SeatId, NonNegativeInt] = {}
    """In Draw!, where each character has got to among the temptations of their Weakness."""
    setbacks: NonNegativeInt = 0
    fatal_setback: PositiveInt | None = None
    ending: Ending | None = None

    def next_temptation(self, seat: SeatId) -> int:
        """They come in turn, so as not to repeat, from wherever the first one falls."""
        return self.tempted.get(seat, self.scene)


class Answer(Frozen):
    """The oracle's last word."""

    question: Line
    card: Card
    yes: bool
    text: Line
