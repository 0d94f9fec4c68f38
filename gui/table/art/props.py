"""Things to hold. Each is gripped at the origin and rises about 62 units."""

from collections.abc import Callable

from gui.table.art.paths import star, symmetric
from gui.table.art.sketch import Sketch
from gui.table.art.style import BLUE, BRASS, GOLD, GREEN, INK, RED, SAP, STEEL, WHITE, WOOD

Prop = Callable[[Sketch], None]

_LEAF = "M0 0 Q2 -10 12 -11 Q11 -1 0 0Z"


def hand(s: Sketch, skin: str, sleeve: str) -> None:
    s.shape("M1 7 L10 1 Q20 12 20 36 L3 36Z", sleeve)
    s.shape("M-1 -5.6 Q7 -7 8.4 3 L3 8 -1 5Z", skin, INK, 0.6)
    s.band("M2 9 L10.4 3.4", WHITE, 3.4)
    for finger in (
        "M-3 4.2 L1.4 4.4",
        "M-3.8 1.6 L2 1.8",
        "M-4 -1 L2.4 -0.8",
        "M-3.6 -3.6 L2 -3.4",
    ):
        s.line(finger, INK, 3.4)
        s.line(finger, skin, 2.4)


def sword(s: Sketch) -> None:
    s.shape(symmetric("M0 -63 L4.2 -55 3.6 -10 0 -10"), WHITE)
    s.fill("M0 -62 L3.8 -55 3.2 -10 0 -10Z", "#a9b6c2")
    s.band("M0 -8 L0 8", WOOD, 2.8)
    s.shape(symmetric("M0 -13 Q5 -9.6 11 -13 Q12 -6.6 3 -7 L0 -5.6"), GOLD)
    s.shape("O0 10 2.9", GOLD)
    s.fill("O0 -9.4 1.4", RED)


def sceptre(s: Sketch) -> None:
    _staff(s, GOLD, -44)
    s.shape("O0 -16 2.4 O0 -30 2.4", RED)
    for _ in s.sides():
        s.shape("M0 -44 C2 -56 12 -55 9.6 -47 Q6 -51 3.4 -43Z", GOLD)
    s.shape(symmetric("M0 -63 Q7 -54 1.6 -44 L3.6 -38.6 0 -40"), GOLD)
    s.band("M-3.6 -43.6 L3.6 -43.6", RED, 1.8)


def orb(s: Sketch) -> None:
    _staff(s, GOLD, -40)
    s.shape(star(4, 7, 2.3, 0, -56), GOLD)
    s.shape("O0 -43 8", BLUE)
    s.band("M-7.4 -43 Q0 -40 7.4 -43 M0 -42 L0 -50.4", GOLD, 1.8)
    s.shape("O0 -32.6 2.6", GOLD)


def axe(s: Sketch) -> None:
    _staff(s, WOOD, -58)
    for _ in s.sides():
        s.shape("M1.6 -51 Q7 -52 8 -59 Q17 -47 8 -35 Q7 -42 1.6 -43Z", STEEL)
        s.line("M8.4 -54 Q12 -47 8.4 -40", WHITE, 1)
    s.band("M0 -51 L0 -43", GOLD, 3.6)
    s.shape("O0 -59.6 2.2", GOLD)


def halberd(s: Sketch) -> None:
    _staff(s, WOOD, -50)
    s.shape("M-1 -47 L-10 -48 -1 -41Z M1 -47 Q7 -47 10 -54 Q16 -43 9 -33 Q7 -40 1 -41Z", STEEL)
    s.shape(symmetric("M0 -64 L3.2 -53 1.4 -49 1.6 -38 0 -38"), WHITE)
    s.shape(symmetric("M0 -37 Q3 -37 4.4 -28 L0 -28"), RED)


