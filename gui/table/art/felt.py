"""The table top: felt inside a wooden rail."""

import random
from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient

from gui.table.art.paths import inset, rounded
from gui.table.art.sketch import Sketch, blend
from gui.table.art.style import faded, luminance

_ROOM = "#17110d"
_GRAIN_LINES = 16
_LAMP = 116
_BRIGHTEST = 0.108
"""The luminance on which the dimmest ink still has a contrast of 4.5."""


def paint_felt(
    painter: QPainter, rect: QRectF, colour: str, rail: float, scenery: QImage | None = None
) -> None:
    """Fill ``rect`` with the table, its rail ``rail`` pixels thick."""
    s = Sketch(painter)
    cloth, corner = inset(rect, rail), rail * 1.4
    with s.at():
        painter.fillRect(rect, _lamplight(felt_colour(colour)))
        if scenery:
            painter.drawImage(rect, scenery)
        painter.fillRect(rect, QBrush(_weave()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for depth in (1.5, 1.0, 0.6, 0.3):
            s.line(rounded(cloth, corner), faded("black", 0.07), rail * depth)
        outside = rounded(rect, corner + rail)
        outside.addRect(inset(rect, -1))
        with s.at():
            painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
            _draw_rail(s, rect, rail, corner)
            s.fill(outside, _ROOM)


def felt_colour(colour: str) -> QColor:
    """The colour, darkened if need be until the table's lettering can be read on it."""
    felt = QColor(colour)
    while luminance(felt.lighter(_LAMP)) > _BRIGHTEST:
        felt = felt.darker(104)
    return felt


def _lamplight(felt: QColor) -> QRadialGradient:
    light = QRadialGradient(0.5, 0.46, 0.74)
    light.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    light.setStops([(0, felt.lighter(_LAMP)), (0.5, felt), (1, felt.darker(185))])
    return light


def _draw_rail(s: Sketch, rect: QRectF, rail: float, corner: float) -> None:
    def course(depth: float, paint: QColor | str, width: float) -> None:
        """A line right round the table, from depth 0 at its edge to 1 at the felt."""
        s.line(rounded(inset(rect, rail * depth), corner + rail * (1 - depth)), paint, rail * width)

    wood = blend(
        rect.left(), rect.top(), rect.right(), rect.bottom(),
        "#4a2815", "#6b3d1f", "#4f2b16", "#64381c", "#3f2212",
    )  # fmt: skip
    s.line(rounded(inset(rect, rail / 2), corner + rail / 2), wood, rail)
    grain = random.Random(1)
    for _ in range(_GRAIN_LINES):
        depth = grain.uniform(0.1, 0.8)
        s.dashes(
            rounded(inset(rect, rail * depth), corner + rail * (1 - depth)),
            faded("#1e0d04", grain.uniform(0.1, 0.25)),
            1,
            grain.uniform(150, 600),
            grain.uniform(100, 500),
        )
    course(0.4, faded("#ffd9a0", 0.07), 0.36)
    course(0.36, faded("#ffd9a0", 0.08), 0.12)
    course(0.07, faded("black", 0.35), 0.14)
    course(0.89, "#24130a", 0.22)
    course(0.88, "#c9a050", 0.085)


@cache
def _weave() -> QImage:
    """A tile of crossing threads and stray fibres. It also hides the gradient's bands."""
    side = 128
    shades = [(bytes((0, 0, 0, 2 * strength)), bytes((strength,) * 4)) for strength in range(9)]
    pixels = b"".join(
        shades[fibre % 9][(index // 2 + index // side // 2) % 2]
        for index, fibre in enumerate(random.Random(0).randbytes(side * side))
    )
    return QImage(pixels, side, side, QImage.Format.Format_RGBA8888_Premultiplied).copy()
