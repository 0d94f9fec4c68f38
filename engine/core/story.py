"""What the table keeps in sight of the story so far."""

from pydantic import NonNegativeInt, PositiveInt

from engine.core.levels import Level
from engine.core.model import Frozen, Line, Model, Name, Text
from engine.core.tale import Answer, Tale


class Scene(Frozen):
    id: Line = ""
    """That of the prepared scene, or what it would have if it were written down."""
    title: Line
    text: Text = ""
    picture: str | None = None
    """The key of a picture kept in the campaign."""
    omen: str | None = None
    markdown: bool = False
    """Whether its text is Markdown, rather than to be shown as typed."""


class Boast(Frozen):
    speaker: Name
    text: Text


class Story(Model):
    evening: PositiveInt = 1
    evening_over: bool = False
    scene: Scene | None = None
    last_time: Text = ""
    """The Dealer's own words for “Last time…”, until the story moves on."""
    boasts: list[Boast] = []
    omens_turned: list[str] = []
    tale: Tale | None = None
    """The adventure that the automated Dealer is telling, if it has the chair."""
    foes_level: Level | None = None
    """How well the table plays the foes' cards, while the Dealer leaves them to it."""
    questions: NonNegativeInt = 0
    """How many the oracle has been asked."""
    answer: Answer | None = None

    @property
    def dealers_level(self) -> Level | None:
        """How well the foes' cards are played, unless a person plays them."""
        return self.tale.level if self.tale else self.foes_level
