"""The twelve sitters, and the double-ended cards they appear on."""

from engine.core.cards import Suit
from gui.table.art import props
from gui.table.art.figures import LIVERIES, Sitter, draw_courtier
from gui.table.art.frames import FRAME
from gui.table.art.heads import AUBURN, BROWN, CHESTNUT, FLAXEN, RAVEN, SILVER, TAN, Looks
from gui.table.art.sketch import Sketch
from gui.table.art.style import BRASS, GOLD, IVORY, CardStyle, suit_colour
from gui.table.art.suits import draw_sign

SITTERS = {
    ("K", Suit.SPADES): Sitter(Looks(SILVER), props.sword, faces_right=True),
    ("Q", Suit.SPADES): Sitter(Looks(RAVEN), props.lily),
    ("J", Suit.SPADES): Sitter(Looks(CHESTNUT, TAN), props.halberd, faces_right=True),
    ("K", Suit.HEARTS): Sitter(Looks(CHESTNUT), props.sceptre),
    ("Q", Suit.HEARTS): Sitter(Looks(FLAXEN), props.rose, faces_right=True),
    ("J", Suit.HEARTS): Sitter(Looks(RAVEN, BROWN), props.arrow),
    ("K", Suit.DIAMONDS): Sitter(Looks(AUBURN), props.axe, faces_right=True),
    ("Q", Suit.DIAMONDS): Sitter(Looks(RAVEN, BROWN), props.mirror),
    ("J", Suit.DIAMONDS): Sitter(Looks(FLAXEN), props.pennant, faces_right=True),
    ("K", Suit.CLUBS): Sitter(Looks(SILVER, BROWN), props.orb),
    ("Q", Suit.CLUBS): Sitter(Looks(AUBURN), props.peacock_fan, faces_right=True),
    ("J", Suit.CLUBS): Sitter(Looks(AUBURN, TAN), props.bough),
}

_UPPER_HALF = "M-59 9 L-59 -90 59 -90 59 -9Z"
_SASH = "M-59 9 L59 -9"


def draw_court(s: Sketch, rank: str, suit: Suit, style: CardStyle) -> None:
    livery, ink = LIVERIES[suit], suit_colour(suit, style)
    s.fill(FRAME, livery.ground)
    for _ in s.turns(2):
        with s.within(_UPPER_HALF):
            draw_courtier(s, rank, SITTERS[rank, suit], livery)
    s.fill("M-59 4.5 L59 -13.5 59 -4.5 -59 13.5Z", livery.second)
    s.beads(_SASH, GOLD, 1.3, 22)
    for _ in s.turns(2):
        s.band("M-58.2 4.6 L58.2 -13.2", GOLD, 1.2)
    s.line(FRAME, BRASS, 1.2)
    s.shape("O0 0 12.5", GOLD)
    s.shape("O0 0 10.3", IVORY, width=0.5)
    draw_sign(s, suit, "standard", 0, 0, 14, ink)
