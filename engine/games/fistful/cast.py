"""Bringing the cast on, and defeating it (F20, F29, F32)."""

from collections.abc import Iterator
from typing import Literal, Self

from engine.commands.cast import Entrance
from engine.commands.rulings import announce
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
        state.cast[who] = on_stage = OnStage(member=member)
        state.roster.pop(member.name, None)
        if isinstance(member, Extra):
            on_stage.down = max(0, member.count - (self.left or member.count))
            note = f", {on_stage.left} strong" if member.count > 1 else ""
        elif member.ally:
            note = ", an ally"
        else:
            chips = member.chips if self.left is None else self.left
            state.table.pay(chips, BANK, who)
            note = f", with {counted(chips, 'chip')}"
        state.tell(f"Enter {state.billing(who)}{note}.")


class AdjustCast(DealerCommand):
    """One chip more or less for an adversary, or one more or fewer of a gang standing."""

    who: CastId
    change: Literal[-1, 1]

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, who=who, change=by) for who in view.cast for by in (-1, 1))

    def check(self, view: FistfulView) -> None:
        require_pause(view)
        require(self.who in view.cast, "They are not on the stage.")
        one = view.cast[self.who]
        require(not one.is_ally, "An ally has no chips.")
        if one.is_extra:
            require(one.down or self.change < 0, "They are all standing.")
            require(one.left or self.change > 0, "None of them is standing.")
        else:
            require(view.chips(self.who) or self.change > 0, "They have no chips.")

    def perform(self, state: FistfulState) -> None:
        one, name, is_gain = state.cast[self.who], state.billing(self.who), self.change > 0
        if one.is_extra:
            one.down -= self.change
            announce(state, f"has {one.left} of {name} standing")
        else:
            one.down = 0
            state.table.pay(1, *((BANK, self.who) if is_gain else (self.who, BANK)))
            announce(state, f"gives {name} a chip" if is_gain else f"takes a chip from {name}")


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
