"""What the court wears, from the shoulders at y = -38 to the waist at y = 14."""

from dataclasses import dataclass

from gui.table.art.hats import GILDING
from gui.table.art.paths import star, symmetric
from gui.table.art.sketch import Sketch, blend
from gui.table.art.style import BRASS, GOLD, INK, RED, STEEL, WHITE, faded

_SHOULDERS = symmetric("M0 -36 L12 -38 C26 -33 44 -34 50 -18 Q55 -4 55 16 L0 16")


@dataclass(frozen=True)
class Livery:
    """The colours of a suit's household."""

    main: str
    second: str
    ground: str


def draw_mantle(s: Sketch, livery: Livery) -> None:
    s.shape(_SHOULDERS, livery.main)
    s.shape(symmetric("M0 -36 L18 -36 14 16 0 16"), livery.second)
    for _ in s.sides():
        s.line("M0 -14 L14 -2 M0 -4 L14 8 M0 6 L12 16 M0 -24 L14 -12", GOLD, 0.6)
        s.line("M14 -22 L0 -10 M14 -12 L0 0 M14 -2 L0 10", GOLD, 0.6)
        for x, y in ((37, -23), (44, -13), (34, -10), (39, 0), (48, -1), (33, 8), (45, 10)):
            s.fill(star(4, 3.8, 1.5, x, y), GOLD)
        s.band("M28.6 -32.6 Q30 -10 24 16", GOLD, 3)
        s.beads("M28.6 -32.6 Q30 -10 24 16", livery.second, 0.8, 12)
        s.shape("M10 -40 Q22 -42 27 -34 Q28 -10 22 16 L9 16 Q16 -14 10 -40Z", WHITE)
        for spot in ((19, -33), (23, -24), (17.4, -17), (21, -8), (16, 0), (18, 9)):
            with s.at(*spot):
                s.fill("M0 -1.6 Q2.2 2 0 3.6 Q-2.2 2 0 -1.6Z O0 -2.6 0.6", INK)
    chain = "M-14 -24 Q0 -6 14 -24"
    s.band(chain, GOLD, 2.4)
    s.beads(chain, INK, 0.6, 9)


def draw_ruff(s: Sketch) -> None:
    """A standing lace collar. It goes behind the head."""
    with s.at(0, -34):
        for pleat in range(-6, 7):
            with s.at(turn=pleat * 15):
                s.shape("M0 0 L-3.8 -28 Q0 -34 3.8 -28Z", WHITE, BRASS, 0.55)
                s.fill("O0 -27.4 1", BRASS)


def draw_gown(s: Sketch, livery: Livery) -> None:
    for _ in s.sides():
        s.shape("M26 -14 L48 -14 Q53 0 53 16 L22 16Z", livery.second)
        s.line("M27 -2 L50 -6 M26 5 L52 2 M25 12 L52 10", GOLD, 0.9)
        s.shape("M17 -30 C30 -40 52 -32 51 -12 Q38 -5 24 -10Z", livery.main)
        for slash in (
            "M25 -31 Q34 -24 31 -11 Q27 -21 25 -31Z",
            "M32 -32 Q45 -25 42 -11 Q39 -24 32 -32Z",
        ):
            s.shape(slash, WHITE, GOLD, 0.9)
        s.band("M25 -9.6 Q38 -5 50.6 -11.6", GOLD, 2.2)
    s.shape(symmetric("M0 -17 Q14 -17 19 -31 Q30 -14 24 16 L0 16"), livery.main)
    s.shape(symmetric("M0 -17 L13 -20 6 16 0 16"), GILDING)
    for _ in s.sides():
        s.line("M11 -15 L-9 -7 8 0 -6 7 6 14", livery.second, 0.7)
        s.beads("M18 -20 L12 16", WHITE, 1, 9)
    neckline = "M-19 -31 Q-14 -17 0 -17 Q14 -17 19 -31"
    s.band(neckline, livery.second, 3.2)
    s.beads(neckline, GOLD, 1, 13)
    s.beads("M-7.6 -33 Q0 -22.6 8.6 -33", INK, 1.45, 8)
    s.beads("M-7.6 -33 Q0 -22.6 8.6 -33", WHITE, 1.05, 8)
    s.shape("M0.5 -26.6 L2.8 -23.6 0.5 -20.4 -1.8 -23.6Z", livery.main, INK, 0.5)


