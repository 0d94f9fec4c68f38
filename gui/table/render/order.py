"""Everyone in a fight, in a line: who has acted this round, who is next, and who is to come."""

from engine.text.prose import listed
from gui import theme
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas


def render_order(canvas: Canvas) -> None:
    view, felt, layout = canvas.model.view, canvas.model.felt, canvas.layout
    if not layout.order.height:
        return
    to_act = [who for who in felt.order if who in felt.to_act]
    labels = [_label(canvas, who, place) for place, who in enumerate(felt.order, 1)]
    widths = [canvas.width(label, bold=True) + 20 * layout.text for label in labels]
    boxes = layout.order.flow(widths, layout.pill_height, 4 * layout.unit)
    for who, label, box in zip(felt.order, labels, boxes, strict=True):
        colour = canvas.colour_of(who) if who in view.seats else theme.BAD
        if who not in to_act:
            canvas.pill(box, label, theme.FAINT_SHADE, theme.SOFT, italic=True)
        elif felt.is_ordered and who == to_act[0]:
            canvas.pill(box, label, colour, theme.ON_ACCENT, bold=True)
        else:
            canvas.pill(box, label, theme.BADGE, colour, colour, bold=True)
    canvas.add(HitTarget(Kind.WORDS, "order", layout.order, "This round", _in_words(canvas)))


def _label(canvas: Canvas, who: str, place: int) -> str:
    view, felt = canvas.model.view, canvas.model.felt
    name = view.short_name(who) if who in view.seats else view.names.get(who, who)
    if who not in felt.to_act:
        return f"✓ {name}"
    return f"{place}. {name}" if felt.is_ordered else name


def _in_words(canvas: Canvas) -> tuple[str, ...]:
    names, felt = canvas.model.view.names, canvas.model.felt
    done = listed(names.get(who, who) for who in felt.order if who not in felt.to_act)
    to_act = listed(names.get(who, who) for who in felt.order if who in felt.to_act)
    coming = f"Yet to act, in order: {to_act}." if felt.is_ordered else f"Yet to act: {to_act}."
    return (f"Done: {done}." if done else ""), (coming if to_act else "")
