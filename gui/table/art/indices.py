"""What a card says along its left edge, which is all that shows in a fan."""

from PySide6.QtGui import QColor

from engine.cards import Card, Suit
from gui import fonts
from gui.table.art.paths import star
from gui.table.art.sketch import Sketch
from gui.table.art.style import BLUE, RED, CardStyle, suit_colour
from gui.table.art.suits import draw_sign


def ink_of(card: Card, style: CardStyle) -> QColor:
    if card.suit:
        return suit_colour(card.suit, style)
    return QColor(RED if card.rank == "JK" else BLUE)


def draw_indices(s: Sketch, card: Card, style: CardStyle) -> None:
    ink = ink_of(card, style)
    for _ in s.turns(2):
        with s.at(-68, -96, 1.27 if style.large_indices else 1):
            if card.suit:
                s.text(card.rank, 13.5, 16, 22, ink, room=22)
                draw_sign(s, card.suit, style.deck, 13.5, 42, 19, ink)
            else:
                s.fill(star(5, 10, 4.2, 13.5, 15), ink)
                for row, letter in enumerate("JOKER"):
                    s.text(letter, 13.5, 33 + 13.5 * row, 10.5, ink, room=22)


def draw_compact(s: Sketch, card: Card, style: CardStyle) -> None:
    """The whole face of a card too small for pictures."""
    ink = ink_of(card, style)
    s.text(card.rank if card.suit else "JK", -41, -58, 56, ink, room=47, family=fonts.BODY)
    _draw_mark(s, card.suit, style, -41, 8, 48, ink)


def _draw_mark(
    s: Sketch, suit: Suit | None, style: CardStyle, x: float, y: float, size: float, ink: QColor
) -> None:
    if suit:
        draw_sign(s, suit, style.deck, x, y, size, ink)
    else:
        s.fill(star(5, size * 0.53, size * 0.23, x, y), ink)
