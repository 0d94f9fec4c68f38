"""Playing a card, and insuring it first (F9, F13, F15, F18)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import NonNegativeInt

from engine.core.audience import SeatId
from engine.core.chips import POT
from engine.core.command import CardCommand, Command, Refused, require, require_held
from engine.core.zones import hand, play
from engine.games.fistful.phases import Initiative, Rival, Showdown, Task
from engine.games.fistful.state import FistfulState
from engine.games.fistful.verdicts import settle_initiative, settle_task
from engine.games.fistful.view import FistfulView


def _require_to_play(view: FistfulView, seat: SeatId) -> None:
    contest = view.contest
    require(not isinstance(contest, Showdown), f"A showdown takes five {view.deck.noun}s.")
    require(seat in contest.yet_to_play, f"You have no {view.deck.noun} to play in this challenge.")
    require(seat not in contest.keeping, f"First keep one of the drawn {view.deck.noun}s.")


def _has_played(state: FistfulState, seat: SeatId, how: str) -> None:
    contest = state.contest
    contest.played.append(seat)
    if contest.yet_to_play:
        state.tell(f"{state.subject(seat)} {how}.", routine="choice")
        return
    if isinstance(contest, Initiative):
        settle_initiative(state, contest)
    else:
        assert isinstance(contest, Task)
        settle_task(state, contest)
    state.finish()


class Play(CardCommand):
    answers_wait: ClassVar[bool] = True
    pick: NonNegativeInt = 0
    """Against a gang, the member to play against."""

    def plainest(self) -> Self:
        """One face-down card is as good as another."""
        return super().plainest().model_copy(update={"pick": 0})

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        gang = view.phase.gang_size if isinstance(view.phase, Task) else 0
        for place, card in enumerate(view.hand):
            yield cls(seat=seat, card=card, pick=place % max(1, gang))

    def check(self, view: FistfulView) -> None:
        _require_to_play(view, self.seat)
        require_held(view, [self.card])
        gang = view.phase.gang_size if isinstance(view.phase, Task) else 0
        require(self.pick < max(1, gang), f"Pick one of the gang’s {view.deck.noun}s.")

    def perform(self, state: FistfulState) -> None:
        face_down = state.table.open(play(self.seat), (self.seat,))
        state.table.move([self.card], hand(self.seat), face_down)
        if isinstance(state.phase, Task):
            state.phase.pick = self.pick
        _has_played(state, self.seat, f"lays a {state.deck.noun} face down")


class Decline(Command):
    """Play no card for who goes first, and go last."""

    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        _require_to_play(view, self.seat)
        may_decline = isinstance(view.phase, Initiative) and self.seat in view.seats
        require(may_decline, "Only a player can decline, and only who goes first.")

    def perform(self, state: FistfulState) -> None:
        _has_played(state, self.seat, "declines, and will go last")


class Insure(Command):
    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        task = view.contest
        if not isinstance(task, Task):
            raise Refused("Only a task can be insured.")
        require(not isinstance(task.against, Rival), "There is no insurance between players.")
        require(self.seat in task.party, "Only the acting player can insure a task.")
        require(
            self.seat in task.yet_to_play, f"Insurance comes before the {view.deck.noun} is played."
        )
        require(self.seat not in task.insured_by, "The task is already insured.")
        require(view.chips(self.seat), "Insurance takes a chip, and you have none.")

    def perform(self, state: FistfulState) -> None:
        assert isinstance(state.phase, Task)
        state.phase.insured_by.append(self.seat)
        state.table.pay(1, self.seat, POT)
        state.tell(f"{state.name(self.seat)} puts up a chip as insurance.", rule="F18")
