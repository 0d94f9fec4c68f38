"""What a campaign remembers apart from its journal: people, things, threads and clocks."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.core.audience import DEALER, EVERYONE, Audience
from engine.core.model import Frozen, Line, Name, Text

MOST_NOTES = 300
LONGEST_CLOCK = 24

_Count = Annotated[int, Field(ge=0, le=LONGEST_CLOCK)]


class Topic(StrEnum):
    CLOCK = "clock"
    THREAD = "thread"
    PERSON = "person"
    FRIEND = "friend"
    ENEMY = "enemy"
    THING = "thing"
    CLUE = "clue"
    PLAYER = "player"


class Note(Frozen):
    """Something that is so now, and can change. The journal says how it came about."""

    id: Line = ""
    """A tale's scenes ask for a note by this. Without one, it is given one when it is kept."""
    topic: Topic
    title: Name
    text: Text = ""
    holder: Line = ""
    """The name of whoever carries a thing, or of a player's character."""
    secret: bool = False
    ticks: _Count = 0
    size: _Count = 0
    """How many ticks fill a clock."""

    @model_validator(mode="after")
    def _only_a_clock_counts(self) -> Self:
        if (self.topic is Topic.CLOCK) != bool(self.size) or self.ticks > self.size:
            raise ValueError("a clock, and only a clock, has a size, which its ticks cannot pass")
        return self

    @property
    def audience(self) -> Audience:
        return (DEALER,) if self.secret else EVERYONE

    @property
    def is_full(self) -> bool:
        return 0 < self.size == self.ticks

    @property
    def headline(self) -> str:
        """
        >>> Note(topic="clock", title="The train", ticks=2, size=6).headline
        'The train: 2 of 6'
        """
        if self.size:
            return f"{self.title}: {self.ticks} of {self.size}"
        if self.holder and self.topic is Topic.PLAYER:
            return f"{self.title} plays {self.holder}"
        return f"{self.title}, carried by {self.holder}" if self.holder else self.title

    def ticked(self, by: int = 1) -> Self:
        return self.model_copy(update={"ticks": min(max(self.ticks + by, 0), self.size)})
