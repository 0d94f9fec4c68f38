"""Health, for games that count it: a number over a bar, on a plate, a figure or at the front."""

from engine.core import zones
from gui import fonts, theme
from gui.presenter.felt import Health
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.items import Plaque


def health_of(canvas: Canvas, who: str) -> Health | None:
    """Where a deck is health, it falls as the cards leave."""
    if (health := canvas.model.felt.health.get(who)) is None:
        return None
    deck = zones.deck_of(who)
    left = health.left + canvas.counts.cards[deck] - canvas.model.view.count(deck)
    return Health(left, max(left, health.full))


def health_bar(canvas: Canvas, bar: Box, health: Health) -> None:
    u, share = canvas.layout.unit, health.left / health.full
    canvas.add(Plaque(bar, bar.height / 2, theme.GROOVE, theme.CHALK))
    if share > 0:
        colour = theme.HALE if share > 0.5 else theme.ACCENT if share > 0.2 else theme.FAILING
        inside = bar.inset(u)
        filled = inside.cut_left(max(2 * u, inside.width * share))[0]
        canvas.add(Plaque(filled, inside.height / 2, colour))


def plate_health(canvas: Canvas, box: Box, health: Health) -> None:
    """The number goes over the bar, or beside it where there is more width than height."""
    u = canvas.layout.unit
    if box.width > 2 * box.height:
        number, beside = box.cut_left(28 * u)
        bar = Box.around(*beside.centre, beside.width - 4 * u, 7 * u)
    else:
        bar, number = box.inset(u, 2 * u).cut_bottom(7 * u)
    canvas.write(number, str(health.left), 17, bold=True)
    health_bar(canvas, bar, health)


def front_health(canvas: Canvas) -> None:
    """That of the seat at the front, where a game with chips has the purse and the Bank."""
    layout, front = canvas.layout, canvas.model.front
    if front and (health := health_of(canvas, front)):
        room = layout.purse._replace(width=layout.bank.right - layout.purse.x).inset(
            10 * layout.unit, 0
        )
        caption, room = room.cut_bottom(layout.caption_height, 4 * layout.unit)
        bar, number = room.cut_bottom(11 * layout.unit)
        number = number.cut_bottom(54 * layout.unit)[0]
        canvas.write(number, str(health.left), 44, family=fonts.DISPLAY, bold=True)
        health_bar(canvas, bar, health)
        canvas.write(caption, f"Health, of {health.full}", colour=theme.SOFT)
