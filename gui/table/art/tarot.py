"""The suited cards of the Tarot deck."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from engine.core.cards import Card, Suit
from engine.core.decks import TAROT
from gui.table.art.courts import SITTERS
from gui.table.art.emblems import draw_emblem
from gui.table.art.figures import LIVERIES, draw_courtier
from gui.table.art.frames import FRAME, draw_glory, draw_nameplate, draw_rays
from gui.table.art.jokers import draw_joker
from gui.table.art.paths import star
from gui.table.art.pips import at_each_pip
from gui.table.art.sketch import Sketch
from gui.table.art.style import BRASS, GOLD, CardStyle

# Where each emblem's centre lies above the hand that holds it, and its size.
_HELD = {
    Suit.SPADES: (-26, 72),
    Suit.CLUBS: (-22, 66),
    Suit.HEARTS: (-19, 36),
    Suit.DIAMONDS: (-18, 34),
}
# For each number of swords or wands: their size, their spacing, and how many stand in each row.
_RACKS = {
    2: (92, 48, (2,)),
    3: (72, 36, (3,)),
    4: (68, 40, (2, 2)),
    5: (48, 48, (2, 1, 2)),
    6: (48, 40, (2, 2, 2)),
    7: (48, 34, (2, 3, 2)),
    8: (48, 25, (3, 2, 3)),
    9: (48, 25, (3, 3, 3)),
    10: (48, 25, (3, 4, 3)),
}


def draw_picture(s: Sketch, card: Card, style: CardStyle) -> None:
    if card.suit is None:
        draw_joker(s, card, style)
        return
    s.fill(FRAME, LIVERIES[card.suit].ground)
    if card.rank.isdigit():
        _draw_pips(s, int(card.rank), card.suit)
    elif card.rank == "A":
        draw_rays(s, 30, 56)
        draw_emblem(s, card.suit, 0, 0, 136 if not card.suit.is_red else 108)
    else:
        _draw_portrait(s, card.rank, card.suit)
    s.line(FRAME, BRASS, 1.2)


def _draw_pips(s: Sketch, number: int, suit: Suit) -> None:
    for _ in s.turns(2):
        s.fill(star(4, 5, 1.5, 49, -80), BRASS)
    if not suit.is_red:
        _draw_rack(s, number, suit)
        return
    size = {2: 72, 3: 54}.get(number, 44 if number <= 6 else 35)
    reach = {2: 43, 3: 56, 4: 44, 5: 50, 6: 54}.get(number, 62)
    with s.at(scale=0.95):
        for _ in at_each_pip(s, number, reach=reach, upright=True):
            draw_emblem(s, suit, 0, 0, size)


def _draw_rack(s: Sketch, number: int, suit: Suit) -> None:
    """Swords and wands stand side by side: laid out as pips, they would run together."""
    size, across, rows = _RACKS[number]
    for row, count in enumerate(rows):
        y = (row - (len(rows) - 1) / 2) * size * 1.17
        for place in range(count):
            draw_emblem(s, suit, (place - (count - 1) / 2) * across, y, size)


def _draw_portrait(s: Sketch, rank: str, suit: Suit) -> None:
    livery = LIVERIES[suit]
    rise, size = _HELD[suit]
    sitter = replace(
        SITTERS[rank.replace("N", "J"), suit],
        prop=lambda s: draw_emblem(s, suit, 0, rise, size),
        faces_right=rank in "NQ",
    )
    with s.within(FRAME), s.at(-7):
        draw_glory(s, -24)
        s.shape("O0 -28 34", "#f3d58a", BRASS, 0.8)
        s.beads("O0 -28 31", BRASS, 0.7, 44)
        with s.at(0, 48, 1.2):
            draw_courtier(s, rank, sitter, livery)
    for x, y, reach in ((-24, -76, 4), (0, -78, 6), (24, -76, 4)):
        s.shape(star(4, reach, reach * 0.36, x - 4, y), GOLD, BRASS, 0.5)
    draw_nameplate(s, QRectF(-59, 65, 98, 25), TAROT.rank_names[rank], livery.second)
