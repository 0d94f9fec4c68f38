"""What goes with a card that can be pointed at: its name, its tags, and a mark if it is new."""

from engine.core import zones
from engine.core.zones import ZoneId
from gui import theme
from gui.presenter.table_model import without
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.items import OVER_CARDS, Plaque
from gui.table.sprites import Sprite, Sprites


def render_card_tags(canvas: Canvas, sprites: Sprites) -> None:
    model = canvas.model
    for zone, held in sprites.zones.items():
        is_in_reach = zones.is_hand(zone) and (model.is_open or zones.owner_of(zone) == model.front)
        if is_in_reach or zones.is_felt(zone):
            _zone(canvas, zone, held, sprites.carried)


def _zone(canvas: Canvas, zone: ZoneId, held: list[Sprite], carried: Sprite | None) -> None:
    model, owner = canvas.model, zones.owner_of(zone) if zones.is_hand(zone) else ""
    staging = model.felt.staging
    marks = (
        model.marks
        if zone == (staging.source if staging else zones.hand(model.focus or ""))
        else {}
    )
    new = tuple(model.new.get(owner, ()))
    step = held[1].goal.x - held[0].goal.x if held[1:] else canvas.layout.whole.width
    for place, sprite in enumerate(held):
        if (card := sprite.card) is None:
            continue
        box, name = sprite.goal.box, model.view.deck.spoken(card)
        tags, is_new = tuple(marks.get(card, "").splitlines()), card in new
        new = without(new, [card])  # With two decks its twin may be in the hand too.
        if owner and model.is_open:
            name = f"{model.view.names[owner]}: {name}"
        details = (*tags, "New") if is_new else tags
        canvas.add(HitTarget(Kind.CARD, zone, box, name, details, card=card, place=place))
        if sprite is not carried:
            showing = box._replace(width=min(box.width, step))
            _tags(canvas, showing, tags)
            if is_new:
                _new_mark(canvas, showing, len(tags))


def _tags(canvas: Canvas, card: Box, tags: tuple[str, ...]) -> None:
    """From the bottom up. On an open hand they hang lower and keep to their card's width."""
    t, is_open = canvas.layout.text, canvas.model.is_open
    for line, words in enumerate(reversed(tags)):
        width = max(46 * t, canvas.width(words, bold=True) + 14 * t)
        if is_open:
            width = min(width, max(card.width, 30 * t))
            tag = Box(card.x, card.bottom - (15 + 19 * line) * t, width, 18 * t)
        else:
            tag = Box(card.x + 2 * t, card.bottom - (30 + 23 * line) * t, width, 21 * t)
        canvas.add(Plaque(tag, tag.height / 2, theme.BADGE, theme.MUTED, z=OVER_CARDS))
        canvas.write(tag, words, bold=True, z=OVER_CARDS)


def _new_mark(canvas: Canvas, card: Box, tags: int) -> None:
    """Between the index and any tags, which must stay clear."""
    t = canvas.layout.least_text
    mark = Box(card.x, card.y + card.height * 0.34, 36 * t, 17 * t)
    if canvas.model.is_open:
        mark = Box(card.x - t, card.bottom - (13 + 19 * tags) * t, 30 * t, 15 * t)
    canvas.pill(
        mark,
        "new",
        theme.GOOD,
        theme.ON_ACCENT,
        theme.ON_ACCENT,
        size=12,
        bold=True,
        z=OVER_CARDS + 3,
    )
