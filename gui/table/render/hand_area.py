"""Round the hand in play: the prompt, its owner's name, its cover, and what can be claimed."""

from engine.core.audience import DEALER, SeatId
from gui import theme
from gui.presenter.prompts import prompt
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.health import front_health
from gui.table.render.items import OVER_CARDS, Plaque


def render_hand_area(canvas: Canvas) -> None:
    model, layout, u = canvas.model, canvas.layout, canvas.layout.unit
    front_health(canvas)
    if model.front:
        colour, mat = canvas.colour_of(model.front), layout.hand.cut_top(layout.pill_height / 2)[1]
        canvas.add(Plaque(mat, 12 * u, theme.tint(colour), colour, 2 * u))
    if owner := model.front or model.view.seat:
        _name_tag(canvas, owner)
    if not canvas.counts.settled:
        return
    colour = theme.ACCENT if model.view.awaited else theme.SOFT
    canvas.write(layout.prompt, prompt(model), 17, colour=colour, bold=bool(model.view.awaited))
    _claims(canvas)
    if model.front and model.view.is_face_down(model.front):
        _cover(canvas, model.front)
    elif model.focus == DEALER and not (model.front or model.is_open):
        _no_hand(canvas)


def _name_tag(canvas: Canvas, seat: SeatId) -> None:
    room, name = canvas.layout.name_tag, canvas.model.view.names[seat]
    holding = canvas.model.felt.holding if canvas.counts.settled else ""
    text = f"{name} · {holding}" if holding else name
    if holding and canvas.width(text, bold=True) > room.width:
        text = f"{canvas.model.view.short_name(seat)} · {holding}"
    width = min(room.width, canvas.width(text, 15, bold=True) + 30 * canvas.layout.text)
    tag = Box.around(*room.centre, width, canvas.layout.pill_height)
    canvas.pill(tag, text, canvas.colour_of(seat), theme.ON_ACCENT, size=15, bold=True)
    if holding:
        canvas.add(HitTarget(Kind.WORDS, "holding", tag, name, (holding,)))


def _claims(canvas: Canvas) -> None:
    claims, boxes = canvas.model.felt.claims, canvas.layout.claims
    for place, (claim, box) in enumerate(zip(claims, boxes, strict=True)):
        if claim.checked:
            canvas.pill(box, claim.label, theme.TEXT, theme.ON_ACCENT, bold=True)
        elif claim.why_not:
            canvas.pill(box, claim.label, theme.FAINT_SHADE, theme.SOFT, italic=True)
        else:
            canvas.pill(box, claim.label, theme.BADGE, theme.TEXT, theme.MUTED)
        state = "Claimed." if claim.checked else claim.why_not
        keys = f"Ctrl+{(place + 1) % 10}" if place < 10 else ""
        canvas.add(HitTarget(Kind.CLAIM, claim.label, box, claim.label, (state, claim.hint, keys)))


def _cover(canvas: Canvas, seat: SeatId) -> None:
    view, hand, t = canvas.model.view, canvas.layout.hand, canvas.layout.text
    wait, name = view.awaited.get(seat), view.names[seat]
    is_needed = wait is not None and wait.private
    if is_needed:
        text = f"{name}, pick up your {canvas.noun}s"
        colours = theme.ACCENT, theme.ON_ACCENT, theme.ON_ACCENT
    else:
        text = f"{name}, look at your {canvas.noun}s"
        colours = theme.BADGE, theme.TEXT, theme.MUTED
    width = min(hand.width, canvas.width(text, 17, bold=True) + 56 * t)
    pill = Box.around(*hand.centre, width, 40 * t)
    canvas.pill(pill, text, *colours, size=17, bold=True, z=OVER_CARDS)
    canvas.add(HitTarget(Kind.HAND, seat, hand, text))


def _no_hand(canvas: Canvas) -> None:
    """The Dealer's cards stay on their plate, where no player's habit can turn them up."""
    view, front = canvas.model.view, canvas.layout.front
    if (wait := view.awaited.get(DEALER)) and wait.private:
        text = f"Pass the laptop to the {view.dealer_title}"
        canvas.write(front, text, 24, colour=theme.SOFT, family=canvas.title_face)