def pennant(s: Sketch) -> None:
    s.shape("M1 -52 Q8 -55 15 -51 L10 -45 15 -38 Q8 -42 1 -39Z", RED)
    s.line("M2 -45.6 Q6 -47.4 9.4 -45.2", GOLD, 1.6)
    _staff(s, WOOD, -54)
    s.shape(symmetric("M0 -64 Q5 -56 0 -52"), WHITE)


def arrow(s: Sketch) -> None:
    _staff(s, GOLD, -52)
    s.shape(symmetric("M0 -63 Q3 -54 7 -47 L0 -50.6"), STEEL)
    for _ in s.sides():
        s.shape("M1.4 -30 L6.6 -25 6.6 -11 1.4 -16Z", WHITE)
        s.line("M2 -25 L6 -21 M2 -20.6 L6 -16.6", RED, 1.3)


def bough(s: Sketch) -> None:
    s.band("M0 12 L0 -50", WOOD, 2.2)
    for side in s.sides():
        for y in (-14, -27, -40):
            with s.at(0.6, y + 3 * side, 0.95):
                _leaf(s)
    with s.at(0, -49, 0.9, -46):
        _leaf(s)


def rose(s: Sketch) -> None:
    _stem(s)
    with s.at(0, -46):
        for _ in s.turns(5):
            s.shape("M-3 7 L0 12.4 3 7Z", SAP, INK, 0.5)
        for scale, turn, colour in ((1, 0, RED), (0.6, 36, WHITE)):
            with s.at(0, 0, scale, turn):
                for _ in s.turns(5):
                    s.shape("M0 0 C-11 -7 -4 -13 0 -10 C4 -13 11 -7 0 0Z", colour)
        s.shape("O0 0 2.4", GOLD, INK, 0.5)


def lily(s: Sketch) -> None:
    _stem(s)
    s.line("M0 -42 L-5 -57 M0 -42 L5 -57", BRASS, 0.6)
    s.shape("O-5.4 -58 1.3 O5.4 -58 1.3", GOLD, INK, 0.4)
    for _ in s.sides():
        s.shape("M0 -35 C7 -39 5 -50 12 -49 C8 -58 1 -50 0 -42Z", WHITE)
    s.shape(symmetric("M0 -58 Q7 -47 0 -35"), WHITE)
    s.line("M0 -38 L0 -49", GOLD, 1)


def mirror(s: Sketch) -> None:
    _staff(s, GOLD, -30)
    s.shape(star(14, 13, 10.4, 0, -41), GOLD)
    s.shape("O0 -41 8", "#bfdbe6")
    s.line("M-4.6 -40 L1 -45.6 M-2 -37.6 L4 -43.6", WHITE, 1.1)
    s.shape("O0 -26.6 2.5", RED)


def peacock_fan(s: Sketch) -> None:
    with s.at(0, -18):
        for turn in (-15, 15, 0):
            with s.at(0, 0, 0.85 if turn else 1.04, turn):
                s.shape("M0 0 C-3 -16 -12 -36 0 -41 C12 -36 3 -16 0 0Z", GREEN)
                s.line("M0 0 L0 -28", GOLD, 0.5)
                s.shape("O0 -32 2.7", BLUE, GOLD, 1.4)
    _staff(s, GOLD, -20)


def star_wand(s: Sketch) -> None:
    _staff(s, WHITE, -34)
    s.shape(star(5, 7.5, 3.2, 0, -38), GOLD)


def _staff(s: Sketch, colour: str, top: float) -> None:
    s.band(f"M0 13 L0 {top}", colour, 2.3)


def _stem(s: Sketch) -> None:
    s.band("M0 11 C-1 -10 2 -20 0 -38", SAP, 1.3)
    for side in s.sides():
        with s.at(0, -17 + 4 * side, 0.9):
            _leaf(s)


def _leaf(s: Sketch) -> None:
    s.shape(_LEAF, SAP, INK, 0.6)
    s.line("M0 0 L8.6 -7.8", INK, 0.4)
