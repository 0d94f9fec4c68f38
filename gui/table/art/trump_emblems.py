"""An emblem for each Tarot trump, within about 46 units of the origin, for a dark ground."""

from collections.abc import Callable

from engine.core.cards import Suit
from gui.table.art import hats
from gui.table.art.emblems import draw_emblem
from gui.table.art.paths import SKULL, star, symmetric
from gui.table.art.sketch import Sketch
from gui.table.art.style import BRASS, GOLD, INK, IVORY, RED, SABLE, SAP, SKIN, STEEL, WOOD
from gui.table.art.suits import sign

_WATER = "#8cc4e6"
_CRESCENT = "M12 -38 C-50 -44 -50 44 12 38 Q24 35 31 25 C-16 38 -26 -24 12 -38Z"


def _high_priestess(s: Sketch) -> None:
    for side in s.sides():
        stone = IVORY if side > 0 else "#6d7690"
        s.shape("M28 -30 L40 -30 40 36 28 36Z", stone)
        s.line("M32 -26 L32 32 M36 -26 L36 32", INK, 0.5)
        s.shape("M23 -40 L45 -40 41 -30 27 -30Z M25 36 L43 36 43 42 25 42Z", GOLD)
    s.shape("O0 -20 10", IVORY)
    s.shape("M-20 -20 C-16 2 16 2 20 -20 C24 12 -24 12 -20 -20Z", GOLD)
    for _ in s.sides():
        s.shape("M0 18 Q9 12 19 15 L19 35 Q9 32 0 38Z", IVORY)
        s.line("M4 22 L15 20 M4 27 L15 25 M4 32 L15 30", INK, 0.6)


def _empress(s: Sketch) -> None:
    s.band("O0 -4 17 M0 13 L0 43 M-12 29 L12 29", GOLD, 5.4)
    s.shape(star(8, 9, 6, 0, -4), RED)
    with s.at(0, -4):
        for turn in range(-90, 91, 30):
            with s.at(turn=turn):
                s.fill(star(6, 6.4, 2.8, 0, -35), IVORY)


def _emperor(s: Sketch) -> None:
    for turn in (-38, 38):
        draw_emblem(s, Suit.SPADES, 0, 14, 76, turn + 180)
    with s.at(0, 20, 2):
        hats.draw_crown(s, RED, arched=True)


def _hierophant(s: Sketch) -> None:
    for side in s.sides():
        with s.at(turn=34):
            metal = GOLD if side > 0 else STEEL
            s.shape("M0 -43 L15 -43 15 -37 9 -37 9 -33 15 -33 15 -27 0 -27Z", metal)
            s.band("M0 -46 L0 22 M-5 16 L5 16 O0 33 10", metal, 4.4)
    s.shape("O0 0 5", RED)


def _lovers(s: Sketch) -> None:
    for x, y, turn, colour in ((14, 8, 16, GOLD), (-13, -2, -16, RED)):
        with s.at(x, y, 0.6, turn):
            s.shape(sign(Suit.HEARTS, "standard"), colour, IVORY, 2.4)
    s.fill(star(4, 10, 3, 20, -34), IVORY)


def _chariot(s: Sketch) -> None:
    for _ in s.sides():
        for turn, scale in ((36, 0.66), (18, 0.84), (0, 1)):
            with s.at(10, 4, scale, turn):
                s.shape("M0 0 Q0 -30 36 -44 Q38 -10 0 0Z", IVORY)
    with s.at(0, 18, 0.62):
        _wheel(s)


def _strength(s: Sketch) -> None:
    with s.at(0, 9):
        s.shape(star(16, 37, 28), "#c0652a")
        s.shape("O-16 -17 6 O16 -17 6", GOLD)
        s.shape(symmetric("M0 -21 C26 -21 23 8 11 17 Q8 25 0 25"), GOLD)
        for _ in s.sides():
            s.shape("M0 9 Q10 5 11 12 Q9 20 0 15Z", IVORY)
            s.fill("M5 -5 Q10 -10 15 -7 Q11 -2 5 -5Z M0 4 L6 4 0 11Z", INK)
            s.line("M5 -6 L5 4", INK, 0.8)
    s.line("M0 -38 C18 -54 18 -22 0 -38 C-18 -54 -18 -22 0 -38", IVORY, 2.2)


