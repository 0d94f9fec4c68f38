"""Crowns, caps and helms, placed to fit the heads in ``heads``."""

from gui.table.art.paths import star, symmetric
from gui.table.art.sketch import Sketch, blend
from gui.table.art.style import BRASS, GOLD, INK, RED, STEEL, WHITE

GILDING = blend(-18, 0, 18, 0, "#d39a35", "#f8dc8a", GOLD, "#c48a2a")
_POLISH = blend(-16, 0, 18, 0, STEEL, WHITE, STEEL, "#8d9aa6")


def draw_crown(s: Sketch, velvet: str, *, arched: bool) -> None:
    s.shape(symmetric("M0 -27 C10 -28 18 -24 13 -12 L0 -12"), velvet)
    if arched:
        for _ in s.sides():
            s.band("M13 -14 C22 -25 12 -30 0 -25", GOLD, 2.6)
            s.beads("M13 -14 C22 -25 12 -30 0 -25", WHITE, 0.8, 7)
        points = "M0 -27 L2 -27 2 -19 5 -16 8.6 -22 11 -16 14.6 -18 13.4 -12 0 -12"
        s.shape(symmetric(points), GILDING)
        s.shape("O0 -28.4 2.6", GOLD)
    else:
        points = "M0 -29 Q2 -20 5 -18.6 Q8 -20 9.6 -27.6 Q10.6 -20 13 -19 L19 -25.6 13.6 -12 0 -12"
        s.shape(symmetric(points), GILDING)
        s.shape("O0 -29 1.8 O9.6 -27.8 1.7 O-9.6 -27.8 1.7 O19 -26 1.7 O-19 -26 1.7", WHITE)
    s.shape(symmetric("M0 -14 Q8 -14 14.4 -15.4 L14 -9.6 Q8 -8.4 0 -8.4"), GILDING)
    s.shape(
        "M0 -13.6 L2.6 -11.2 0 -8.8 -2.6 -11.2Z O10.6 -11.9 1.3 O-10.6 -11.9 1.3", RED, INK, 0.4
    )
    s.shape("O5.8 -11.4 1.1 O-5.8 -11.4 1.1", WHITE, INK, 0.4)


def draw_tiara(s: Sketch, jewel: str) -> None:
    with s.at(0.4, 14):
        for turn, reach in ((-25, -4), (25, -4), (-13, -2), (13, -2), (0, 0)):
            with s.at(turn=turn), s.at(0, -reach * 0.7):
                s.shape("M-3 -29 Q-6 -35 0 -41.6 Q6 -35 3 -29Z", GOLD, INK, 0.6)
                s.fill("M0 -38 L1.6 -34.4 0 -31.4 -1.6 -34.4Z", jewel)
                s.shape("O0 -42.4 1.4", WHITE, INK, 0.5)
    circlet = "M-12.4 -11.6 Q0 -17.6 13.4 -11.6"
    s.band(circlet, GOLD, 2.8)
    s.beads(circlet, WHITE, 0.9, 9)


def draw_plume(s: Sketch, colour: str) -> None:
    """A feather whose quill is at the origin."""
    s.shape(
        "M0 0 C-3 -12 6 -20 16 -17 C23 -15 25 -7 21 -1 Q21 -6 18 -8 L17 -4.6 Q15 -8 12.6 -8"
        " L11.6 -4 9 -6.4 7 -2 5 -3.4Z",
        colour,
        INK,
        0.6,
    )
    s.line("M0 0 C3 -13 15 -17 20.6 -8 M5 -9 L4 -13 M9 -12 L9 -16 M14 -12.6 L15 -16", BRASS, 0.5)


