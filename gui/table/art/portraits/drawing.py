"""A whole portrait: its parts, from the ground forwards."""

from collections.abc import Mapping
from typing import get_args

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap, QPixmapCache, QRadialGradient

from engine.content.settings import Look
from engine.content.wardrobes import is_human, parts_of
from engine.core.portrait import HumanFace, Portrait
from gui.table.art.paths import symmetric
from gui.table.art.portraits.palette import palette_of
from gui.table.art.portraits.parts import Stroke, draw_strokes, part
from gui.table.art.sketch import Sketch, sketching
from gui.table.art.style import GOLD, faded

_CLOSE_UP_BELOW = 56
_OVERSAMPLING = 2  # Qt's clips are jagged.
_FRAME = "M-60 -60 L60 -60 60 64 -60 64Z"
_BODY = symmetric("M0 10 L7.4 10 7.4 26 C8 33 22 35 31 39 Q39 44 41 62 L0 62")
_WITHOUT_BODY = {*get_args(HumanFace), "skull", "goblin", "ogre", "imp", "lizard"}
"""Faces whose drawing is of the head alone."""
_USUAL_WIDTH = 33
"""Of a head. A beard is let out to fit a wider one."""
_GLANCE = -1.1
"""Features sit a little to the left, as if the head were turning."""


def portrait_pixmap(
    name: str, portrait: Portrait | None, look: Look, height: int, ratio: float = 1.0
) -> QPixmap:
    """An opaque square, which may be cropped to a circle. A small one is a close-up."""
    key = f"portrait {name!r} {portrait} {look.worn} {look.back_pattern} {height} {ratio:g}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = _render(parts_of(name, portrait, look), look, height, ratio)
        QPixmapCache.insert(key, pixmap)
    return pixmap


def _render(parts: Mapping[str, str], look: Look, height: int, ratio: float) -> QPixmap:
    pixels = max(1, round(height * ratio))
    image = QImage(pixels * _OVERSAMPLING, pixels * _OVERSAMPLING, QImage.Format.Format_RGB32)
    span, drop = (80, 0) if height < _CLOSE_UP_BELOW else (106, -3)
    with QPainter(image) as painter, sketching(painter, QRectF(image.rect()), span) as s:
        painter.translate(0, drop)
        _draw(s, parts, look)
    smooth = Qt.TransformationMode.SmoothTransformation
    pixmap = QPixmap.fromImage(image.scaledToHeight(pixels, smooth))
    pixmap.setDevicePixelRatio(ratio)
    return pixmap


def _draw(s: Sketch, parts: Mapping[str, str], look: Look) -> None:
    palette = palette_of(parts)
    face, hair, beard, hat, clothes, accessory = (
        part(kind, parts[kind]) for kind in ("face", "hair", "beard", "hat", "clothes", "accessory")
    )
    head = face.masses[0]
    below_hat = f"M-60 {hat.covers} L60 {hat.covers} 60 64 -60 64Z"

    def draw(*layers: list[Stroke]) -> None:
        for strokes in layers:
            draw_strokes(s, strokes, palette)

    light = QRadialGradient(-6, -8, 78)
    light.setColorAt(0, palette["ground"].lighter(135))
    light.setColorAt(1, palette["ground"].darker(165))
    s.fill(_FRAME, light)
    with s.at():  # Smoothing a line that often crosses itself costs far more than all the rest.
        s.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        draw(part("pattern", look.back_pattern).front)
    s.shape("O0 0 39", faded("#fff3d6", 0.2), faded(GOLD, 0.8), 0.6)

    draw(accessory.back, hat.back, clothes.back)
    with s.within(below_hat):
        draw(hair.back)
    draw(face.back)
    if clothes.front or parts["face"] in _WITHOUT_BODY:
        s.shape(_BODY, palette["skin"])
        with s.within(_BODY):
            s.fill(head.translated(2, 5.5), palette["shade"])
    draw(clothes.front, face.front)
    if is_human(parts["face"]):
        with s.within(head):
            draw(beard.back)
            for mass in hat.masses[-1:] or hair.masses[:1]:
                s.fill(mass.translated(0.6, 2), faded("#40141c", 0.18))
        with s.at(_GLANCE):
            draw(*(part(kind, parts[kind]).front for kind in ("age", "eyes", "mood", "nose")))
    with s.at(_GLANCE / 2):
        s.painter.scale(min(head.boundingRect().width() / _USUAL_WIDTH, 1.14), 1)
        draw(beard.front)
    with s.within(below_hat):
        draw(hair.front if is_human(parts["face"]) or hair.masses else [])
    draw(accessory.front, hat.front)
