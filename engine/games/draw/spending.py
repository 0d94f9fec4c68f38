"""Gold and black chips, before the deal and after it (D12, D14, D16)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from engine.core.audience import SeatId
from engine.core.chips import POT, Chip
from engine.core.command import Command, require
from engine.core.zones import hand
from engine.games.draw.phases import Called, Dealt
from engine.games.draw.state import DrawState
from engine.games.draw.view import DrawView
from engine.text.prose import counted


def require_before_deal(view: DrawView, seat: SeatId) -> None:
    require(seat in view.challenge.party, "You are not in this challenge.")
    require(isinstance(view.phase, Called), "The cards are already dealt.")


def require_choosing(view: DrawView, seat: SeatId) -> None:
    require(seat in view.challenge.party, "You are not in this challenge.")
    require(isinstance(view.phase, Dealt), "The cards have yet to be dealt.")
    require(not view.has_played(seat), "You have already played.")
    require(
        seat in view.awaited, f"With no rank in {view.challenge.skill}, you have no choice to make."
    )


class _Spend(Command):
    """One chip, which lies in the pot until the challenge ends."""

    chip: ClassVar[Chip]

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def _require_chip(self, view: DrawView) -> None:
        require(view.chips(self.seat, self.chip), f"You have no {self.chip.noun}.")

    def _spend(self, state: DrawState, what: str) -> None:
        state.table.pay(1, self.seat, POT, self.chip)
        sheet = state.seats[self.seat].sheet
        suit, rule = (sheet.strength, "D14") if self.chip is Chip.GOLD else (sheet.weakness, "D16")
        spent = f"{sheet.name} spends a {self.chip.noun} ({state.suits[suit]})"
        state.tell(f"{spent} {what}.", rule=rule)


class Lower(_Spend):
    answers_wait: ClassVar[bool] = True
    chip = Chip.GOLD

    def check(self, view: DrawView) -> None:
        require_before_deal(view, self.seat)
        self._require_chip(view)
        require(view.challenge.difficulty > 1, "Gold cannot lower the difficulty below 1.")

    def perform(self, state: DrawState) -> None:
        state.challenge.lowered_by.append(self.seat)
        self._spend(state, f"to lower the difficulty to {state.challenge.difficulty}")


class Halve(_Spend):
    answers_wait: ClassVar[bool] = True
    chip = Chip.BLACK

    def check(self, view: DrawView) -> None:
        require_before_deal(view, self.seat)
        self._require_chip(view)
        require(not view.challenge.halved_by, "A difficulty is halved only once.")

    def perform(self, state: DrawState) -> None:
        challenge = state.challenge
        challenge.halved_by = self.seat
        # Halving counts before gold, whichever was spent first, so some gold may now be idle.
        needed = challenge.called_at // 2 - challenge.difficulty
        challenge.lowered_by, idle = challenge.lowered_by[:needed], challenge.lowered_by[needed:]
        self._spend(state, f"to halve the difficulty, which is now {challenge.difficulty}")
        for seat in idle:
            state.table.pay(1, POT, seat, Chip.GOLD)
            state.tell(f"{state.name(seat)} takes back a gold chip, now not needed.", rule="D16")


class Ready(Command):
    """Spend nothing more before the deal."""

    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: DrawView) -> None:
        require_before_deal(view, self.seat)
        require(self.seat in view.awaited, "You are already waiting for the deal.")

    def perform(self, state: DrawState) -> None:
        assert isinstance(state.phase, Called)
        state.phase.ready.append(self.seat)
        state.tell(f"{state.name(self.seat)} is ready for the deal.")


class DrawCard(_Spend):
    chip = Chip.GOLD

    def check(self, view: DrawView) -> None:
        require_choosing(view, self.seat)
        self._require_chip(view)
        require(view.spare_cards, "No card is left to draw.")

    def perform(self, state: DrawState) -> None:
        state.challenge.drew.append(self.seat)
        self._spend(state, "to draw a card")
        state.draw(1, hand(self.seat))


class Double(_Spend):
    chip = Chip.BLACK

    def check(self, view: DrawView) -> None:
        require_choosing(view, self.seat)
        self._require_chip(view)
        skill = view.challenge.skill
        require(view.seats[self.seat].sheet.rank(skill), f"You have no rank in {skill} to double.")
        require(self.seat not in view.challenge.doubled, "Your rank is already doubled.")

    def perform(self, state: DrawState) -> None:
        state.challenge.doubled.append(self.seat)
        cards = counted(state.allowance(self.seat), "card")
        self._spend(state, f"to double {state.challenge.skill}, and may play {cards}")
