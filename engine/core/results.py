"""How a challenge came out, in the same terms for every game."""

from enum import StrEnum

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.core.model import Frozen
from engine.core.zones import ZoneId


class Outcome(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    STAND_OFF = "stand-off"


class Result(Frozen):
    """Public in every part. It stays on the felt until the next challenge is called."""

    kind: str
    """The sort of challenge, by which simulations count success rates."""
    headline: str
    reasons: tuple[str, ...] = ()
    outcomes: dict[SeatId, Outcome] = {}
    lit: dict[ZoneId, tuple[Card, ...]] = {}
    """The cards that won."""
    narrator: SeatId | None = None
    rule: str | None = None

    @property
    def for_the_party(self) -> Outcome:
        """A party succeeds if half of it does."""
        outcomes = list(self.outcomes.values())
        succeeds = 2 * outcomes.count(Outcome.SUCCESS) >= len(outcomes) > 0
        return Outcome.SUCCESS if succeeds else Outcome.FAILURE
