"""Each deck's suit signs, as silhouettes that still read at ten pixels."""

from functools import cache

from PySide6.QtGui import QPainterPath, QTransform

from engine.core.cards import Suit
from engine.core.decks import DeckName
from gui.table.art.paths import star, symmetric, thickened, trace
from gui.table.art.sketch import Paint, Sketch


def _french(suit: Suit) -> QPainterPath:
    return symmetric(
        {
            Suit.SPADES: "M0 -50 C10 -30 44 -14 44 11 C44 34 14 39 4 20 Q6 42 18 50 L0 50",
            Suit.HEARTS: "M0 -25 C6 -54 47 -54 47 -19 C47 6 14 22 0 49",
            Suit.DIAMONDS: "M0 -50 Q17 -22 40 0 Q17 22 0 50",
            Suit.CLUBS: "M0 -49 C22 -49 30 -24 12 -7 C28 -20 49 -8 49 11 C49 35 15 41 4 17"
            " Q5 42 18 50 L0 50",
        }[suit]
    )


def _tarot(suit: Suit) -> QPainterPath:
    match suit:
        case Suit.SPADES:
            return symmetric(
                "M0 -50 L12 -34 9 12 22 12 30 6 Q32 23 18 23 L5 23 5 34 C14 38 10 50 0 50"
            )
        case Suit.HEARTS:
            return symmetric(
                "M0 -46 L37 -46 C37 -14 26 0 7 6 L6 12 Q16 18 6 24 Q8 38 28 41 L28 48 0 48"
            )
        case Suit.DIAMONDS:
            return _pierced(trace("O0 0 47"), star(5, 37, 15))
        case Suit.CLUBS:
            # Upright, or with its leaves in pairs, it would pass for a sword.
            staff = trace("M-7 60 L-5 -28 5 -28 7 60Z")
            leaves = (
                "M0 -20 Q-26 -42 0 -66 Q26 -42 0 -20Z"
                " M-3 4 Q-38 0 -37 -36 Q-6 -28 -3 4Z M3 30 Q38 26 37 -10 Q6 -2 3 30Z"
            )
            return QTransform().rotate(35).map(staff.united(trace(leaves)))


def _mahjongg(suit: Suit) -> QPainterPath:
    match suit:
        case Suit.SPADES:
            ten_thousand = "M-40 -37 L40 -37 M-8 -37 Q-10 14 -38 40 M-10 -7 L28 -7 Q28 48 4 39"
            return thickened(ten_thousand, 14)
        case Suit.HEARTS:
            return trace("O0 0 46 O0 0 32 O0 0 19")
        case Suit.DIAMONDS:
            return _pierced(star(4, 50, 22), trace("O0 0 10"))
        case Suit.CLUBS:
            cane = symmetric(
                "M0 -50 L22 -50 Q34 -42 19 -35 Q15 -22 19 -8 Q36 0 19 8"
                " Q15 22 19 35 Q34 42 22 50 L0 50"
            )
            return _pierced(cane, thickened("M0 -32 L0 -13 M0 13 L0 32", 10))


def _pierced(shape: QPainterPath, hole: QPainterPath) -> QPainterPath:
    path = QPainterPath(shape)
    path.addPath(hole)
    return path


@cache
def sign(suit: Suit, deck: DeckName) -> QPainterPath:
    """The sign about the origin, within 100 units."""
    return {"standard": _french, "tarot": _tarot, "mahjongg": _mahjongg}[deck](suit)


def suit_path(suit: Suit, deck: DeckName = "standard") -> QPainterPath:
    """The suit's sign, within the unit square."""
    return QTransform(0.01, 0, 0, 0.01, 0.5, 0.5).map(sign(suit, deck))


def draw_sign(
    s: Sketch, suit: Suit, deck: DeckName, x: float, y: float, size: float, paint: Paint
) -> None:
    with s.at(x, y, size / 100):
        s.fill(sign(suit, deck), paint)
