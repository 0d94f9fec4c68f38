"""What a card says along its left edge, which is all that shows in a fan."""

from PySide6.QtGui import QColor

from engine.cards import Card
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
            # J and Q hang below the line, and must not touch the sign.
            drop = max(1, lettering(card.rank, fonts.DISPLAY).boundingRect().height() / 1.12)
            s.text(card.rank, 14, 5 + 11 / drop, 22 / drop, ink, room=22)
            _draw_mark(s, card, style, 14, 42.5, 19)
        else:
            _draw_mark(s, card, style, 14, 15, 19)
            for row, letter in enumerate("JOKER"):
                s.text(letter, 14, 34 + 14.5 * row, 11.5, ink, room=22, family=fonts.BODY)


def draw_compact(s: Sketch, card: Card, style: CardStyle) -> None:
    """The whole face of a card too small for pictures."""
    rank = card.rank if card.suit else "JK"
    s.text(rank, -41, -61, 54, ink_of(card, style), room=47, family=fonts.BODY)
    _draw_mark(s, card, style, -41, 2, 48)


def _draw_mark(s: Sketch, card: Card, style: CardStyle, x: float, y: float, size: float) -> None:
    if card.suit:
        draw_sign(s, card.suit, style.deck, x, y, size, ink_of(card, style))
    else:
        s.fill(star(5, size * 0.53, size * 0.23, x, y), ink_of(card, style))
