"""The faces of the standard deck."""

from PySide6.QtGui import QColor

from engine.core.cards import Card, Suit
from gui.table.art.courts import draw_court
from gui.table.art.frames import draw_rays
from gui.table.art.jokers import draw_joker
from gui.table.art.pips import at_each_pip
from gui.table.art.sketch import Sketch
from gui.table.art.style import (
    BRASS,
    GOLD,
    INK,
    IVORY,
    RED,
    CardStyle,
    suit_colour,
)
from gui.table.art.suits import draw_sign, sign

_SCROLL = (
    "M0 20 C2 4 8 -4 18 -4 C31 -4 34 14 24 17 C16 19 13 9 19 7 Q23 6 23 10"
    " M0 2 C1 -10 4 -17 10 -17 Q16 -16 14 -11 Q11 -8 9.6 -12"
)


def draw_picture(s: Sketch, card: Card, style: CardStyle) -> None:
    if card.suit is None:
        draw_joker(s, card, style)
        return
    ink = suit_colour(card.suit, style)
    if card.rank.isdigit():
        number = int(card.rank)
        for _ in at_each_pip(s, number, reach=68 if number > 8 else 65):
            draw_sign(s, card.suit, "standard", 0, 0, 26 if number > 8 else 29, ink)
    elif card.rank != "A":
        draw_court(s, card.rank, card.suit, style)
    elif card.suit is Suit.SPADES:
        _draw_ace_of_spades(s)
    else:
        _draw_ace(s, card.suit, ink)


def _draw_ace(s: Sketch, suit: Suit, ink: QColor) -> None:
    s.line("O0 0 41", BRASS, 0.8)
    s.beads("O0 0 44.5", BRASS, 0.8, 48)
    for _ in s.turns(2):
        _draw_flourish(s, 47)
    draw_sign(s, suit, "standard", 0, 2 if suit is Suit.HEARTS else -1, 58, ink)


def _draw_flourish(s: Sketch, y: float) -> None:
    with s.at(0, y):
        s.fill("M0 2 Q5 11 0 24 Q-5 11 0 2Z O0 28 1.4", BRASS)
        for _ in s.sides():
            s.line("M1 3 C8 14 20 12 19 5 C18 0 11 2 14 6", BRASS, 0.9)


def _draw_ace_of_spades(s: Sketch) -> None:
    draw_rays(s, 30, 63)
    spade = sign(Suit.SPADES, "standard")
    with s.at(0, -6, 1.06):
        s.line(spade, IVORY, 9)
        s.line(spade, BRASS, 4.6)
        s.shape(spade, INK, IVORY, 2.4)
        s.fill("M0 -36 Q5 -28 0 -19 Q-5 -28 0 -36Z O0 28 1.3 O0 34 1.6 O0 41 2", GOLD)
        for _ in s.sides():
            s.line(_SCROLL, GOLD, 1.3)
            s.beads("M3.6 -35 C14 -21 38.6 -9 38.6 11 C38.6 26 19 31 9 19", IVORY, 0.9, 22)
            s.fill("M6 4 Q13 8 10 16 Q4 11 6 4Z M15 -6 Q18 -13 24 -9 Q20 -5 15 -6Z", GOLD)
    with s.at(0, -70):
        s.shape("M-10 4 L-13 -9 -6 -3 0 -13 6 -3 13 -9 10 4Z", GOLD, BRASS)
    for _ in s.sides():
        s.shape("M22 66 L36 65 32 71 37 77 22 79Z", "#7f1620")
    s.shape("M-28 61 Q0 65 28 61 L28 75 Q0 79 -28 75Z", RED)
    s.text("JOKERS IN", 0, 69.6, 6.4, IVORY, room=49)
