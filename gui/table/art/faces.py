"""The face of any card of any deck."""

from engine.core.cards import Card
from gui.table.art import mahjongg, standard, tarot
from gui.table.art.indices import draw_compact, draw_index, draw_mark
from gui.table.art.sketch import Sketch
from gui.table.art.stock import draw_blank, draw_tile
from gui.table.art.style import CardStyle


def draw_face(s: Sketch, card: Card, style: CardStyle, *, compact: bool) -> None:
    if style.deck == "mahjongg":
        draw_tile(s, style.back_colour)
        (mahjongg.draw_compact_face if compact else mahjongg.draw_face)(s, card, style)
        return
    draw_blank(s)
    if compact:
        draw_compact(s, card, style)
        draw_mark(s, card, style, 22, 52, 76)
    else:
        with s.at(scale=0.84 if style.large_indices else 1):
            (tarot if style.deck == "tarot" else standard).draw_picture(s, card, style)
        for _ in s.turns(2):
            draw_index(s, card, style)
