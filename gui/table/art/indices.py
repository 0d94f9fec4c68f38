"""What a card says along its left edge, which is all that shows in a fan."""

from PySide6.QtGui import QColor

from engine.core.cards import Card
from gui import fonts
from gui.table.art.paths import lettering, star
from gui.table.art.sketch import Sketch
from gui.table.art.style import BLUE, RED, CardStyle, suit_colour
from gui.table.art.suits import draw_sign


def ink_of(card: Card, style: CardStyle) -> QColor:
    if card.suit:
        return suit_colour(card.suit, style)
    return QColor(RED if card.rank in ("JK", "JK3") else BLUE)


def draw_index(s: Sketch, card: Card, style: CardStyle) -> None:
    ink = ink_of(card, style)
    with s.at(-68, -96, 1.27 if style.large_indices else 1):
        if card.suit:
            _draw_rank(s, _initial(card, style), 14, 5, 22, ink, room=22, family=fonts.DISPLAY)
            draw_mark(s, card, style, 14, 42.5, 19)
        else:
            draw_mark(s, card, style, 14, 15, 19)
            for row, letter in enumerate("JOKER"):
                s.text(letter, 14, 34 + 14.5 * row, 11.5, ink, room=22, family=fonts.BODY)


def draw_compact(s: Sketch, card: Card, style: CardStyle) -> None:
    """The index of a card too small for its usual picture."""
    ink = ink_of(card, style)
    _draw_rank(s, _initial(card, style), -43, -88, 54, ink, room=43, family=fonts.BODY)
    draw_mark(s, card, style, -43, 0, 44)


def _initial(card: Card, style: CardStyle) -> str:
    if card.is_joker:
        return "JK"
    return "P" if (style.deck, card.rank) == ("tarot", "J") else card.rank


def _draw_rank(
    s: Sketch,
    rank: str,
    x: float,
    top: float,
    height: float,
    ink: QColor,
    *,
    room: float,
    family: str,
) -> None:
    # J and Q hang below the line, and must not touch the sign.
    height /= max(1, lettering(rank, family).boundingRect().height() / 1.12)
    s.text(rank, x, top + height / 2, height, ink, room=room, family=family)


def draw_mark(s: Sketch, card: Card, style: CardStyle, x: float, y: float, size: float) -> None:
    if card.suit:
        draw_sign(s, card.suit, style.deck, x, y, size, ink_of(card, style))
    else:
        s.fill(star(5, size * 0.53, size * 0.23, x, y), ink_of(card, style))
