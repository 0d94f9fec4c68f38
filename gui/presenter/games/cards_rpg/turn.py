"""Whom a seat plays for next, and against whom. The felt and the action bar agree through this."""

from dataclasses import dataclass

from engine.core.audience import SeatId
from engine.games.cards_rpg.phases import Struggle, Task, Who
from engine.games.cards_rpg.view import CardsView
from gui.presenter.felt import Draft


@dataclass(frozen=True)
class Turn:
    who: Who
    target: Who | None = None
    """For an attack."""


def turn_of(view: CardsView, seat: SeatId | None, draft: Draft) -> Turn | None:
    """It rests on public facts alone, so it is the same while the seat's cards are down."""
    match view.phase:
        case Task(allows_retries=True, party=party) if seat in party and seat in view.able:
            return Turn(seat)
        case Task(allows_retries=False) if seat and seat in view.awaited:
            return Turn(seat)
        case Struggle(blow=blow) if blow:
            return Turn(blow.defender) if view.seat_of(blow.defender) == seat else None
        case Struggle(attackers=attackers):
            # Foes who need the GM's cards go first, and after them the cards can stay down.
            own = (who for who in attackers if view.seat_of(who) == seat)
            if who := min(own, key=lambda who: view.rated(who) is not None, default=None):
                return Turn(who, _aim(view, who, draft))
    return None


def _aim(view: CardsView, who: Who, draft: Draft) -> Who:
    """Until a target is picked, players gang up on the weakest and foes spread their blows."""
    targets, struggle = view.targets(who), view.struggle
    if draft.pick in targets:
        return draft.pick
    able = [target for target in targets if target in view.able] or targets
    if who in view.seats:
        return min(able, key=view.health.__getitem__)
    return able[(struggle.against.index(who) + struggle.round - 1) % len(able)]