def draw_doublet(s: Sketch, livery: Livery) -> None:
    s.shape(_SHOULDERS, GOLD)
    for side in s.sides():
        s.line(
            "M34 -22 Q37 -4 35 15 M41 -20 Q44 -4 43 15 M47.4 -16 Q51 -2 50.6 15", livery.second, 3.4
        )
        s.shape(
            "M0 -36 L12 -38 26 -34 Q31 -10 27 16 L0 16Z", livery.main if side > 0 else livery.second
        )
        for y in (-20, -9, 2):
            with s.at(0, y):
                s.line("M5 7 L26 -2", GOLD, 1.3)
                s.beads("M6 11.6 L26 3", WHITE, 0.75, 5)
        wing = "M25 -33 Q41 -33 47 -20"
        s.band(wing, livery.main, 7)
        s.dashes(wing, WHITE, 6, 1.3, 3.4)
    s.band("M0 -32 L0 15", GOLD, 4.6)
    s.beads("M0 -30 L0 15", INK, 1.05, 9)
    for _ in s.sides():
        s.shape("M0 -33 L9 -41 Q16 -39 20 -34 L10 -23Z", WHITE)
        s.beads("M17.6 -34.6 L10 -26 2.6 -33", BRASS, 0.65, 8)


def draw_armour(s: Sketch, livery: Livery) -> None:
    polish = blend(20, -36, 52, -4, WHITE, STEEL, "#8d9aa6")
    s.shape(_SHOULDERS, STEEL)
    s.shape(symmetric("M0 -30 L26 -32 Q30 -10 26 16 L0 16"), livery.main)
    s.band("M-24 12 L0 -4 24 12", GOLD, 5)
    s.fill(star(8, 6, 2.6, 0, -15), GOLD)
    for _ in s.sides():
        for drop in (24, 16, 8, 0):
            with s.at(drop * 0.14, drop):
                s.shape("M23 -33 C36 -40 53 -30 52 -14 Q36 -12 27 -20Z", polish)
                s.line("M28 -21.4 Q37 -14.4 50.6 -15.6", BRASS, 1)
        s.shape("O27 -24 4.4", GOLD)
        s.fill("O27 -24 1.2", faded(INK, 0.8))
    s.shape(symmetric("M0 -38 L10 -41 19 -34 Q12 -24 0 -23"), STEEL)
    s.line("M-14 -36.6 Q0 -23 14 -36.6", INK, 0.5)


def draw_motley(s: Sketch, left: str, right: str) -> None:
    s.fill(_SHOULDERS, WHITE)
    with s.within(_SHOULDERS):
        for row in range(4):
            for column in range(-4, 5):
                with s.at(column * 13, row * 18 - 36):
                    lozenge = "M0 -9 L6.5 0 0 9 -6.5 0Z"
                    s.shape(lozenge, left if (row + column) % 2 else right, GOLD, 0.7)
    s.line(_SHOULDERS)


def draw_starry_cloak(s: Sketch, colour: str) -> None:
    s.shape(_SHOULDERS, colour)
    s.shape(symmetric("M0 -36 L14 -36 10 16 0 16"), RED)
    for _ in s.sides():
        s.band("M15 -37 Q17 -10 11 16", GOLD, 4)
        s.beads("M15 -37 Q17 -10 11 16", colour, 0.9, 12)
        for x, y, size in ((28, -24, 4), (40, -16, 3), (25, -8, 3), (36, 2, 4.4), (22, 8, 2.4)):
            s.fill(star(5, size, size * 0.42, x, y), GOLD)