def draw_cap(s: Sketch, velvet: str, brim: str) -> None:
    s.shape("M-13 -11 C-27 -14 -19 -27 -3 -27 C12 -28 23 -20 14 -10Z", velvet)
    s.line("M-9 -14 Q-16 -19 -12 -24 M-3 -15 Q-7 -21 -3 -26 M3 -15 Q3 -21 6 -25.6", GOLD, 0.9)
    with s.at(7, -13, 0.92, -6):
        draw_plume(s, WHITE)
    s.shape("M-14.4 -14.4 Q0 -18 15.4 -13 L15 -7.4 Q0 -12 -14 -9Z", brim)
    s.beads("M-14 -11.7 Q0 -15 15 -10.2", GOLD, 0.9, 8)
    s.shape("O7.4 -12.6 3", GOLD)
    s.fill("O7.4 -12.6 1.4", RED)


def draw_helm(s: Sketch, plume: str) -> None:
    with s.at(1, -19, 0.95, 18):
        draw_plume(s, plume)
    s.shape("M-13 -8 C-16 -28 17 -29 16.6 -4 Q16 10 21 16 Q12 20 5 17 Q11 8 9.6 -7Z", _POLISH)
    s.beads("M12.6 0 Q12.6 10 9.6 15.6", BRASS, 0.75, 4)
    s.shape("M13 -4 Q0 -10 -15 -7.6 L-21 -15.6 -11 -23 Q2 -19 14 -8Z", _POLISH)
    s.line("M-21 -15.6 Q-4 -15.4 12 -6.6", INK, 0.5)
    s.line("M-12 -13.4 L-11 -10.4 M-8 -13 L-7.2 -10.2 M-4 -12.2 L-3.4 -9.8", INK, 0.9)
    s.line("M-12 -19 Q-5 -17.6 1 -14.6", INK, 1.1)
    s.shape("O12.4 -6 2.6", GOLD)


def draw_fools_cap(s: Sketch, left: str, right: str) -> None:
    s.shape("M-8 -12 C-12 -28 -2 -46 15 -43 C6 -38 6 -26 9 -12Z", GILDING)
    _draw_bell(s, 17.4, -41.6)
    for side in s.sides():
        horn = "M0 -12 C3 -32 28 -40 34 -11 C27 -21 17 -20 13.4 -7Z"
        s.shape(horn, right if side > 0 else left)
        s.beads("M5 -14 C10 -28 24 -30 31 -17", GOLD, 0.95, 7)
        _draw_bell(s, 34.4, -8)
    brow = "M-13 -8.6 Q0 -13.6 13.4 -8.6"
    s.band(brow, GOLD, 3.4)
    s.beads(brow, RED, 0.9, 7)


def draw_fools_collar(s: Sketch, left: str, right: str) -> None:
    with s.at(0.5, 8):
        for turn, colour in ((-66, left), (66, right), (-34, right), (34, left), (0, GOLD)):
            with s.at(turn=turn):
                s.shape("M-4 8 Q-11 21 0 33 Q11 21 4 8Z", colour)
                _draw_bell(s, 0, 35)


def draw_wizards_hat(s: Sketch, felt: str) -> None:
    s.shape("M-27 -9 C-20 -18 20 -19 28 -8 C18 -4 12 -9 0 -9 C-12 -9 -18 -4 -27 -9Z", felt)
    s.shape("M-13 -14 C-8 -26 -6 -40 5 -45 Q14 -46 20 -37 Q13 -40 9 -37 Q9 -24 14 -14Z", felt)
    s.band("M-12.4 -14.4 Q0 -12 13.4 -14.4", GOLD, 2.6)
    for x, y, size in ((0, -23, 4.4), (3, -34, 2.6), (7.6, -19.4, 1.8)):
        s.fill(star(5, size, size * 0.42, x, y), GOLD)


def _draw_bell(s: Sketch, x: float, y: float) -> None:
    with s.at(x, y):
        s.shape("O0 0 3", GOLD, INK, 0.6)
        s.line("M0 0.8 L0 2.8 M-2.8 -0.5 L2.8 -0.5", INK, 0.5)
        s.fill("O-1 -1.5 0.7", WHITE)
