"""Card backs: a pattern in gold on the setting's colour, the same either way up."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from gui.table.art.paths import inset, rounded, star
from gui.table.art.sketch import Sketch, blend
from gui.table.art.style import CardStyle, faded

_GILT = "#e8cb8a"
_THREAD = faded(_GILT, 0.62)


def _grid(s: Sketch, across: float, down: float) -> Iterator[None]:
    """Repeat the loop's drawing over the card, in staggered rows."""
    rows, columns = int(92 / down) + 1, int(62 / across) + 1
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1 - row % 2):
            with s.at((column + row % 2 / 2) * across, row * down):
                yield


def _lattice(s: Sketch, ground: QColor) -> None:
    for _ in s.sides():
        for step in range(-7, 8):
            s.line(f"M{step * 18 - 63} -94.5 L{step * 18 + 63} 94.5", _THREAD, 0.7)
    with s.at(9, 0):
        for _ in _grid(s, 18, 13.5):
            s.fill("M0 -5.5 Q1 -1 4 0 Q1 1 0 5.5 Q-1 1 -4 0 Q-1 -1 0 -5.5Z", _THREAD)


def _sunburst(s: Sketch, ground: QColor) -> None:
    for ray in s.turns(36):
        s.fill("M0 0 L-4 -112 4 -112Z" if ray % 2 else "M0 0 L-1 -112 1 -112Z", _THREAD)
    for _ in s.turns(2):
        for _ in s.sides():
            for radius in (34, 26, 18, 10):
                s.shape(f"O56 -86 {radius}", ground, _GILT, 0.9)
    for reach in (62, 53):
        s.shape(f"M0 {-reach} L{reach * 0.68} 0 0 {reach} {-reach * 0.68} 0Z", ground, _GILT, 1)


def _scales(s: Sketch, ground: QColor) -> None:
    for _ in s.turns(2):
        for row in range(9, -1, -1):
            for column in range(-3, 4 - row % 2):
                with s.at((column + row % 2 / 2) * 22, -row * 10):
                    s.shape("M-11 0 C-11 -15 11 -15 11 0", ground, _THREAD, 0.9)
                    s.line("M-6.5 -1 C-6 -9.4 6 -9.4 6.5 -1", _THREAD, 0.5)
    s.line("M-60 0 L60 0", _GILT, 1)


def _stars(s: Sketch, ground: QColor) -> None:
    sparkle = star(8, 7, 2.6)
    for _ in _grid(s, 30, 19):
        s.fill(sparkle, faded(_GILT, 0.85))
        s.fill("O15 0 1.2", _THREAD)


def _knot(s: Sketch, ground: QColor) -> None:
    for row in range(-6, 7):
        for column in range(-4, 5):
            with s.at(column * 14, row * 14, turn=90 * ((row + column) % 2)):
                s.fill("M-9 -4 L9 -4 9 4 -9 4Z", faded(_GILT, 0.2))
                s.line("M-9 -4 L9 -4 M-9 4 L9 4 M-6 0 L6 0", _THREAD, 0.8)


def _rings(s: Sketch, ground: QColor) -> None:
    for _ in _grid(s, 28, 14):
        s.line("O0 0 14", _THREAD, 0.7)
        s.fill("O0 0 2", _THREAD)


PATTERNS: dict[str, Callable[[Sketch, QColor], None]] = {
    "lattice": _lattice,
    "sunburst": _sunburst,
    "scales": _scales,
    "stars": _stars,
    "knot": _knot,
    "rings": _rings,
}


def draw_back(s: Sketch, panel: QRectF, style: CardStyle, corner: float = 6) -> None:
    if style.back_pattern not in PATTERNS:
        raise ValueError(f"“{style.back_pattern}” is not a card back: use {', '.join(PATTERNS)}")
    ground = QColor(style.back_colour)
    shade = ground.darker(135)
    s.fill(rounded(panel, corner), blend(0, -100, 0, 100, shade, ground, ground, shade))
    field = rounded(inset(panel, 7), 1.5)
    with s.within(field):
        PATTERNS[style.back_pattern](s, ground)
    s.line(field, _GILT, 1.2)
    s.line(rounded(inset(panel, 3.6), corner - 2.5), _THREAD, 0.6)
    _draw_rosette(s, shade)


def _draw_rosette(s: Sketch, ground: QColor) -> None:
    s.shape("O0 0 28", ground, _GILT, 1.4)
    s.beads("O0 0 24", _GILT, 0.95, 28)
    s.line("O0 0 20.5", _GILT, 0.6)
    for petal in s.turns(8):
        with s.at(scale=0.8 if petal % 2 else 1):
            s.fill("M0 -4 Q6.5 -11 0 -19 Q-6.5 -11 0 -4Z", _THREAD if petal % 2 else _GILT)
    s.fill("O0 0 2.4", _GILT)
