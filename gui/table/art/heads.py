"""Faces and hair in three-quarter view, looking left, with the origin between the eyes."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtGui import QColor

from gui.table.art.sketch import Sketch
from gui.table.art.style import INK, RED, SKIN, WHITE, faded

TAN, BROWN = "#e9bd90", "#c48d62"
RAVEN, CHESTNUT, AUBURN, FLAXEN, SILVER = "#332a33", "#7d4a28", "#b5562a", "#e9c268", "#e6e4e0"

_FACE = (
    "M-11 -13 C-12.6 -7 -11.4 -3 -11.9 1 C-12.4 7 -8.5 16.6 -2.6 17.4 C4 17.4 12 11 12 1 L12 -13Z"
)


@dataclass(frozen=True)
class Looks:
    hair: str
    skin: str = SKIN

    @property
    def strand(self) -> QColor:
        """A line that shows on this hair."""
        hair = QColor(self.hair)
        return hair.lighter(230) if hair.value() < 90 else hair.darker(165)

    @property
    def shade(self) -> QColor:
        return QColor(self.skin).darker(113)


def draw_neck(s: Sketch, looks: Looks) -> None:
    s.shape("M-6 10 L-6 22 Q-12 26 -20 27 L-14 42 16 42 22 27 Q12 26 7.5 21 L8 6Z", looks.skin)
    s.fill("M-5.7 14 L7.6 8 7.4 15 Q2 21 -5.7 20Z", looks.shade)


def draw_face(s: Sketch, looks: Looks, *, stern: bool = False) -> None:
    s.fill(_FACE, looks.skin)
    s.fill("M12 -13 L12 1 C12 11 4 17.4 -2.6 17.4 C6 14 10.5 5 8.6 -13Z", looks.shade)
    s.fill("O4.6 5.8 3.3 O-9 5.6 2.1", faded("#e2574c", 0.3))
    s.line(_FACE, INK, 0.65)
    for x, width in ((4, 1), (-7.3, -0.78)):
        with s.at(x, -1):
            s.painter.scale(width, 1)
            s.shape("M-3.2 0.5 Q-0.2 -2.9 3.5 0.2 Q0.4 2.3 -3.2 0.5Z", WHITE, INK, 0.35)
            s.fill("O-0.5 -0.05 1.45" if width > 0 else "O0.5 -0.05 1.45", INK)
            s.line("M-3.2 0.4 Q-0.2 -2.9 4 0.3", INK, 0.8)
            brow = "M-3.8 -3.2 Q1 -6 4.6 -3.8" if stern else "M-3.6 -3.9 Q0.6 -6.6 4.6 -3.2"
            s.line(brow, INK, 1.2 if stern else 0.7)
    s.line("M-4.3 -4.4 Q-2.6 -2 -3.6 1.2 L-5.4 5.8 Q-3.8 7.6 -2 6.8 Q-0.4 7 -0.6 5.6", INK, 0.6)


def draw_lips(s: Sketch, *, painted: bool = False) -> None:
    lips = "M-6 10.6 Q-4 8.9 -2.8 9.8 Q-1.4 8.9 1.4 10.4 Q-2.4 14.4 -6 10.6Z"
    s.fill(lips, RED if painted else faded("#b5483e", 0.6))
    s.line("M-6.2 10.5 Q-2.6 11.7 1.8 10.2", INK, 0.5)


def draw_grin(s: Sketch) -> None:
    s.shape("M-7.6 8.6 Q-2 10.6 5 7.8 C3 15.4 -6 15.6 -7.6 8.6Z", WHITE, RED, 1.1)
    s.line("M-6.4 11 Q-2 12.8 3.4 10.6", INK, 0.35)
    s.line("M4.4 6.6 Q6.2 7.2 6.2 8.8", INK, 0.5)


def draw_mask(s: Sketch) -> None:
    s.fill(
        "M-14 -7 Q-7 -6.6 -2.6 -4 Q5 -7.4 14.6 -7 C12 6 2 4.6 -2.6 1.6 C-6 4.6 -14 5 -14 -7Z"
        " M0.6 -0.6 Q3.8 -4.2 7.8 -1 Q4.4 1.8 0.6 -0.6Z"
        " M-4.6 -0.6 Q-7 -4.2 -10.4 -1 Q-7.6 1.8 -4.6 -0.6Z",
        INK,
    )


def draw_curls(s: Sketch, looks: Looks) -> None:
    """Hair to the jaw, rolled at the ends. It goes behind the face."""
    s.shape("M-12 -14 C-17 -6 -15 4 -17 12 L-8 16 19 15 C17 6 20 -6 13 -14Z", looks.hair)
    s.line("M14 -9 C16.6 -2 14.6 5 16 11 M-13.6 -6 Q-13.6 4 -14.6 10", looks.strand, 0.5)
    for x, y in ((-14.6, 13.5), (17.6, 13), (11.6, 15)):
        with s.at(x, y):
            s.shape("O0 0 3.9", looks.hair)
            s.line("M-2.4 -0.6 C-2 3.4 3 2.4 2 -0.8 C1.2 -2.6 -1 -1.4 0 0.2", looks.strand, 0.55)


def draw_forelock(s: Sketch, looks: Looks) -> None:
    s.shape("M-12.4 -14 L13 -14 Q15 -2 11.6 7 Q10.6 -3 8 -8.4 Q-2 -7 -12.4 -8.6Z", looks.hair)
    s.line("M10.6 -9 Q12.6 -4 12.2 1", looks.strand, 0.5)


def draw_tresses(s: Sketch, looks: Looks) -> None:
    """Long hair. It goes behind the neck."""
    for _ in s.sides():
        s.shape(
            "M0 -17 C14 -18 19 -8 17.6 2 C17 9 22 13 20 20 C19 25 23 28 19 33 L0 30Z", looks.hair
        )
        s.line(
            "M14.6 -3 C13 9 19 13 17 20 Q16 24 17.6 27 M11.6 8 C12 14 15.4 15 13.6 23"
            " M9.6 14 Q11.6 18 10.4 22",
            looks.strand,
            0.5,
        )


def draw_parting(s: Sketch, looks: Looks) -> None:
    s.shape("M-3 -12 Q-6 -6.6 -12 -5.6 L-13.6 0 C-17 -10 -12 -17 -3 -17Z", looks.hair)
    s.shape("M-3 -12 C1 -7 8 -9 11.6 3 L14.6 3 C19 -10 10 -18 -3 -17Z", looks.hair)
    s.line("M1 -12.4 C6 -9.6 11 -10 13.2 -1 M-6 -11.6 Q-9 -8.4 -13 -7.6", looks.strand, 0.5)


def draw_beard(s: Sketch, looks: Looks, *, forked: bool) -> None:
    tip = "C-14 20 -12 28 -9 32 Q-4 29 -2.6 25 Q0 30 5 32 C11 24 14 14"
    if not forked:
        tip = "C-15 20 -9 28 -3 33 C7 28 14.6 17"
    s.shape(f"M-12 4 {tip} 12.2 0 C10 8 6 9.6 -2.6 8.6 Q-9 10 -12 4Z", looks.hair)
    s.line(
        "M-9.6 14 Q-10 21 -7 26 M-5.4 17 Q-6.4 21 -5 25 M-1 17 Q0.6 21 -0.6 24"
        " M3.4 15.6 Q5 21 2.6 26.6 M8.4 13 Q9 19 6 24",
        looks.strand,
        0.55,
    )
    s.shape("M-6 10.6 L1.2 10.6 Q-2.4 16.4 -6 10.6Z", "#c8574d", INK, 0.4)
    for _ in _either_side_of_nose(s):
        s.shape("M0 7.6 C4 6 6 11 11 8.4 C10 14 3 13 0 10Z", looks.hair, INK, 0.55)


def draw_moustache(s: Sketch, looks: Looks) -> None:
    for _ in _either_side_of_nose(s):
        s.shape("M0 7.8 C3 7 5 10 8.4 6.8 C7.4 11 2.6 10.4 0 9Z", looks.hair, INK, 0.35)


def _either_side_of_nose(s: Sketch) -> Iterator[None]:
    for width in (1, -0.82):
        with s.at(-2.8):
            s.painter.scale(width, 1)
            yield
