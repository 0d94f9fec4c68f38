"""Mahjongg tiles: a picture, and a strip on the left with the tile's number and its worth."""

from PySide6.QtCore import QRectF

from engine.core.cards import Card, Suit
from engine.core.decks import MAHJONGG
from gui import fonts
from gui.table.art.calligraphy import draw_character
from gui.table.art.garden import FLOWERS
from gui.table.art.indices import draw_compact, draw_index, ink_of
from gui.table.art.paths import rounded, star
from gui.table.art.sketch import Sketch
from gui.table.art.style import BLUE, BRASS, GOLD, GREEN, INK, IVORY, RED, SAP, CardStyle, faded

_NUMERALS = "一二三四五六七八九"
_HONOURS = {
    "2": ("東", INK),
    "3": ("南", INK),
    "4": ("西", INK),
    "5": ("北", INK),
    "8": ("發", GREEN),
    "9": ("中", RED),
}
_INKS = {"b": BLUE, "g": GREEN, "r": RED}
# Rows from the top: each letter is a pip in that ink, and a space is a gap.
_CIRCLES = {
    1: ("r",),
    2: ("g", "b"),
    3: ("b  ", "r", "  g"),
    4: ("bg", "gb"),
    5: ("b g", "r", "g b"),
    6: ("gg", "rr", "rr"),
    7: ("ggg", "rr", "rr"),
    8: ("bb", "bb", "bb", "bb"),
    9: ("bbb", "rrr", "ggg"),
}
_BAMBOO = {
    2: ("g", "b"),
    3: ("b", "gg"),
    4: ("bg", "gb"),
    5: ("g b", "r", "b g"),
    6: ("ggg", "bbb"),
    7: ("r", "gbg", "gbg"),
    8: ("gggg", "bbbb"),
    9: ("grb", "grb", "grb"),
}
_WIDE, _TALL = 87, 156


def draw_face(s: Sketch, card: Card, style: CardStyle) -> None:
    draw_index(s, card, style)
    s.line("M-35 -88 L-35 76", faded(BRASS, 0.45), 0.7)
    if card.suit:
        with s.at(-53, 4 if style.large_indices else -14, 0.56 if style.large_indices else 0.5):
            _draw_worth(s, card, style)
    with s.at(14, -6):
        _draw_picture(s, card, style)
        if card.is_joker or card.suit in MAHJONGG.named_suits:
            s.text(MAHJONGG.spoken(card), 0, 70, 11, INK, room=_WIDE)


def draw_compact_face(s: Sketch, card: Card, style: CardStyle) -> None:
    draw_compact(s, card, style)
    if card.suit:
        with s.at(-43, 55, 0.88):
            _draw_worth(s, card, style)
    with s.at(23, -4, 0.8):
        _draw_picture(s, card, style)


def _draw_picture(s: Sketch, card: Card, style: CardStyle) -> None:
    match card.suit:
        case Suit.SPADES:
            draw_character(s, _NUMERALS[int(card.rank) - 1], 0, -46, 60, INK)
            draw_character(s, "萬", 0, 34, 80, RED)
        case Suit.HEARTS:
            _draw_circles(s, _CIRCLES[int(card.rank)])
        case Suit.CLUBS if card.rank == "1":
            _draw_peacock(s)
        case Suit.CLUBS:
            _draw_bamboo(s, _BAMBOO[int(card.rank)])
        case Suit.DIAMONDS:
            _draw_honour(s, card)
        case None:
            draw_character(s, "花", -26, -66, 28, ink_of(card, style))
            FLOWERS[card.rank](s)


def _draw_worth(s: Sketch, card: Card, style: CardStyle) -> None:
    """What the tile counts for in a task, in a seal 50 units wide."""
    s.fill(rounded(QRectF(-25, -27, 50, 54), 11), ink_of(card, style))
    s.text(str(MAHJONGG.values[card.rank]), 0, 0, 36, IVORY, room=40, family=fonts.BODY)


