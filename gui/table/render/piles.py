"""The deck and the discards, the Bank, and the chips of the seat at the front."""

from engine.core import zones
from engine.core.audience import DEALER
from engine.core.chips import BANK
from engine.core.zones import DECK, DISCARDS, ZoneId
from engine.text.prose import counted
from gui import theme
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.items import Chips, Stack


def render_piles(canvas: Canvas) -> None:
    model, layout = canvas.model, canvas.layout
    for kind, box in ((DECK, layout.deck), (DISCARDS, layout.discards)):
        zone = kind if kind in model.view.piles else f"{kind}/{model.focus}"
        if zone in model.view.piles:
            _pile(canvas, zone, box)
    if model.focus and zones.deck_of(model.focus) in model.view.piles:
        whose, colour = f"{model.view.short_name(model.focus)}’s", canvas.colour_of(model.focus)
        canvas.write(layout.pile_owner, whose, 15, colour=colour, bold=True)
    _chips(canvas)


def _pile(canvas: Canvas, zone: ZoneId, box: Box) -> None:
    count, top, kind = canvas.counts.cards[zone], canvas.layout.pile(box), zones.kind_of(zone)
    line = canvas.colour_of(owner) if (owner := zones.owner_of(zone)) else theme.FAINT_CHALK
    canvas.outline(top.box.inset(-3 * canvas.layout.unit), zone, fill=theme.SPOT, line=line)
    if count > 0:
        canvas.add(Stack.of(top, count, canvas.style))
    caption = f"{kind.capitalize()} {count}"
    canvas.write(
        box.cut_bottom(canvas.layout.caption_height)[0].inset(-4, 0), caption, colour=theme.SOFT
    )
    name = f"{canvas.model.view.names[owner]}’s {kind}" if owner else kind.capitalize()
    canvas.add(HitTarget(Kind.PLACE, zone, top.box, f"{name}: {counted(count, canvas.noun)}"))


def _chips(canvas: Canvas) -> None:
    view, front, layout = canvas.model.view, canvas.model.front, canvas.layout
    if not view.chip_limits:
        return
    below, tray = layout.bank.cut_bottom(layout.caption_height)
    canvas.outline(tray, BANK, fill=theme.DISH)
    canvas.write(below, "Bank", colour=theme.SOFT)
    canvas.add(HitTarget(Kind.PLACE, BANK, tray, "The Bank"))
    for chip, share in zip(
        view.chip_limits, tray.inset(5 * layout.unit).columns(len(view.chip_limits), 0), strict=True
    ):
        across = min(share.width, share.height * 0.8, 34 * layout.unit)
        for depth in (1, 0, -1):
            x, y = share.centre[0], share.centre[1] + depth * min(across * 0.4, share.height / 7)
            canvas.add(Chips(Box.around(x, y, across, across), chip, z=-depth / 100 + 0.02))
        canvas.add(HitTarget(Kind.CHIPS, BANK, share, f"The Bank’s {chip.noun}s", chip=chip))
    if front is None or front == DEALER:
        return
    below, room = layout.purse.cut_bottom(layout.caption_height)
    canvas.write(below, view.names[front], colour=theme.SOFT)
    shares = room.columns(len(view.chip_limits), 0, 56 * layout.unit)
    for chip, share in zip(view.chip_limits, shares, strict=True):
        canvas.stack(share, front, chip)
        canvas.grip_chips(share, front, chip)
