"""Chips, singly and in stacks. Each is drawn with a radius of 50 units."""

import math
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.core.chips import Chip
from gui.table.art.paths import SKULL, star, trace
from gui.table.art.sketch import Sketch, blend, sketching
from gui.table.art.style import IVORY, faded

_TILT = 0.46
"""How flat a chip's face looks from a seat."""
_THICK = 12
_TALLEST = 12
_GHOST = "#cfeeff"


@dataclass(frozen=True)
class _Clay:
    body: str
    spot: str
    spots: int
    spot_share: float


_CLAYS = {
    Chip.REAL: _Clay("#c22733", IVORY, 6, 0.38),
    Chip.VIRTUAL: _Clay("#3f7486", _GHOST, 12, 0.6),
    Chip.GOLD: _Clay("#f0c24f", "#a8741a", 30, 0.35),
    Chip.BLACK: _Clay("#24222a", "#d9d6e0", 4, 0.14),
}


def paint_chip(painter: QPainter, rect: QRectF, chip: Chip) -> None:
    """Paint one chip, seen from above."""
    height = 104 * rect.height() / min(rect.width(), rect.height())
    with sketching(painter, rect, height) as s:
        _draw_face(s, chip)


def paint_chips(painter: QPainter, rect: QRectF, chip: Chip, count: int) -> None:
    """Paint chips standing on the bottom of ``rect``: as many of ``count`` as there is room for."""
    unit = min(rect.width(), rect.height()) / 112
    width, height = rect.width() / unit, rect.height() / unit
    floor = height / 2 - 50 * _TILT - 7
    tallest = min(_TALLEST, int((height - 100 * _TILT - 9) / _THICK))
    stacks = max(1, min(math.ceil(count / tallest), int((width - 10) / 101)))
    with sketching(painter, rect, height) as s:
        if count <= 0:
            with s.at(0, floor):
                painter.scale(1, _TILT)
                s.shape("O0 0 48", faded("black", 0.12), faded(IVORY, 0.3), 4)
            return
        for stack in range(stacks):
            with s.at((stack - (stacks - 1) / 2) * 101, floor):
                _draw_stack(s, chip, min(tallest, count - stack * tallest))


def _draw_stack(s: Sketch, chip: Chip, count: int) -> None:
    clay = _CLAYS[chip]
    with s.at(0, 3):
        s.painter.scale(1, _TILT)
        for radius in (55, 53, 51):
            s.fill(f"O0 0 {radius}", faded("black", 0.05 if chip is Chip.VIRTUAL else 0.16))
    light = blend(-50, 0, 50, 0, "#55000000", "#28ffffff", "#00000000", "#30000000", "#80000000")
    for level in range(count):
        # No stack is perfectly square, and its spots never line up.
        with s.at(1.6 * math.sin(level * 2.4), -level * _THICK):
            edge = _edge(0, 180)
            if chip is Chip.VIRTUAL:
                s.fill(edge, faded(clay.body, 0.45))
                s.dashes(edge, faded(_GHOST, 0.85), 2.4, 10, 6)
            else:
                s.fill(edge, clay.body)
                s.fill(_edge_spots(clay, level), clay.spot)
                s.fill(edge, light)
                s.line(edge, _seam(chip), 1.5)
            if level == count - 1:
                with s.at(0, -_THICK):
                    s.painter.scale(1, _TILT)
                    _draw_face(s, chip)


def _seam(chip: Chip) -> QColor:
    return QColor("#77737f") if chip is Chip.BLACK else QColor(_CLAYS[chip].body).darker(240)


def _edge(start: float, end: float) -> QPainterPath:
    """The near side of a chip between two bearings, from 0 at the left to 180 at the right."""
    base = QRectF(-50, -50 * _TILT, 100, 100 * _TILT)
    path = QPainterPath()
    path.arcMoveTo(base, 180 + start)
    path.arcTo(base, 180 + start, end - start)
    path.arcTo(base.translated(0, -_THICK), 180 + end, start - end)
    path.closeSubpath()
    return path


@cache
def _edge_spots(clay: _Clay, level: int) -> QPainterPath:
    pitch = 360 / clay.spots
    path = QPainterPath()
    for spot in range(-1, clay.spots // 2):
        start = spot * pitch + (level * 37 + 15) % pitch
        if (end := start + pitch * clay.spot_share) > 0:
            path.addPath(_edge(max(0, start), min(180, end)))
    return path


def _draw_face(s: Sketch, chip: Chip) -> None:
    clay = _CLAYS[chip]
    body = QColor(clay.body)
    pitch = trace("O0 0 44").length() / clay.spots
    on, off = pitch * clay.spot_share, pitch * (1 - clay.spot_share)
    if chip is Chip.VIRTUAL:
        s.fill("O0 0 49 O0 0 27", faded(body.lighter(130), 0.6))
        s.dashes("O0 0 48", _GHOST, 4.5, on * 48 / 44, off * 48 / 44)
        s.line("O0 0 27", faded(_GHOST, 0.9), 3)
        return
    s.fill("O0 0 50", blend(-40, -40, 40, 40, body.lighter(128), body, body.darker(112)))
    s.dashes("O0 0 44", clay.spot, 12, on, off)
    s.line("O0 0 50", _seam(chip), 1.6)
    match chip:
        case Chip.REAL:
            s.fill("O0 0 29", IVORY)
            s.line("O0 0 23", body, 2.2)
            s.fill(star(4, 17, 8), body)
        case Chip.GOLD:
            s.shape("O0 0 35", body.lighter(122), clay.spot, 2.5)
            s.fill(star(5, 30, 12.5), "#8f5f10")
        case Chip.BLACK:
            s.line("O0 0 33", clay.spot, 2)
            s.fill(SKULL, clay.spot)
