"""What the wall has in place of a hand: the poker ladder, or the standing boasts."""

from engine.audience import DEALER
from engine.results import Outcome
from gui import theme
from gui.table.dressing import Dressing
from gui.table.furniture import Plaque
from gui.table.geometry import Box

_MOST_BOASTS = 3


def has_ladder(d: Dressing) -> bool:
    return bool(d.tableau.spread.ladder) and not d.tableau.is_boasting


def dress_wall(d: Dressing) -> None:
    room = d.plan.front.inset(0, 3 * d.plan.unit)
    (_ladder if has_ladder(d) else _boasts)(d, room)


def _boasts(d: Dressing, room: Box) -> None:
    """As many of the latest as can be read whole."""
    lines = [f"★ {b.speaker}: “{b.text}”" for b in d.tableau.view.story.boasts[-_MOST_BOASTS:]]
    while lines[1:] and not all(
        d.fits(room.cut_top(room.height / len(lines))[0], line, italic=True) for line in lines
    ):
        del lines[0]
    share, colour = room.height / max(1, len(lines)), theme.SOFT
    for number, line in enumerate(lines, 1):
        box, room = room.cut_top(share)
        if d.tableau.is_boasting and number == len(lines):
            colour = theme.ACCENT
        d.write(box, line, 16, colour=colour, italic=True)


def _ladder(d: Dressing, room: Box) -> None:
    """The kinds of hand, as steps that climb to the right, with a name on each that was made."""
    u, spread = d.plan.unit, d.tableau.spread
    top = len(spread.ladder) - 1
    rungs = spread.rungs if d.moment.settled else {}
    for step, box in enumerate(room.columns(top + 1, 2 * u)):
        there = [seat for seat, rung in rungs.items() if min(rung, top) == step]
        rung = box.cut_bottom(42 * u + (box.height - 42 * u) * step / (top + 1))[0]
        words, above = box.cut_bottom(42 * u)
        if not there:
            d.add(Plaque(rung, 5 * u, theme.SHADE, theme.CHALK, u))
            d.write(words.inset(2 * u, 0), spread.ladder[step], colour=theme.SOFT)
            continue
        has_won = any(seat in _winners(d) for seat in there)
        d.add(Plaque(box, 5 * u, theme.ACCENT if has_won else theme.SOFT))
        d.write(words.inset(2 * u, 0), spread.ladder[step], colour=theme.ON_ACCENT)
        who = f"{len(there)} hands" if there[1:] else d.tableau.view.short_name(there[0])
        d.write(above.inset(2 * u, 0), who, colour=theme.ON_ACCENT, bold=True)


def _winners(d: Dressing) -> list[str]:
    outcomes = d.tableau.view.result.outcomes if d.tableau.view.result else {}
    if set(outcomes.values()) == {Outcome.FAILURE}:
        return [DEALER]
    return [seat for seat, outcome in outcomes.items() if outcome is Outcome.SUCCESS]
