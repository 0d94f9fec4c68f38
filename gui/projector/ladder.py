"""The kinds of poker hand from lowest to highest, with a face on each that was made."""

from engine.core.audience import DEALER
from engine.core.results import Outcome
from engine.core.zones import play
from gui import theme
from gui.presenter.felt import Spot
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.items import Plaque


def render_ladder(canvas: Canvas, room: Box) -> None:
    u, felt = canvas.layout.unit, canvas.model.felt
    top, rungs = len(felt.ladder) - 1, felt.rungs if canvas.counts.settled else {}
    steps = [[s for s, rung in rungs.items() if min(rung, top) == n] for n in range(top + 1)]
    made = sum(map(bool, steps))
    face = room.height if made <= 3 else 0
    width = (room.width - made * face + 2 * u) / len(steps) - 2 * u
    for kind, there in zip(felt.ladder, steps, strict=True):
        box, room = room.cut_left(width + (face if there else 0), 2 * u)
        if not there:
            canvas.add(Plaque(box, 5 * u, theme.SHADE))
            canvas.write(box, kind, colour=theme.SOFT)
            continue
        winners = [seat for seat in there if seat in _winners(canvas)]
        canvas.add(Plaque(box, 5 * u, theme.ACCENT if winners else theme.SOFT))
        place, words = box.cut_left(face)
        if face:
            canvas.face(place, _player_of(canvas, (winners or there)[0]))
        canvas.write(words, kind, colour=theme.ON_ACCENT)


def _player_of(canvas: Canvas, seat: str) -> str:
    """The Dealer's cards may be played for one of the cast."""
    spots = (part for part in canvas.model.felt.parts if isinstance(part, Spot) and part.who)
    return next((spot.who[0] for spot in spots if spot.zone == play(seat)), seat)


def _winners(canvas: Canvas) -> list[str]:
    outcomes = canvas.model.view.result.outcomes if canvas.model.view.result else {}
    if set(outcomes.values()) == {Outcome.FAILURE}:
        return [DEALER]
    return [seat for seat, outcome in outcomes.items() if outcome is Outcome.SUCCESS]
