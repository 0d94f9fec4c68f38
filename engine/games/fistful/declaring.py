"""A player declares a poker hand of their own accord (F21)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from engine.commands.rulings import announce
from engine.core.audience import DEALER, SeatId
from engine.core.command import Command, DealerCommand, require, require_playing, require_ready
from engine.core.journal import Facts
from engine.games.fistful import terms
from engine.games.fistful.calls import begin
from engine.games.fistful.phases import CastId, Fight, Showdown, Task, figurehead
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView


def _task_replaced(table: FistfulState | FistfulView, seat: SeatId) -> Task | None:
    """The task whose terms the hand would take at once, with no word from the Dealer."""
    task = table.phase if isinstance(table.phase, Task) else None
    if task is None and (fight := table.fight):
        task = fight.turn(seat, _foremost(fight, table), table.cast)
    return task if task and figurehead(task.against) in table.cast and not task.too_early else None


def _foremost(fight: Fight, table: FistfulState | FistfulView) -> CastId:
    """A named adversary, if any is left."""
    return min(fight.standing(table.cast), key=lambda foe: table.cast[foe].is_extra)


class DeclarePoker(Command):
    """Between challenges, on their turn in a fight, or in place of their card in a task."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def goes_ahead(self, view: FistfulView) -> bool:
        return _task_replaced(view, self.seat) is not None

    def check(self, view: FistfulView) -> None:
        require_playing(view, self.seat)
        require(not view.poker, "A poker hand has already been declared.")
        if view.in_challenge:
            task = view.contest
            is_own = isinstance(task, Task) and task.players == [self.seat]
            require(is_own, "A poker hand takes the place of a task that is yours alone.")
            require(self.seat in task.yet_to_play, f"Your {view.deck.noun} is already played.")
            require(not task.keeping, f"A drawn {view.deck.noun} must be kept first.")
        elif view.fight:
            require(view.has_turn(self.seat), "It is not your turn.")
        else:
            require_ready(view)
        require(view.chips(self.seat), "A poker hand takes a chip, and you have none.")
        require(view.holds_a_pair(), "You need at least a pair.")
        require(self.goes_ahead(view) or not view.story.tale, "It is too early for poker.")

    def perform(self, state: FistfulState) -> None:
        name, task = state.name(self.seat), _task_replaced(state, self.seat)
        if task is None:
            state.poker = self.seat
            state.tell(f"{name} declares a poker hand.", rule="F21")
            return
        if state.in_challenge:
            state.call_off()
        showdown = Showdown(
            player=self.seat,
            suit=task.suit,
            against=task.against,
            description=task.description,
            specialities=task.specialities,
            helped=task.helped,
            limit=state.limit_against(task.against),
            declared_by=self.seat,
        )
        against = terms.against(showdown, state.names())
        facts = Facts(who=(name,), sort="a showdown for the scene", against=against)
        state.call(f"{name} plays a poker hand against {against}.", [self.seat], "F21", facts)
        begin(state, showdown)


class WithdrawPoker(Command):
    """While the Dealer has yet to say what it can win."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        require(view.poker == self.seat, "You have declared no poker hand.")

    def perform(self, state: FistfulState) -> None:
        state.poker = None
        state.tell(f"{state.name(self.seat)} withdraws the poker hand.", rule="F21")


class RefusePoker(DealerCommand):
    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        require(view.poker and DEALER in view.awaited, "No poker hand has been declared.")

    def perform(self, state: FistfulState) -> None:
        state.poker = None
        announce(state, "says that there is nothing to win yet")
