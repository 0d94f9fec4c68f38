"""The near side of the table: the prompt, the piles, the hand's cover, chips and the Bank."""

from engine.core import zones
from engine.core.audience import DEALER
from engine.core.chips import BANK
from engine.core.zones import DECK, DISCARDS, ZoneId
from engine.text.prose import counted
from gui import theme
from gui.presenter.prompts import prompt
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.health import front_health
from gui.table.render.items import OVER_CARDS, Chips, Plaque, Stack
from gui.table.render.projector_band import render_band


def render_hand_area(canvas: Canvas) -> None:
    model, layout = canvas.model, canvas.layout
    for kind, box in ((DECK, layout.deck), (DISCARDS, layout.discards)):
        zone = kind if kind in model.view.piles else f"{kind}/{model.focus}"
        if zone in model.view.piles:
            _pile(canvas, zone, box)
    _chips(canvas)
    front_health(canvas)
    if model.is_projector:
        render_band(canvas)
    if canvas.counts.settled:
        colour = theme.ACCENT if model.view.awaited else theme.SOFT
        canvas.write(layout.prompt, prompt(model), 17, colour=colour, bold=bool(model.view.awaited))
        if model.is_covered:
            _cover(canvas)


def _pile(canvas: Canvas, zone: ZoneId, box: Box) -> None:
    count, top, kind = canvas.counts.cards[zone], canvas.layout.pile(box), zones.kind_of(zone)
    canvas.outline(
        top.box.inset(-3 * canvas.layout.unit), zone, fill=theme.SPOT, line=theme.FAINT_CHALK
    )
    if count > 0:
        canvas.add(Stack.of(top, count, canvas.style))
    caption = str(count) if canvas.model.is_projector else f"{kind.capitalize()} {count}"
    canvas.write(
        box.cut_bottom(canvas.layout.caption_height)[0].inset(-4, 0), caption, colour=theme.SOFT
    )
    canvas.add(
        HitTarget(Kind.PLACE, zone, top.box, f"{kind.capitalize()}: {counted(count, canvas.noun)}")
    )


def _chips(canvas: Canvas) -> None:
    view, focus, layout = canvas.model.view, canvas.model.focus, canvas.layout
    if not view.chip_limits:
        return
    below, tray = layout.bank.cut_bottom(layout.caption_height)
    canvas.outline(tray, BANK, fill=theme.DISH)
    canvas.write(below, "Bank", colour=theme.SOFT)
    canvas.add(HitTarget(Kind.PLACE, BANK, tray, "The Bank"))
    for chip, share in zip(
        view.chip_limits, tray.inset(5 * layout.unit).columns(len(view.chip_limits), 0), strict=True
    ):
        across = min(share.width, 34 * layout.unit)
        for depth in (1, 0, -1):
            x, y = share.centre[0], share.centre[1] + depth * min(across * 0.4, share.height / 7)
            canvas.add(Chips(Box.around(x, y, across, across), chip, z=-depth / 100 + 0.02))
        canvas.add(HitTarget(Kind.CHIPS, BANK, share, f"The Bank’s {chip.noun}s", chip=chip))
    if focus is None or focus == DEALER:
        return
    below, room = layout.purse.cut_bottom(layout.caption_height)
    canvas.write(below, view.names[focus], colour=theme.SOFT)
    shares = room.columns(len(view.chip_limits), 0, 56 * layout.unit)
    for chip, share in zip(view.chip_limits, shares, strict=True):
        canvas.stack(share, focus, chip)
        canvas.grip_chips(share, focus, chip)


def _cover(canvas: Canvas) -> None:
    view, focus, t = canvas.model.view, canvas.model.focus, canvas.layout.text
    assert focus
    wait, name = view.awaited.get(focus), view.names[focus]
    is_needed = wait is not None and wait.private
    text = f"{name}, {'pick up' if is_needed else 'look at'} your {canvas.noun}s"
    width = min(canvas.layout.front.width, canvas.width(text, 17, bold=True) + 56 * t)
    pill = Box.around(*canvas.layout.front.centre, width, 40 * t)
    fill, ink = (theme.ACCENT, theme.ON_ACCENT) if is_needed else (theme.BADGE, theme.TEXT)
    canvas.add(
        Plaque(pill, 20 * t, fill, theme.ON_ACCENT if is_needed else theme.MUTED, z=OVER_CARDS)
    )
    canvas.write(pill.inset(14 * t, 6 * t), text, 17, colour=ink, bold=True, z=OVER_CARDS)
    canvas.add(HitTarget(Kind.HAND, focus, canvas.layout.front, text))
