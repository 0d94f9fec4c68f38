"""The stage, for games that have a cast. Each has its own way to bring somebody in."""

from collections.abc import Iterator
from typing import Any, Self

from engine.core.audience import SeatId
from engine.core.command import DealerCommand, require, require_lull
from engine.core.state import State
from engine.core.views import View

LARGEST_CAST = 12


class Entrance(DealerCommand):
    """Brings somebody on. Each game says what its members are."""

    member: Any

    def check(self, view: View[Any]) -> None:
        require(len(view.on_stage) < LARGEST_CAST, "The stage is full. Send somebody off first.")


class SendOff(DealerCommand):
    member: str

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, member=member) for member in view.on_stage)

    def check(self, view: View[Any]) -> None:
        if not view.is_between_turns:
            require_lull(view)
        require(self.member in view.on_stage, "They are not on the stage.")

    def perform(self, state: State[Any]) -> None:
        state.clear_result()
        state.tell(f"Exit {state.billing(self.member)}.", routine="exit")
        state.send_off(self.member)
