"""Bringing the cast on, and defeating it (F20, F29, F32)."""

from collections.abc import Iterator
from typing import Self

from engine.commands.cast import Entrance
from engine.core.audience import SeatId
from engine.core.chips import BANK
from engine.core.command import DealerCommand, require, require_pause, require_playing
from engine.games.fistful.characters import Extra, Member, Named, OnStage
from engine.games.fistful.phases import CastId
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView
from engine.text.prose import counted


class BringIn(Entrance):
    member: Member

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        specialities = view.newcomer("Anyone").specialities
        yield cls(seat=seat, member=Extra(name="Drifter", speciality="loitering", count=3))
        for name, chips, ally in (("Kid", 1, False), ("Boss", 3, False), ("Friend", 1, True)):
            named = Named(name=name, specialities=specialities, chips=chips, ally=ally)
            yield cls(seat=seat, member=named)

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
        state.tell(f"Enter {state.billing(who)}{note}.")


class DeclareDefeated(DealerCommand):
    adversary: CastId
    by: SeatId | None = None
    """Who earns the chip."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for adversary in view.cast:
            yield from (cls(seat=seat, adversary=adversary, by=by) for by in view.playing[:1])

    def check(self, view: FistfulView) -> None:
        require_pause(view)
        on_stage = view.cast.get(self.adversary)
        require(on_stage and on_stage.is_adversary, "Only a named adversary can be defeated.")
        require(on_stage and on_stage.left, "They are already defeated.")
        if self.by:
            require_playing(view, self.by)

    def perform(self, state: FistfulState) -> None:
        state.tell(state.defeat(self.adversary, self.by), "ruling", rule="F20")
