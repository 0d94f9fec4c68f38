"""Health, for games that count it: a number over a bar, on a plate, a figure or at the front."""

from engine import zones
from gui import fonts, theme
from gui.table.dressing import Dressing
from gui.table.furniture import Plaque
from gui.table.geometry import Box
from gui.table.spread import Health


def health_of(d: Dressing, who: str) -> Health | None:
    """Where a deck is health, it falls as the cards leave."""
    if (health := d.tableau.spread.health.get(who)) is None:
        return None
    deck = zones.deck_of(who)
    left = health.left + d.moment.cards[deck] - d.tableau.view.count(deck)
    return Health(left, max(left, health.full))


def health_bar(d: Dressing, bar: Box, health: Health) -> None:
    u, share = d.plan.unit, health.left / health.full
    d.add(Plaque(bar, bar.height / 2, theme.GROOVE, theme.CHALK))
    if share > 0:
        colour = theme.HALE if share > 0.5 else theme.ACCENT if share > 0.2 else theme.FAILING
        inside = bar.inset(u)
        filled = inside.cut_left(max(2 * u, inside.width * share))[0]
        d.add(Plaque(filled, inside.height / 2, colour))


def plate_health(d: Dressing, box: Box, health: Health) -> None:
    bar, number = box.inset(d.plan.unit, 2 * d.plan.unit).cut_bottom(7 * d.plan.unit)
    d.write(number, str(health.left), 17, bold=True)
    health_bar(d, bar, health)


def front_health(d: Dressing) -> None:
    """That of the seat at the front, where a game with chips has the purse and the Bank."""
    plan, focus = d.plan, d.tableau.focus
    if focus and (health := health_of(d, focus)):
        room = plan.purse._replace(width=plan.bank.right - plan.purse.x).inset(10 * plan.unit, 0)
        caption, room = room.cut_bottom(plan.caption_height, 4 * plan.unit)
        bar, number = room.cut_bottom(11 * plan.unit)
        number = number.cut_bottom(54 * plan.unit)[0]
        d.write(number, str(health.left), 44, family=fonts.DISPLAY, bold=True)
        health_bar(d, bar, health)
        d.write(caption, f"Health, of {health.full}", colour=theme.SOFT)
