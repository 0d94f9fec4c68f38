"""Who is looking, and who may see."""

from dataclasses import dataclass

SeatId = str
DEALER: SeatId = "dealer"

Audience = tuple[str, ...]
"""Seats, and the two marks below, that are allowed to see something."""

_ALL = "all"
_OPEN_HANDS = "open hands"

EVERYONE: Audience = (_ALL,)
NOBODY: Audience = ()


def holder(seat: SeatId) -> Audience:
    """Who sees a seat's own cards. Open hands never include the Dealer's."""
    return (seat,) if seat == DEALER else (seat, _OPEN_HANDS)


def widens(before: Audience, after: Audience) -> bool:
    """Whether somebody sees afterwards who did not before."""
    return before != EVERYONE and not set(after) <= {*before, _OPEN_HANDS}


@dataclass(frozen=True, slots=True)
class Viewer:
    """A player, the Dealer, or with no seat the public."""

    seat: SeatId | None = None
    open_hands: bool = False

    def sees(self, audience: Audience) -> bool:
        return (
            _ALL in audience
            or self.seat in audience
            or (self.open_hands and _OPEN_HANDS in audience)
        )


PUBLIC = Viewer()
