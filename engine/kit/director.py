"""What the director needs to be told about each game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from engine.content.scenes import Approach
from engine.content.situation import Situation
from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.house_rules import Position
from engine.core.results import Outcome
from engine.core.tale import Ending, Tale


class Director(ABC):
    """One decision's worth of a game's own know-how. It has the Dealer's view and no more.

    A game narrows the ``Any`` below to its own view, adventure and ready challenges.
    """

    house_rules: ClassVar[Mapping[str, Position]]
    """Those that an adventure turns on."""
    coin: ClassVar[str]
    """What a branch's reward and cost are counted in."""
    formalities: ClassVar[tuple[type[Command], ...]] = ()
    """The Dealer's moves that leave a result on the felt, and so need not wait for its reading."""

    def __init__(self, view: Any, adventure: Any, tale: Tale) -> None:
        self.view, self.adventure, self.tale = view, adventure, tale
        self.situation: Situation = adventure.situation(view, tale.place)
        self.lateness = int(self.situation.is_late)
        """How many steps harder everything is, for the villain's clock having filled."""

    def is_last_chance(self, approach: Approach[Any]) -> bool:
        return approach.failure.ending is Ending.LOST and self.settles(approach, succeeded=False)

    def settles(self, approach: Approach[Any], succeeded: bool) -> bool:
        """Whether its coming out that way decides the scene."""
        return self.tale.is_settled_by(succeeded) or self.is_fight(approach.challenge)

    @property
    def standing(self) -> list[SeatId]:
        """The characters who can still attempt things."""
        return list(self.view.playing)

    @abstractmethod
    def tests(self, ready: Any) -> str:
        """What a challenge calls for, in a word or two."""

    @abstractmethod
    def outcome(self, approach: Approach[Any]) -> Outcome:
        """Of the challenge that has just ended. A stand-off leaves the scene to be played on."""

    def rest(self, seat: SeatId) -> Iterable[Command]:
        """The rulings that make a character who is on their feet fit for another tale."""
        return ()

    def is_fight(self, ready: Any) -> bool:
        """Whether it takes rounds, as it is pitched."""
        return bool(ready.is_fight)

    def turning(self) -> bool | None:
        """Whether the blow just struck in a fight that goes on was the party's, if one was."""
        return None

    def was_bought(self) -> bool:
        """Whether the success that is on the felt was paid for, and so earns nothing."""
        return False

    def can_attempt(self, ready: Any, seat: SeatId) -> bool:
        return True

    def pitched(self, ready: Any) -> Any:
        """A challenge as it is set for this party at this level."""
        return ready

    def scaled(self, entrance: Command) -> Command:
        """An entrance, made fit for the size of the party."""
        return entrance

    def edge(self, ready: Any, seat: SeatId) -> str:
        """What a character brings to a challenge, such as “rank 2”."""
        return ""

    def danger(self, approach: Approach[Any]) -> str:
        """What the challenge itself puts at risk."""
        return ""

    def interjection(self, ready: Any | None) -> Command | None:
        """Whatever a Dealer would do unasked, in or after the challenge."""
        return None

    def postscript(self) -> str:
        """What was told in an interjection, and should stay on the felt with the result."""
        return ""

    def aside(self) -> Command | None:
        """Whatever the rules demand between two scenes."""
        return None

    def could_use_help(self) -> bool:
        """Whether a player could still help the companion who is about to play."""
        return False
