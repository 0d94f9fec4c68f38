"""The pictures on Mahjongg's flowers and seasons, each within about 90 units of the origin."""

from collections.abc import Callable

from gui.table.art.paths import star, symmetric
from gui.table.art.sketch import Sketch
from gui.table.art.style import BLUE, BRASS, GOLD, GREEN, INK, RED, SAP, WHITE, WOOD

_PINK = "#f2a9b4"
_BLADE = "M0 0 Q7 -12 0 -32 Q-6 -12 0 0Z"


def _blossom(s: Sketch, x: float, y: float, scale: float) -> None:
    with s.at(x, y, scale, x * 3):
        for _ in s.turns(5):
            s.shape("O0 -7 5.4", _PINK, RED, 0.8)
        s.fill(star(10, 6, 1.6), RED)
        s.fill("O0 0 2", GOLD)


def _plum(s: Sketch) -> None:
    s.band("M-30 44 L-14 22 -16 4 4 -14", WOOD, 4.4)
    s.band("M4 -14 L10 -34 24 -44 M-14 22 L10 20 32 4 M-16 4 L-30 -14 -28 -30", WOOD, 2.2)
    for x, y, scale in ((4, -16, 1.3), (16, 18, 1.1), (-27, -12, 0.9)):
        _blossom(s, x, y, scale)
    s.shape("O24 -44 3.2 O-28 -32 3.2 O33 2 3", _PINK, RED, 0.8)


def _orchid(s: Sketch) -> None:
    for leaf in (
        "M-3 44 C-8 8 -26 -4 -40 12 C-28 -14 -2 0 0 44Z",
        "M0 44 C4 10 26 0 40 22 C28 8 10 16 3 44Z",
        "M-2 44 C-10 10 -16 -20 -30 -38 C-8 -20 -2 10 1 44Z",
    ):
        s.shape(leaf, GREEN)
    s.line("M1 44 Q2 0 12 -26 M4 8 Q12 -2 24 -4", GREEN, 1.5)
    for x, y, scale in ((10, -28, 0.62), (26, -5, 0.44)):
        with s.at(x, y, scale, 14):
            for _ in s.turns(5):
                s.shape("M0 0 Q14 -14 0 -32 Q-14 -14 0 0Z", "#b48ad0", "#55307a", 1.4)
            s.shape("O0 2 6", GOLD, RED, 1.6)


def _chrysanthemum(s: Sketch) -> None:
    s.line("M0 -6 Q-5 20 2 46", GREEN, 2.2)
    for side in s.sides():
        s.shape(
            f"M0 {36 + side * 4} Q2 22 12 24 Q16 16 22 21 L32 18 Q30 40 0 {36 + side * 4}Z", SAP
        )
    for scale, colour in ((1, "#e08a24"), (0.74, GOLD), (0.46, "#f8dc8a")):
        with s.at(0, -14, scale, scale * 40):
            for _ in s.turns(16):
                s.shape("M0 0 C-9 -38 9 -38 0 0Z", colour, "#8a4a10", 0.7)
    s.shape("O0 -14 3.6", RED)


def _bamboo(s: Sketch) -> None:
    for cane, width in (("M-14 45 L-8 -45", 7), ("M8 45 L16 -26", 4.6)):
        s.dashes(cane, GREEN, width, 21, 2)
    for x, y, turns in (
        (-9, -22, (-60, -105, -150)),
        (15, -20, (15, 55, 120)),
        (-11, 8, (75, 115)),
    ):
        for turn in turns:
            with s.at(x, y, 0.9, turn):
                s.shape(_BLADE, SAP, GREEN)


def _spring(s: Sketch) -> None:
    s.band("M0 40 Q-3 14 0 -10", SAP, 2.6)
    for side in s.sides():
        s.shape(f"M0 {28 + 4 * side} Q6 2 36 4 Q30 32 0 {28 + 4 * side}Z", SAP)
    _blossom(s, 0, -18, 2)


def _summer(s: Sketch) -> None:
    s.fill("O0 -22 21", "#ee9a3a")
    with s.at(0, 24):
        for turn in (-76, 76, -50, 50, -25, 25, 0):
            with s.at(turn=turn):
                s.shape("M0 0 Q19 -20 0 -44 Q-19 -20 0 0Z", _PINK, RED, 0.9)
    s.line("M-36 32 Q-27 27 -18 32 Q-9 37 0 32 Q9 27 18 32 Q27 37 36 32 M-18 41 L18 41", BLUE, 2)


def _autumn(s: Sketch) -> None:
    leaf = "M0 -44 L8 -26 15 -30 12 -6 24 -18 27 -11 41 -14 35 2 40 7 20 20 23 29 0 24"
    s.shape(symmetric(leaf), "#d2571f", INK, 0.9)
    for _ in s.sides():
        s.line("M0 18 L30 -5 M0 20 L15 24 M0 -6 L7 -17 M0 18 L0 -32", GOLD, 1.1)
    s.band("M0 20 Q0 36 5 44", BRASS, 1.8)


def _winter(s: Sketch) -> None:
    for _ in s.turns(6):
        s.line("M0 0 L0 -42 M-12 -30 L0 -20 12 -30 M-7 -38 L0 -32 7 -38", BLUE, 3)
    s.shape(star(6, 14, 8), WHITE, BLUE, 2.4)


Picture = Callable[[Sketch], None]

FLOWERS: dict[str, Picture] = {"JK": _plum, "JK2": _orchid, "JK3": _chrysanthemum, "JK4": _bamboo}
SEASONS: dict[str, tuple[str, Picture]] = {
    "Spring": ("春", _spring),
    "Summer": ("夏", _summer),
    "Autumn": ("秋", _autumn),
    "Winter": ("冬", _winter),
}
