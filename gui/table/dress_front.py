"""The near side of the table: the prompt, the piles, the hand's cover, chips and the Bank."""

from engine import zones
from engine.audience import DEALER
from engine.chips import BANK
from engine.prose import counted, listed
from engine.zones import DECK, DISCARDS, ZoneId
from gui import theme
from gui.table.dress_health import front_health
from gui.table.dress_wall import dress_wall
from gui.table.dressing import Dressing
from gui.table.furniture import OVER_CARDS, Chips, Plaque, Stack
from gui.table.geometry import Box
from gui.table.handles import Grip, Handle
from gui.table.tableau import Tableau


def dress_near_side(d: Dressing) -> None:
    tableau, plan = d.tableau, d.plan
    for kind, box in ((DECK, plan.deck), (DISCARDS, plan.discards)):
        zone = kind if kind in tableau.view.piles else f"{kind}/{tableau.focus}"
        if zone in tableau.view.piles:
            _pile(d, zone, box)
    _chips(d)
    front_health(d)
    if tableau.is_wall:
        dress_wall(d)
    if d.moment.settled:
        colour = theme.ACCENT if tableau.view.awaited else theme.SOFT
        d.write(plan.prompt, prompt(tableau), 17, colour=colour, bold=bool(tableau.view.awaited))
        if tableau.is_covered:
            _cover(d)


def prompt(tableau: Tableau) -> str:
    """Who is awaited, and what they can do."""
    view = tableau.view
    if tableau.spread.prompt or tableau.spread.telling:
        return tableau.spread.prompt
    if view.awaited:
        first = tableau.focus if tableau.focus in view.awaited else next(iter(view.awaited))
        names = [
            f"the {view.dealer_title}" if seat == DEALER else view.short_name(seat)
            for seat in view.awaited
            if seat != first
        ]
        others = listed(names) if len(names) <= 3 else f"{len(names)} others"
        line = f"{view.names[first]}, {view.awaited[first].what}."
        return f"{line} Then {others}." if others else line
    narrator = view.result and view.result.narrator
    tale = f"{view.names[narrator]}, tell how it went. " if narrator else ""
    if tableau.is_wall:
        return "" if tableau.is_boasting else tale
    if view.story.evening_over:
        return "Begin the next evening when everyone is back."
    if narrator == DEALER:
        return f"{view.dealer_title}, tell how it went, and call the next challenge."
    then = "Then the" if tale else "The"
    return f"{tale}{then} {view.dealer_title} calls the next challenge."


def _pile(d: Dressing, zone: ZoneId, box: Box) -> None:
    count, top, kind = d.moment.cards[zone], d.plan.pile(box), zones.kind_of(zone)
    d.outline(top.box.inset(-3 * d.plan.unit), zone, fill=theme.SPOT, line=theme.FAINT_CHALK)
    if count > 0:
        d.add(Stack.of(top, count, d.style))
    caption = str(count) if d.tableau.is_wall else f"{kind.capitalize()} {count}"
    d.write(box.cut_bottom(d.plan.caption_height)[0].inset(-4, 0), caption, colour=theme.SOFT)
    d.add(Handle(Grip.PLACE, zone, top.box, f"{kind.capitalize()}: {counted(count, d.noun)}"))


def _chips(d: Dressing) -> None:
    view, focus, plan = d.tableau.view, d.tableau.focus, d.plan
    if not view.chip_limits:
        return
    below, tray = plan.bank.cut_bottom(plan.caption_height)
    d.outline(tray, BANK, fill=theme.DISH)
    d.write(below, "Bank", colour=theme.SOFT)
    d.add(Handle(Grip.PLACE, BANK, tray, "The Bank"))
    for chip, share in zip(
        view.chip_limits, tray.inset(5 * plan.unit).columns(len(view.chip_limits), 0), strict=True
    ):
        across = min(share.width, 34 * plan.unit)
        for depth in (1, 0, -1):
            x, y = share.centre[0], share.centre[1] + depth * min(across * 0.4, share.height / 7)
            d.add(Chips(Box.around(x, y, across, across), chip, z=-depth / 100 + 0.02))
        d.add(Handle(Grip.CHIPS, BANK, share, f"The Bank’s {chip.noun}s", chip=chip))
    if focus is None or focus == DEALER:
        return
    below, room = plan.purse.cut_bottom(plan.caption_height)
    d.write(below, view.names[focus], colour=theme.SOFT)
    shares = room.columns(len(view.chip_limits), 0, 56 * plan.unit)
    for chip, share in zip(view.chip_limits, shares, strict=True):
        d.stack(share, focus, chip)
        d.grip_chips(share, focus, chip)


def _cover(d: Dressing) -> None:
    view, focus, t = d.tableau.view, d.tableau.focus, d.plan.text
    assert focus
    wait, name = view.awaited.get(focus), view.names[focus]
    is_needed = wait is not None and wait.private
    text = f"{name}, {'pick up' if is_needed else 'look at'} your {d.noun}s"
    width = min(d.plan.front.width, d.width(text, 17, bold=True) + 56 * t)
    pill = Box.around(*d.plan.front.centre, width, 40 * t)
    fill, ink = (theme.ACCENT, theme.ON_ACCENT) if is_needed else (theme.BADGE, theme.TEXT)
    d.add(Plaque(pill, 20 * t, fill, theme.ON_ACCENT if is_needed else theme.MUTED, z=OVER_CARDS))
    d.write(pill.inset(14 * t, 6 * t), text, 17, colour=ink, bold=True, z=OVER_CARDS)
    d.add(Handle(Grip.HAND, focus, d.plan.front, text))
