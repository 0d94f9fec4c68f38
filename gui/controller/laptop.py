"""Passing the laptop: whose hand lies at the front of the table, and whether it is face up."""

from dataclasses import dataclass
from typing import Any

from engine.audience import DEALER, SeatId
from engine.views import View
from gui.preferences import preferences


@dataclass
class Laptop:
    focus: SeatId
    holder: SeatId | None = None
    only: SeatId | None = None
    """The one person present, if the table itself does not say so."""
    is_exposed: bool = False
    """Whether anyone at all may be looking, until somebody picks a hand up or acts."""

    def people(self, table: View[Any]) -> list[SeatId]:
        """The seats that are not automated."""
        if self.only:
            return [self.only]
        tale = table.story.tale
        return [s for s in table.seats if s not in tale.bots] if tale else [*table.seats, DEALER]

    def sole(self, table: View[Any]) -> SeatId | None:
        """With one person there is no hand-over."""
        first, *others = self.people(table)
        return None if others else first

    def stays_up(self, seat: SeatId, table: View[Any]) -> bool:
        return seat == self.sole(table) or (preferences().now.open_hands and seat != DEALER)

    def turn_to(self, seat: SeatId, table: View[Any]) -> None:
        self.focus, self.holder = seat, seat if self.stays_up(seat, table) else None

    def pass_on(self, table: View[Any]) -> None:
        """Put the cards down, and turn to whoever is awaited."""
        people = self.people(table)
        seats = (seat for seat in (*table.awaited, self.focus) if seat in people)
        self.turn_to(next(seats, people[0]), table)

    def follow(self, before: View[Any], after: View[Any]) -> None:
        """After a command, cards stay up only while their holder still needs them, alone."""
        self.is_exposed = False
        wait = after.awaited.get(self.holder) if self.holder else None
        is_preparing = self.holder == DEALER and DEALER not in before.awaited and not after.awaited
        # Everybody leans in for a result, and a call is made by somebody else.
        is_watched = after.result not in (None, before.result) or (
            self.holder != DEALER and after.challenges_called != before.challenges_called
        )
        is_needed = is_preparing or (wait is not None and wait.private and not is_watched)
        if not (is_needed and self.holder in self.people(after)):
            self.pass_on(after)
