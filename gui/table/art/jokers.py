"""The jokers of the standard deck, and the Fool and the Magician who stand in for them."""

from PySide6.QtCore import QRectF

from engine.core.cards import Card, Suit
from engine.core.decks import DECKS
from gui.table.art import props
from gui.table.art.figures import Sitter, draw_jester, draw_magician
from gui.table.art.frames import draw_glory, draw_nameplate
from gui.table.art.heads import AUBURN, SILVER, TAN, Looks
from gui.table.art.sketch import Sketch
from gui.table.art.style import BLUE, BRASS, GREEN, RED, SABLE, CardStyle, suit_colour
from gui.table.art.suits import draw_sign

_ARCH = "M-40 68 L-40 -48 C-40 -104 40 -104 40 -48 L40 68Z"
_JUGGLED = (
    (Suit.SPADES, -27, -56),
    (Suit.HEARTS, -10, -73),
    (Suit.CLUBS, 10, -73),
    (Suit.DIAMONDS, 27, -56),
)


def draw_joker(s: Sketch, card: Card, style: CardStyle) -> None:
    first = card.rank == "JK"
    s.fill(_ARCH, "#f3dc9c" if first else "#c9d6e2")
    with s.within(_ARCH):
        draw_glory(s, 0, 0.45)
        with s.at(0, 58, 1.04):
            if first:
                draw_jester(s, Sitter(Looks(AUBURN)), RED, GREEN)
            elif style.deck == "tarot":
                draw_magician(s, Sitter(Looks(SILVER, TAN), props.star_wand))
            else:
                draw_jester(s, Sitter(Looks(SILVER), faces_right=True), BLUE, SABLE, masked=True)
    for suit, x, y in _JUGGLED:
        draw_sign(s, suit, style.deck, x, y, 14, suit_colour(suit, style))
    s.line(_ARCH, BRASS, 1.2)
    name = DECKS[style.deck].spoken(card)
    draw_nameplate(s, QRectF(-40, 66, 80, 23), name, RED if first else BLUE)
