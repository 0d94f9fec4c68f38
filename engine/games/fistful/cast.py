"""Bringing the cast on and off (F20, F29, F32)."""

from collections.abc import Iterator
from typing import Self

from engine.audience import SeatId
from engine.chips import BANK
from engine.command import DealerCommand, require, require_lull, require_playing
from engine.games.fistful import terms
from engine.games.fistful.characters import Extra, Member, Named, OnStage
from engine.games.fistful.phases import CastId
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView
from engine.prose import counted

LARGEST_CAST = 12


def _billed(member: Member) -> str:
    is_gang = isinstance(member, Extra) and member.count > 1
    return terms.gang(member.name) if is_gang else member.name


class BringIn(DealerCommand):
    member: Member

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        specialities = view.newcomer("Anyone").specialities
        yield cls(seat=seat, member=Extra(name="Drifter", speciality="loitering", count=3))
        for name, chips, ally in (("Kid", 1, False), ("Boss", 3, False), ("Friend", 1, True)):
            named = Named(name=name, specialities=specialities, chips=chips, ally=ally)
            yield cls(seat=seat, member=named)

    def check(self, view: FistfulView) -> None:
        require(len(view.cast) < LARGEST_CAST, "The stage is full. Send somebody off first.")
        if isinstance(self.member, Named):
            view.vet(self.member, new=True)

    def perform(self, state: FistfulState) -> None:
        member, who = self.member, state.new_id("c")
        state.cast[who] = OnStage(member=member)
        if isinstance(member, Extra):
            note = f", {member.count} strong" if member.count > 1 else ""
        elif member.ally:
            note = ", an ally"
        else:
            state.table.pay(member.chips, BANK, who)
            note = f", with {counted(member.chips, 'chip')}"
        state.tell(f"Enter {_billed(member)}{note}.")


class SendOff(DealerCommand):
    member: CastId

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, member=member) for member in view.cast)

    def check(self, view: FistfulView) -> None:
        require_lull(view)
        require(self.member in view.cast, "They are not on the stage.")

    def perform(self, state: FistfulState) -> None:
        state.clear_result()
        state.tell(f"Exit {_billed(state.cast[self.member].member)}.")
        state.table.pay_all(self.member, BANK)
        del state.cast[self.member]


class DeclareDefeated(DealerCommand):
    adversary: CastId
    by: SeatId | None = None
    """Who earns the chip."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for adversary in view.cast:
            yield from (cls(seat=seat, adversary=adversary, by=by) for by in view.playing[:1])

    def check(self, view: FistfulView) -> None:
        require_lull(view)
        on_stage = view.cast.get(self.adversary)
        require(on_stage and on_stage.is_adversary, "Only a named adversary can be defeated.")
        require(on_stage and on_stage.left, "They are already defeated.")
        if self.by:
            require_playing(view, self.by)

    def perform(self, state: FistfulState) -> None:
        state.tell(state.defeat(self.adversary, self.by), "ruling", rule="F20")
