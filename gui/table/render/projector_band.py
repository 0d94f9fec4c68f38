"""What the projector has in place of a hand: the poker ladder, or the standing boasts."""

from engine.core.audience import DEALER
from engine.core.results import Outcome
from gui import theme
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.items import Plaque

_MOST_BOASTS = 3


def shows_boasts(canvas: Canvas) -> bool:
    """They give way to a fight's order, and to a ladder unless one has just been made."""
    model = canvas.model
    is_free = model.is_projector and not model.is_open and not model.felt.order
    return is_free and (model.is_boasting or not model.felt.ladder)


def shows_ladder(canvas: Canvas) -> bool:
    model = canvas.model
    is_wanted = model.is_projector and not model.is_open and bool(model.felt.ladder)
    return is_wanted and not shows_boasts(canvas)


def render_band(canvas: Canvas) -> None:
    room = canvas.layout.front.inset(0, 3 * canvas.layout.unit)
    if shows_boasts(canvas):
        _boasts(canvas, room)
    elif shows_ladder(canvas):
        _ladder(canvas, room)


def _boasts(canvas: Canvas, room: Box) -> None:
    """As many of the latest as can be read whole."""
    lines = [f"★ {b.speaker}: “{b.text}”" for b in canvas.model.view.story.boasts[-_MOST_BOASTS:]]
    while lines[1:] and not all(
        canvas.fits(room.cut_top(room.height / len(lines))[0], line, italic=True) for line in lines
    ):
        del lines[0]
    share, colour = room.height / max(1, len(lines)), theme.SOFT
    for number, line in enumerate(lines, 1):
        box, room = room.cut_top(share)
        if canvas.model.is_boasting and number == len(lines):
            colour = theme.ACCENT
        canvas.write(box, line, 16, colour=colour, italic=True)


def _ladder(canvas: Canvas, room: Box) -> None:
    """The kinds of hand, as steps that climb to the right, with a name on each that was made."""
    u, felt = canvas.layout.unit, canvas.model.felt
    top = len(felt.ladder) - 1
    rungs = felt.rungs if canvas.counts.settled else {}
    for step, box in enumerate(room.columns(top + 1, 2 * u)):
        there = [seat for seat, rung in rungs.items() if min(rung, top) == step]
        rung = box.cut_bottom(42 * u + (box.height - 42 * u) * step / (top + 1))[0]
        words, above = box.cut_bottom(42 * u)
        if not there:
            canvas.add(Plaque(rung, 5 * u, theme.SHADE, theme.CHALK, u))
            canvas.write(words.inset(2 * u, 0), felt.ladder[step], colour=theme.SOFT)
            continue
        has_won = any(seat in _winners(canvas) for seat in there)
        canvas.add(Plaque(box, 5 * u, theme.ACCENT if has_won else theme.SOFT))
        canvas.write(words.inset(2 * u, 0), felt.ladder[step], colour=theme.ON_ACCENT)
        who = f"{len(there)} hands" if there[1:] else canvas.model.view.short_name(there[0])
        canvas.write(above.inset(2 * u, 0), who, colour=theme.ON_ACCENT, bold=True)


def _winners(canvas: Canvas) -> list[str]:
    outcomes = canvas.model.view.result.outcomes if canvas.model.view.result else {}
    if set(outcomes.values()) == {Outcome.FAILURE}:
        return [DEALER]
    return [seat for seat, outcome in outcomes.items() if outcome is Outcome.SUCCESS]