def _draw_honour(s: Sketch, card: Card) -> None:
    if card.rank in _HONOURS:
        character, ink = _HONOURS[card.rank]
        draw_character(s, character, 0, -12, 86, ink)
    else:
        # The White Dragon is an empty frame.
        s.line(rounded(QRectF(-32, -62, 64, 104), 4), BLUE, 5)
        s.line("M-14 -53 L14 -53 23 -44 23 24 14 33 -14 33 -23 24 -23 -44Z", BLUE, 2)


def _pips(rows: tuple[str, ...], across: float, down: float) -> list[tuple[float, float, str]]:
    return [
        ((column - (len(inks) - 1) / 2) * across, (row - (len(rows) - 1) / 2) * down, _INKS[ink])
        for row, inks in enumerate(rows)
        for column, ink in enumerate(inks)
        if ink != " "
    ]


def _draw_circles(s: Sketch, rows: tuple[str, ...]) -> None:
    across = _WIDE / max(map(len, rows))
    size = min(across, _TALL / len(rows) - (10 if len(rows) == 2 else 0))
    if any(" " in inks for inks in rows):
        across, size = 24, 39
    for x, y, ink in _pips(rows, across, min(_TALL / len(rows), size * 1.6)):
        with s.at(x, y, size / 108):
            s.fill("O0 0 49", ink)
            s.line("O0 0 38", IVORY, 5)
            for _ in s.turns(8):
                s.fill("M0 -11 Q11 -24 0 -32 Q-11 -24 0 -11Z", IVORY)
            s.fill("O0 0 7", GOLD)


def _draw_bamboo(s: Sketch, rows: tuple[str, ...]) -> None:
    down = _TALL / len(rows)
    for x, y, ink in _pips(rows, min(40, _WIDE / max(map(len, rows))), down):
        with s.at(x, y):
            s.painter.scale(1, down / 66)
            s.line("M0 -24 L0 24", ink, 10)
            s.line("M-5 -26 L5 -26 M-5 0 L5 0 M-5 26 L5 26", ink, 6.4)
            s.line("M0 -20 L0 -6 M0 6 L0 20", IVORY, 2)
            s.line("M-4.4 -26 L4.4 -26 M-4.4 0 L4.4 0 M-4.4 26 L4.4 26", IVORY, 1)


def _draw_peacock(s: Sketch) -> None:
    """The One of Bamboo is a bird, by long custom."""
    with s.at(2, -4):
        for turn in (152, 208, 166, 194, 180):
            with s.at(0, 0, 1 - abs(turn - 180) / 190, turn):
                s.shape("M0 0 C-5 -30 -19 -72 0 -78 C19 -72 5 -30 0 0Z", GREEN, IVORY, 1)
                s.shape("O0 -64 4.4", BLUE, GOLD, 2.4)
    s.dashes("M-41 9 L41 -1", SAP, 5.4, 19, 1.8)
    s.shape(
        "M-20 -60 C-14 -72 0 -66 -4 -52 C-8 -40 20 -40 16 -12 Q12 6 0 6"
        " C-26 -6 -26 -30 -15 -46 Q-12 -52 -20 -55Z",
        BLUE,
    )
    s.shape("M-8 -30 C8 -40 24 -22 24 2 C6 0 -10 -12 -8 -30Z", SAP, IVORY, 1)
    s.line("M-1 -27 Q6 -12 17 -5 M6 -28 Q13 -20 18 -12", IVORY, 0.9)
    s.shape("M-20 -60.6 L-30 -56 -19 -54.6Z", GOLD)
    s.shape("O-13 -60 1.6", INK, IVORY, 1)
    s.line("M-9 -66 L-10 -75 M-9 -66 L-3 -74 M-9 -66 L2 -69", INK, 0.7)
    for x, y in ((-10, -76), (-2.4, -75), (3, -69.6)):
        s.fill(star(6, 2.8, 1.9, x, y), RED)