def _hermit(s: Sketch) -> None:
    s.band("O0 -38 7", GOLD, 2.4)
    s.shape(symmetric("M0 -18 L23 -18 17 32 0 32"), "#fdeeb5", GOLD, 3.4)
    s.shape(symmetric("M0 -34 Q10 -32 28 -17 L0 -17"), GOLD)
    s.shape(symmetric("M0 31 L20 31 24 40 0 40"), GOLD)
    s.shape(star(8, 15, 7, 0, 6), "#ee9a3a", RED)


def _wheel(s: Sketch) -> None:
    for _ in s.turns(8):
        s.band("M0 0 L0 -42", GOLD, 3.2)
        s.shape("O0 -20 3.4", RED)
    s.band("O0 0 33", GOLD, 8)
    s.beads("O0 0 33", INK, 1.3, 16)
    s.shape("O0 0 8", RED, GOLD, 2.6)


def _justice(s: Sketch) -> None:
    draw_emblem(s, Suit.SPADES, 0, 0, 86)
    s.band("M-30 -20 Q0 -30 30 -20", GOLD, 3)
    for _ in s.sides():
        s.line("M17 10 L30 -20 43 10", IVORY, 1)
        s.shape("M15 10 L45 10 Q30 28 15 10Z", GOLD)


def _hanged_man(s: Sketch) -> None:
    s.band("M-36 -42 L36 -42", WOOD, 6)
    s.line("M0 -45 L0 -32", IVORY, 2)
    s.shape("O0 32 14", GOLD)
    s.band("M-2 -4 L0 -33 M4 -4 L19 -16 -6 -21", RED, 6)
    s.band("M-7 19 L-17 8 -5 2 M7 19 L17 8 5 2", _WATER, 4.4)
    s.shape("M-7 -5 L8 -5 9 22 -9 22Z", _WATER)
    s.shape("O0 31 8", SKIN)
    s.line("M-5 32 L-2 32 M2 32 L5 32 M-2 27 Q0 26 2 27")


def _death(s: Sketch) -> None:
    s.band("M34 44 L24 -42", WOOD, 3.4)
    s.shape("M28 -42 C0 -52 -32 -42 -44 -18 C-24 -34 4 -36 28 -31Z", STEEL)
    with s.at(-6, 10, 1.15):
        s.fill(SKULL, IVORY)


def _temperance(s: Sketch) -> None:
    s.line("M-6 -20 C14 -14 8 0 20 8", _WATER, 6)
    s.line("M-6 -20 C14 -14 8 0 20 8", IVORY, 1.2)
    draw_emblem(s, Suit.HEARTS, -23, -25, 48, 100)
    draw_emblem(s, Suit.HEARTS, 20, 24, 48)


def _devil(s: Sketch) -> None:
    for _ in s.sides():
        s.shape("M8 -16 C22 -22 26 -32 22 -46 C42 -30 34 -12 20 -4Z", IVORY)
        s.shape("M20 -4 L40 -8 Q34 8 18 10Z", RED)
    s.shape(symmetric("M0 -20 C28 -20 26 12 10 28 L0 46"), RED)
    for _ in s.sides():
        s.shape("M4 3 L17 -5 Q15 6 4 3Z", GOLD)
        s.line("M3 -1 L18 -9 M0 22 Q9 22 13 14 M0 13 L3 11 M11 -1 L11 3", INK, 1.4)


def _tower(s: Sketch) -> None:
    s.shape("M-16 -26 Q-22 -38 -12 -46 Q-11 -38 -5 -36 Q-2 -44 4 -46 Q14 -34 10 -20Z", "#ee7a2a")
    s.shape(symmetric("M0 -28 L4 -28 4 -21 11 -21 11 -28 19 -28 19 -14 14 -10 19 44 0 44"), STEEL)
    s.fill(symmetric("M0 24 Q7 24 7 34 L7 44 0 44"), SABLE)
    s.fill("M-9 -6 L-4 -6 -4 4 -9 4Z", SABLE)
    s.line("M8 -4 L2 6 7 11 1 20", INK, 1.2)
    s.shape("M44 -46 L22 -28 29 -25 8 -3 41 -27 33 -30Z", GOLD)


