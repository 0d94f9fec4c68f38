"""The stage, for games that have a cast. Each has its own way to bring somebody in."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import NonNegativeInt

from engine.core.audience import DEALER, SeatId
from engine.core.command import DealerCommand, require, require_lull
from engine.core.state import State
from engine.core.views import View

LARGEST_CAST = 12


class Entrance(DealerCommand):
    """Brings somebody on. Each game says what its members are."""

    member: Any
    left: NonNegativeInt | None = None
    """What they have left of their chips, hit points or number, if they come on wounded."""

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
        state.leave_stage(self.member)


class AmendRoster(DealerCommand):
    """What has become of somebody who is off the stage. The players are not told."""

    name: str
    fate: Literal["mended", "beaten", "forgotten"]

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        for name in list(view.roster)[:1]:
            yield from (cls(seat=seat, name=name, fate=fate) for fate in ("mended", "forgotten"))

    def check(self, view: View[Any]) -> None:
        require(self.name in view.roster, "Nobody of that name has left the stage.")

    def perform(self, state: State[Any]) -> None:
        state.tell(f"{self.name} is {self.fate}, off the stage.", "ruling", to=(DEALER,))
        if self.fate == "forgotten":
            del state.roster[self.name]
        else:
            member = state.roster[self.name].member
            state.roster[self.name] = state.absentee(member=member, is_beaten=self.fate == "beaten")
