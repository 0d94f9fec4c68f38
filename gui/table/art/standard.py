"""The faces of the standard deck."""

from engine.cards import Card
from gui.table.art.indices import ink_of
from gui.table.art.paths import star
from gui.table.art.pips import at_each_pip
from gui.table.art.sketch import Sketch
from gui.table.art.style import CardStyle
from gui.table.art.suits import draw_sign


def draw_picture(s: Sketch, card: Card, style: CardStyle) -> None:
    ink = ink_of(card, style)
    if card.suit is None:
        s.fill(star(5, 36, 15), ink)
    elif card.rank.isdigit() and card.rank != "1":
        for _ in at_each_pip(s, int(card.rank)):
            draw_sign(s, card.suit, style.deck, 0, 0, 31, ink)
    else:
        draw_sign(s, card.suit, style.deck, 0, 0, 64, ink)
