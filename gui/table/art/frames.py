"""Borders and ornaments that several kinds of card share."""

from PySide6.QtCore import QRectF

from gui.table.art.paths import rounded
from gui.table.art.sketch import Sketch
from gui.table.art.style import BRASS, IVORY, faded

FRAME = (
    "M-59 -32 Q-59 -38 -53 -38 L-46 -38 Q-39 -38 -39 -45 L-39 -85 Q-39 -90 -34 -90"
    " L54 -90 Q59 -90 59 -85 L59 32 Q59 38 53 38 L46 38 Q39 38 39 45 L39 85 Q39 90 34 90"
    " L-54 90 Q-59 90 -59 85Z"
)
"""A border that steps in at two corners to leave room for the indices."""


def draw_rays(s: Sketch, inner: float, outer: float) -> None:
    for ray in s.turns(48):
        reach = outer if ray % 2 == 0 else (inner + outer) / 2
        s.fill(f"M-0.7 {-inner} L0 {-reach} 0.7 {-inner}Z", BRASS)


def draw_glory(s: Sketch, y: float, strength: float = 0.55) -> None:
    """Broad beams of light from a point. The caller clips them."""
    with s.at(0, y):
        for _ in s.turns(18):
            s.fill("M0 0 L-10 -120 10 -120Z", faded("white", strength))


def draw_nameplate(s: Sketch, plate: QRectF, name: str, colour: str) -> None:
    s.shape(rounded(plate, 3), colour, BRASS, 1.2)
    centre = plate.center()
    s.text(
        name.upper(), centre.x(), centre.y(), plate.height() * 0.46, IVORY, room=plate.width() - 9
    )
