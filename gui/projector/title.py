"""The top of the projector between challenges: the scene's title, its omen and the boasts."""

from gui import theme
from gui.table.art import ASPECT
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.items import Omen, Plaque

_MOST_BOASTS = 3


def render_title(canvas: Canvas) -> None:
    model, layout, u = canvas.model, canvas.layout, canvas.layout.unit
    scene, room = model.view.story.scene, layout.middle
    title, face = scene.title if scene else model.title, canvas.title_face
    width = min(layout.header.width, canvas.width(title, 34, family=face, bold=True) + 48 * u)
    plaque = Box.around(*layout.header.centre, width, layout.header.height)
    canvas.add(Plaque(plaque, 10 * u, theme.CAPTION, theme.DULL_BRASS, 1.2 * u))
    canvas.write(plaque.inset(16 * u, 2 * u), title, 34, family=face, bold=True)
    if scene and scene.omen and (height := min(room.height - 8 * u, 190 * u)) > 50 * u:
        side, room = room.cut_right(height * ASPECT, 12 * u)
        canvas.add(Omen(side.cut_top(height)[0], scene.omen, canvas.style))
    _boasts(canvas, room)


def _boasts(canvas: Canvas, room: Box) -> None:
    """As many of the latest as can be read whole. One that has just been made is the caption."""
    u, caption, boasts = canvas.layout.unit, canvas.model.caption, canvas.model.view.story.boasts
    standing = boasts[:-1] if caption and caption.is_boast else boasts
    for boast in standing[-_MOST_BOASTS:]:
        line = f"★ {boast.speaker}: “{boast.text}”"
        if canvas.width(line, italic=True) + 24 * u > room.width:
            line = f"★ {boast.speaker}’s boast stands"
        if room.height >= 22 * u:
            row, room = room.cut_top(21 * u, 3 * u)
            box = Box.around(*row.centre, canvas.width(line, italic=True) + 24 * u, row.height)
            canvas.pill(box, line, theme.CAPTION, theme.SOFT, italic=True)
