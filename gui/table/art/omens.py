"""Omen cards, turned one to a scene as a story prompt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gui.table.art.calligraphy import draw_character
from gui.table.art.frames import draw_glory, draw_nameplate
from gui.table.art.garden import SEASONS
from gui.table.art.paths import inset, rounded, star
from gui.table.art.sketch import Sketch, blend, sketching
from gui.table.art.stock import CARD, TILE_FACE, draw_blank, draw_tile
from gui.table.art.style import GOLD, INK, RED, CardStyle
from gui.table.art.trump_emblems import TRUMPS


def paint_omen(painter: QPainter, rect: QRectF, name: str, style: CardStyle) -> None:
    """Paint one of ``Deck.omens``."""
    if name not in TRUMPS and name not in SEASONS:
        raise ValueError(f"“{name}” is not an omen in any deck")
    with sketching(painter, rect, CARD.height()) as s:
        if name in SEASONS:
            _draw_season(s, name, style)
        else:
            _draw_trump(s, name, style)


def _draw_season(s: Sketch, name: str, style: CardStyle) -> None:
    character, picture = SEASONS[name]
    draw_tile(s, style.back_colour)
    with s.at(TILE_FACE.center().x()):
        draw_character(s, character, 0, -72, 36, RED)
        with s.at(0, 2, 1.08):
            picture(s)
        s.text(name, 0, 68, 15, INK, room=110)


def _draw_trump(s: Sketch, name: str, style: CardStyle) -> None:
    numeral, emblem = TRUMPS[name]
    draw_blank(s)
    s.fill(rounded(inset(CARD, 5), 6), blend(0, -100, 0, 100, "#161b3d", "#2b3a72", "#161b3d"))
    sky = rounded(inset(CARD, 8.5), 3)
    with s.within(sky):
        draw_glory(s, -4, 0.06)
    s.line(sky, GOLD, 0.9)
    s.text(numeral, 0, -76, 13, GOLD, room=60)
    for _ in s.sides():
        s.fill(star(4, 6, 1.7, 48, -77), GOLD)
    with s.at(0, -3, 1.14):
        emblem(s)
    draw_nameplate(s, QRectF(-61.5, 63, 123, 28.5), name.removeprefix("The "), style.back_colour)
