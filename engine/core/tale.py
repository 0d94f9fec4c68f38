"""How far the automated Dealer has got with an adventure. All of it is public."""

from enum import StrEnum
from typing import Any

from pydantic import NonNegativeInt, PositiveInt

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.core.levels import Level
from engine.core.model import Frozen, Line, Model, Name, Text

LAST_CHANCE = "Failure ends the tale."
GLIMPSED, PLAYED = 1, 3
"""How well a scene is known for having been one side of a fork, and for having been set."""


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
    FORKING = "forking"
    """A player must say by which road to ``GoOn``."""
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


class Road(Frozen):
    """One side of a fork."""

    place: NonNegativeInt
    prepared: Line
    """The id of the scene that it leads to."""
    title: Line
    omen: Text
    terms: Text


class Tale(Model):
    run: Name
    """Tells this telling from every other, so that it is counted once."""
    name: Name
    level: Level
    bots: tuple[SeatId, ...] = ()
    company: tuple[dict[str, Any], ...] = ()
    """The sheets as they were at the start, for a replay."""
    practice: bool = False
    number: PositiveInt = 1
    """Its place in the saga."""
    seen: dict[str, NonNegativeInt] = {}
    """How well the saga knows each scene and plot, by id, so that the least known comes next."""
    step: Step = Step.SETTING
    place: NonNegativeInt = 0
    """Where the scene stands in the adventure."""
    scene: NonNegativeInt = 0
    """How many scenes have been set, this one included."""
    to_come: NonNegativeInt | None = None
    """How many more there are, by the shortest way that success can take."""
    hint: Text = ""
    roads: tuple[Road, ...] = ()
    choices: tuple[Choice, ...] = ()
    chosen: NonNegativeInt | None = None
    attempts: NonNegativeInt = 0
    """How many times an approach has been chosen in this scene."""
    takes: PositiveInt = 1
    """How many successes win this scene, and how many failures lose it."""
    score: tuple[bool, ...] = ()
    """The successes and failures so far."""
    turns: tuple[bool, ...] = ()
    """Whether the chosen approach has been told as turning for the party, and against it."""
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

    def see(self, key: str, how_well: int = PLAYED) -> None:
        self.seen[key] = self.seen.get(key, 0) + how_well

    def is_settled_by(self, succeeded: bool) -> bool:
        """Whether one more success, or one more failure, decides the scene."""
        return self.score.count(succeeded) + 1 >= self.takes

    def next_temptation(self, seat: SeatId) -> int:
        """They come in turn, so as not to repeat, from wherever the first one falls."""
        return self.tempted.get(seat, self.scene)


class Answer(Frozen):
    """The oracle's last word."""

    question: Line
    card: Card
    yes: bool
    text: Line
