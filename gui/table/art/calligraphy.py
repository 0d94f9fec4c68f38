"""Chinese characters as brush strokes, so that no font is needed."""

import math
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from gui.table.art.paths import trace
from gui.table.art.sketch import Paint, Sketch

# The middle of each stroke, in a square of 100. A stroke that turns a corner is split there.
_STROKES = {
    "一": "M6 53 Q50 47 94 50",
    "二": "M26 29 L74 26 M7 76 Q50 70 93 73",
    "三": "M22 18 L78 15 M28 50 L72 47 M7 85 Q50 79 93 82",
    "四": "M11 24 L17 82 M11 25 L89 22 M89 22 L82 82 M17 76 L82 74 M41 25 Q41 52 28 63"
    " M59 24 L59 50 M59 50 Q59 60 76 57",
    "五": "M21 15 L79 12 M48 15 L36 85 M21 48 L70 45 M70 45 L66 84 M6 88 Q50 83 94 86",
    "六": "M44 6 L55 21 M6 39 Q50 33 94 35 M39 54 Q30 76 12 91 M61 54 Q75 68 85 88",
    "七": "M6 52 L92 35 M42 8 L42 72 M42 72 Q42 92 84 85",
    "八": "M38 26 Q34 64 5 85 M55 14 Q64 62 95 82",
    "九": "M43 6 Q42 68 7 92 M12 37 L65 31 M65 31 L61 74 M61 74 Q61 94 93 87 M93 87 L93 68",
    "萬": "M12 15 L88 13 M35 3 L37 23 M65 2 L62 23 M27 31 L30 55 M27 31 L73 30 M73 30 L70 54"
    " M30 43 L70 42 M30 55 L70 54 M50 31 L50 81 M16 66 L17 97 M16 67 L85 65"
    " M85 65 Q86 85 81 98 M81 98 L70 93 M31 84 L64 80 M61 74 L68 86",
    "東": "M18 19 L82 17 M26 33 L29 62 M26 33 L74 31 M74 31 L71 61 M29 47 L71 46 M29 61 L71 60"
    " M50 2 L50 98 M47 63 Q32 82 7 91 M53 63 Q70 82 94 89",
    "南": "M20 18 L80 16 M50 2 L48 34 M15 36 L16 94 M15 36 L85 34 M85 34 Q87 75 82 96"
    " M82 96 L70 90 M37 44 L42 53 M63 42 L56 55 M32 58 L68 57 M29 73 L71 72 M50 58 L50 91",
    "西": "M12 14 L88 12 M15 37 L20 90 M15 37 L86 35 M86 35 L81 90 M20 85 L81 84"
    " M40 14 Q42 56 28 70 M59 14 L59 56 M59 56 Q59 67 75 64",
    "北": "M37 10 L37 72 M10 40 L36 38 M7 83 L39 69 M60 6 L60 74 M60 74 Q60 92 92 86"
    " M92 86 L92 69 M88 26 Q78 40 62 47",
    "中": "M13 29 L20 64 M13 30 L87 27 M87 27 L80 61 M20 61 L81 58 M50 -8 L50 110",
    "發": "M18 12 L43 10 M43 10 Q32 36 4 49 M17 22 L26 29 M53 6 Q68 34 96 42 M72 5 L62 17"
    " M86 16 L72 28 M25 47 L42 46 M42 46 L40 59 M24 60 L40 59 M24 60 L21 74 M21 74 L42 73"
    " M42 73 Q42 90 36 97 M36 97 L26 92 M58 43 Q58 57 50 63 M58 43 L73 42 M73 42 L73 54"
    " M73 54 Q74 61 88 59 M55 70 L78 69 M78 69 Q70 89 48 97 M56 76 Q70 91 92 96",
    "花": "M10 21 L90 19 M34 6 L36 33 M66 5 L63 33 M36 40 Q26 60 7 72 M26 58 L26 96"
    " M84 48 Q70 66 44 76 M57 40 L57 80 M57 80 Q57 97 90 92 M90 92 L90 77",
    "春": "M23 16 L77 14 M27 30 L73 28 M9 45 L91 43 M51 2 Q44 52 5 74 M60 45 Q74 64 96 70"
    " M34 63 L35 97 M34 63 L66 62 M66 62 L66 97 M35 79 L65 78 M35 94 L65 94",
    "夏": "M14 7 L86 5 M50 7 L44 19 M30 20 L31 56 M30 20 L70 19 M70 19 L69 56 M31 32 L69 31"
    " M31 44 L69 43 M31 56 L69 55 M42 57 Q32 74 12 83 M38 68 L70 67 M70 67 Q52 92 14 98"
    " M35 74 Q60 93 92 96",
    "秋": "M42 9 Q30 18 12 21 M6 39 L45 36 M27 18 L27 96 M26 40 Q19 62 4 75 M31 51 L42 61"
    " M50 32 L54 50 M91 27 L78 46 M68 7 Q71 72 41 93 M69 52 Q77 80 96 91",
    "冬": "M42 4 Q33 26 14 40 M38 18 L72 16 M72 16 Q52 54 6 68 M32 29 Q58 56 95 64"
    " M42 65 L59 74 M36 83 Q52 87 65 97",
}
_SAMPLES = 10


def draw_character(s: Sketch, character: str, x: float, y: float, size: float, ink: Paint) -> None:
    with s.at(x - size / 2, y - size / 2, size / 100):
        s.fill(_written(character), ink)


@cache
def _written(character: str) -> QPainterPath:
    strokes = _STROKES[character].split("M")[1:]
    weight = max(3.7, 7 - 0.27 * len(strokes))
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for stroke in strokes:
        path.addPolygon(_brushed(trace("M" + stroke), weight))
    return path


def _brushed(stroke: QPainterPath, weight: float) -> QPolygonF:
    """The outline of one stroke: down one side, round the tip, and back up the other."""
    pressure = _pressure(stroke.pointAtPercent(1) - stroke.pointAtPercent(0))
    along = [step / _SAMPLES for step in range(_SAMPLES + 1)]
    bearings = (
        [(t, 90) for t in along]
        + [(1.0, turn) for turn in (45, 0, -45)]
        + [(t, -90) for t in reversed(along)]
        + [(0.0, turn) for turn in (-135, 180, 135, 90)]
    )
    outline = []
    for t, turn in bearings:
        angle = math.radians(stroke.angleAtPercent(t) + turn)
        outward = QPointF(math.cos(angle), -math.sin(angle))
        outline.append(stroke.pointAtPercent(t) + outward * weight * pressure(t))
    return QPolygonF(outline)


def _pressure(travel: QPointF) -> Callable[[float], float]:
    """How hard the brush presses along a stroke, which depends on where the stroke is going."""
    across, down = travel.x(), travel.y()
    if across < -0.25 * abs(down) or down < -abs(across):
        return lambda t: 1.15 - 0.9 * t * t
    if across > 0.35 * down > 0.12 * across:
        return lambda t: 0.5 + 0.85 * t - 9 * max(0, t - 0.7) ** 2
    if across > abs(down):
        return lambda t: 0.7 + 1.5 * (t - 0.45) ** 2
    return lambda t: 1.15 - 0.35 * t
