"""The Tarot's suit emblems in full colour, each 100 units tall about the origin."""

from engine.core.cards import Suit
from gui.table.art.paths import star, symmetric
from gui.table.art.sketch import Sketch, blend
from gui.table.art.style import BLUE, BRASS, GOLD, INK, RED, SAP, WHITE, WOOD

_GILT = blend(-30, 0, 30, 0, "#d39a35", "#fae39c", GOLD, "#b98024")
_EDGE = 1.7


def draw_emblem(s: Sketch, suit: Suit, x: float, y: float, size: float, turn: float = 0) -> None:
    draw = {Suit.SPADES: _sword, Suit.HEARTS: _cup, Suit.DIAMONDS: _coin, Suit.CLUBS: _wand}[suit]
    with s.at(x, y, size / 100, turn):
        draw(s)


def _sword(s: Sketch) -> None:
    blade = symmetric("M0 -54 L8.5 -40 6.5 20 0 20")
    s.fill(blade, WHITE)
    s.fill("M0 -54 L8.5 -40 6.5 20 0 20Z", "#8fa2b5")
    s.line(blade, INK, _EDGE)
    s.shape("M-3.6 24 L3.6 24 3.6 43 -3.6 43Z", BLUE, INK, _EDGE)
    s.line("M-3 31 L3 29 M-3 36 L3 34 M-3 41 L3 39", GOLD, 1.2)
    s.shape(symmetric("M0 14 Q12 22 23 13 Q26 27 7 25 L0 29"), _GILT, INK, _EDGE)
    s.shape("O0 47 6", _GILT, INK, _EDGE)
    s.fill("O0 21.6 3", BLUE)


def _wand(s: Sketch) -> None:
    for x, y, turn in ((3, -8, 0), (-3, -18, -96), (-3, 18, -96), (3, 26, 0), (0, -30, -48)):
        with s.at(x, y, turn=turn):
            s.shape("M0 0 Q2 -17 21 -19 Q20 -2 0 0Z", SAP, INK, _EDGE)
            s.line("M0 0 L14 -13", INK, 0.9)
    s.shape(
        "M-4 -30 L4 -30 Q3 -12 5.4 6 Q4 30 5 50 L-5 52 Q-6 24 -4 10 Q-6 -10 -4 -30Z",
        WOOD,
        INK,
        _EDGE,
    )
    s.line("M-1.4 -22 L-2 -4 M1 4 L0.6 18 M-2 22 L-1.6 34", "#c9925c", 1.5)
    s.shape("M-6 -32 L6 -32 6 -26 -6 -26Z M-6 39 L6 39 6 45 -6 45Z", GOLD, INK, 1.3)


def _cup(s: Sketch) -> None:
    s.shape(symmetric("M0 0 L5 0 4 26 Q8 36 23 39 L24 44 0 45"), _GILT, INK, _EDGE)
    s.shape(symmetric("M0 9 Q11 9 11 14.5 Q11 20 0 20"), RED, INK, _EDGE)
    s.shape(symmetric("M0 -38 L31 -38 C30 -14 24 2 0 4"), _GILT, INK, _EDGE)
    s.shape("M-30 -28 Q0 -20 30 -28 L27.6 -17 Q0 -9 -27.6 -17Z", RED, INK, 1.2)
    s.beads("M-28 -22.5 Q0 -14.5 28 -22.5", WHITE, 2.1, 6)
    s.line("M0 -9 L0 0 M-12 -10 L-8 -1 M12 -10 L8 -1", BRASS, 1.6)
    s.shape("M-31 -38 C-26 -47 26 -47 31 -38 C26 -30 -26 -30 -31 -38Z", "#7f1620", INK, _EDGE)


def _coin(s: Sketch) -> None:
    s.shape("O0 0 39", _GILT, INK, _EDGE)
    s.beads("O0 0 33.5", "#8a5c12", 1.6, 20)
    s.shape("O0 0 28", RED, INK, 1.2)
    s.shape(star(5, 26, 10.5), "#fae39c", INK, 1.1)
    s.fill("O0 0 3.6", RED)
