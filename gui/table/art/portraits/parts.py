"""The drawings of a portrait's parts, which are kept in ``assets/portraits``.

The origin is between the eyes, the crown at -24 and the chin at 25. A part has strokes at the
``back`` of the head and in ``front``, each of them ``[pen, paint, outline, *sizes]``. The paint is
a colour or a name in the palette. An outline that ends in ``|`` is the right half of a shape, and
one that ends in ``&`` is drawn on both sides.
"""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtGui import QColor, QPainterPath, QTransform

from engine.resources import ASSETS
from gui.table.art.paths import symmetric, trace
from gui.table.art.sketch import Sketch
from gui.table.art.style import INK

_EDGE = 0.65
_TOWARDS_LIGHT = -2.6, -1.0


class Stroke(NamedTuple):
    pen: str
    paint: str
    path: QPainterPath
    sizes: list[Any]


class Part(NamedTuple):
    back: list[Stroke]
    front: list[Stroke]
    covers: float
    """A hat hides the hair above this height."""

    @property
    def masses(self) -> list[QPainterPath]:
        """What is thick enough to cast a shadow."""
        return [stroke.path for stroke in self.front if stroke.pen == "solid"]


@cache
def part(kind: str, name: str) -> Part:
    entry = _drawings(kind)[name]
    back, front = ([_stroke(*s) for s in entry.get(layer, ())] for layer in ("back", "front"))
    return Part(back, front, entry.get("covers", -100))


def draw_strokes(s: Sketch, strokes: Iterable[Stroke], palette: Mapping[str, QColor]) -> None:
    """An ``inlay`` or a ``stripe`` stays inside the last shape."""
    shape = QPainterPath()
    for pen, paint, path, sizes in strokes:
        colour = QColor(paint) if paint.startswith("#") else palette[paint]
        match pen:
            case "solid":
                s.fill(shape := path, shaded(colour))
                with s.within(path):
                    s.fill(path.translated(*_TOWARDS_LIGHT), colour)
                s.line(path, INK, _EDGE)
            case "shape":
                s.shape(shape := path, colour, INK, _EDGE * 0.7)
            case "fill":
                s.fill(shape := path, colour)
            case "inlay":
                with s.within(shape):
                    s.fill(path, colour)
            case "stripe":
                with s.within(shape):
                    s.line(path, colour, *sizes)
            case "line":
                s.line(path, colour, *sizes)
            case "band":
                s.band(path, colour, *sizes)
            case "beads":
                s.beads(path, colour, *sizes)
            case _:
                raise ValueError(f"there is no pen called {pen}")


def shaded(colour: QColor) -> QColor:
    """Shadows lean to red, which keeps skin from going grey."""
    return QColor.fromRgbF(colour.redF() * 0.85, colour.greenF() * 0.78, colour.blueF() * 0.8)


@cache
def _drawings(kind: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "portraits" / f"{kind}.toml").read_text(encoding="utf-8"))


def _stroke(pen: str, paint: str, outline: str, *sizes: float) -> Stroke:
    bare = outline.rstrip("|&")
    path = symmetric(bare) if outline.endswith("|") else QPainterPath(trace(bare))
    if outline.endswith("&"):
        path.addPath(QTransform.fromScale(-1, 1).map(path))
    return Stroke(pen, paint, path, list(sizes))
