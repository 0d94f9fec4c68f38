"""Commands: everything that a seat can do, each with its own check and its own rule."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.model import Frozen
from engine.core.views import View
from engine.text.prose import listed


class Refused(Exception):
    """A command that the rules do not allow, with a sentence that says why."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


class Command(Frozen):
    """A game's commands narrow the ``Any`` below to that game's own view and state."""

    answers_wait: ClassVar[bool] = False
    """Whether this is one of the things that an awaited seat must choose between."""

    on_request: ClassVar[bool] = False
    """Whether an automated seat does this when a player asks."""

    is_talk: ClassVar[bool] = False
    """Whether it only tells the tale, and so is never out of turn."""

    seat: SeatId
    revision: int | None = None
    """The revision of the view that this answers. A stale command is refused."""

    @classmethod
    @abstractmethod
    def options(cls, view: Any, seat: SeatId) -> Iterable[Self]:
        """Ways to make this command, legal or not; samples, where the choice is endless."""

    @abstractmethod
    def check(self, view: Any) -> None:
        """Raise :class:`Refused` unless this is legal. It gets only its own seat's view."""

    @abstractmethod
    def perform(self, state: Any) -> None:
        """Change a private copy of the state."""

    @property
    def played(self) -> tuple[Card, ...]:
        """The cards that it takes from a hand, or from among those drawn."""
        return ()

    @property
    def aim(self) -> str | None:
        """Whom it attacks."""
        return None

    def plainest(self) -> Self:
        """The same move, less whatever makes no difference to it."""
        return self.model_copy(update={"revision": None})

    def is_like(self, other: "Command") -> bool:
        return self.plainest() == other.plainest()

    def vet(self, view: View[Any]) -> None:
        """Who may give this command at all."""
        require(self.seat in view.seats or self.seat == DEALER, "Nobody sits in that seat.")
        require(self.revision in (None, view.revision), "The table has moved on since then.")

    def refusal(self, view: View[Any]) -> str | None:
        """Why this is not allowed, or None if it is. The one source of legality."""
        try:
            self.vet(view)
            self.check(view)
        except Refused as refused:
            return str(refused)
        return None


class CardsCommand(Command):
    """Plays some cards, in no order."""

    cards: tuple[Card, ...]

    @property
    def played(self) -> tuple[Card, ...]:
        return self.cards

    def plainest(self) -> Self:
        return super().plainest().model_copy(update={"cards": tuple(sorted(self.cards, key=str))})


class CardCommand(Command):
    """Plays one card."""

    card: Card

    @property
    def played(self) -> tuple[Card, ...]:
        return (self.card,)


class DealerCommand(Command):
    seat: SeatId = DEALER

    def vet(self, view: View[Any]) -> None:
        super().vet(view)
        require(self.seat == DEALER, f"Only the {view.dealer_title} can do that.")


@dataclass(frozen=True, slots=True)
class Offer:
    """One kind of thing that a seat may do now, with ways of doing it that will be accepted."""

    kind: type[Command]
    commands: tuple[Command, ...]
    required: bool


def require_lull(view: View[Any]) -> None:
    """Between challenges, with nothing owed."""
    require(not view.in_challenge, "Finish the challenge or call it off first.")
    names = view.names | {DEALER: f"the {view.dealer_title}"}
    waiting = listed(f"{names[seat]} to {wait.what}" for seat, wait in view.awaited.items())
    require(not view.awaited, f"The table is waiting for {waiting}.")


def require_pause(view: View[Any]) -> None:
    """Between challenges, or between turns in a fight."""
    if not view.is_between_turns:
        require_ready(view)


def require_ready(view: View[Any]) -> None:
    """Ready for the next challenge or scene."""
    require_lull(view)
    require(not view.story.evening_over, "Begin the next evening first.")


def require_player(view: View[Any], seat: SeatId) -> None:
    require(seat in view.seats, "Choose one of the players.")


def require_playing(view: View[Any], seat: SeatId) -> None:
    require_player(view, seat)
    sitter = view.seats[seat]
    require(not sitter.away, f"{view.names[seat]} is sitting out.")
    require(sitter.fate is None, f"{view.names[seat]} is {sitter.fate}.")


def require_party(view: View[Any], seats: Sequence[SeatId]) -> None:
    require(seats, "Choose at least one player.")
    require(len(set(seats)) == len(seats), "A player can take part only once.")
    for seat in seats:
        require_playing(view, seat)


def require_held(view: View[Any], cards: Iterable[Card]) -> None:
    require(
        Counter(cards) <= Counter(view.hand),
        f"Only {view.deck.noun}s from your own hand can be played.",
    )