def _star(s: Sketch) -> None:
    with s.at(0, -8):
        with s.at(turn=45):
            s.shape(star(4, 27, 8), IVORY)
        s.shape(star(4, 39, 9), GOLD)
        for _ in s.sides():
            s.fill(star(4, 7, 2, 32, -28), IVORY)
            s.fill(star(4, 5, 1.6, 33, 24), IVORY)
    s.line("M-36 40 Q-27 34 -18 40 Q-9 46 0 40 Q9 34 18 40 Q27 46 36 40", _WATER, 2.4)


def _moon(s: Sketch) -> None:
    s.shape(_CRESCENT, IVORY)
    s.line("M-25 -4 Q-21 0 -16 -3", INK, 1.1)
    for x, y, size in ((16, -6, 10), (33, -24, 6), (37, 6, 4.6)):
        s.fill(star(5, size, size * 0.42, x, y), GOLD)


def _sun(s: Sketch) -> None:
    for ray in s.turns(16):
        if ray % 2:
            s.shape("M-4 -21 C-7 -31 2 -32 0 -42 C8 -32 1 -30 4 -21Z", "#ee7a2a")
        else:
            s.shape("M-5 -21 L0 -46 5 -21Z", GOLD)
    s.shape("O0 0 23", "#f8dc8a")
    for _ in s.sides():
        s.line("M5 -4 Q9 0 14 -4 M4 -9 Q9 -13 15 -9 M0 14 Q5 14 8 10 M0 6 L2.6 5", INK, 1.1)


def _judgement(s: Sketch) -> None:
    with s.at(-4, 0, turn=-24):
        s.shape("M-24 0 L8 0 8 32 -24 32Z", IVORY)
        s.line("M-8 4 L-8 30 M-22 17 L6 17", RED, 4)
        s.shape("M-42 -5 L-37 -2 C0 -2 22 -2 34 -17 L34 17 C22 2 0 2 -37 2 L-42 5Z", GOLD)
        s.shape("O-24 0 3.4 O8 0 4", BRASS)
        s.line("M40 0 L50 0 M39 -11 L47 -16 M39 11 L47 16", IVORY, 1.8)


def _world(s: Sketch) -> None:
    for _ in s.turns(16):
        s.shape("M-7 -37 Q0 -48 11 -43 Q4 -35 -7 -37Z M-7 -37 Q4 -38 9 -30 Q-2 -28 -7 -37Z", SAP)
    s.shape("O0 0 24", _WATER, GOLD, 2)
    for _ in s.sides():
        s.line("M0 -24 C17 -14 17 14 0 24 L0 -24 M0 0 L24 0 M0 -11 L19 -14 M0 11 L19 14", INK, 0.7)


TRUMPS: dict[str, tuple[str, Callable[[Sketch], None]]] = {
    "The High Priestess": ("II", _high_priestess),
    "The Empress": ("III", _empress),
    "The Emperor": ("IV", _emperor),
    "The Hierophant": ("V", _hierophant),
    "The Lovers": ("VI", _lovers),
    "The Chariot": ("VII", _chariot),
    "Strength": ("VIII", _strength),
    "The Hermit": ("IX", _hermit),
    "Wheel of Fortune": ("X", _wheel),
    "Justice": ("XI", _justice),
    "The Hanged Man": ("XII", _hanged_man),
    "Death": ("XIII", _death),
    "Temperance": ("XIV", _temperance),
    "The Devil": ("XV", _devil),
    "The Tower": ("XVI", _tower),
    "The Star": ("XVII", _star),
    "The Moon": ("XVIII", _moon),
    "The Sun": ("XIX", _sun),
    "Judgement": ("XX", _judgement),
    "The World": ("XXI", _world),
}
