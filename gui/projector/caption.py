"""What is told, as a caption: a heading, the teller's face, and as many pages as it takes."""

from dataclasses import replace

from gui import fonts, theme
from gui.presenter.captions import Caption
from gui.table.geometry import Box
from gui.table.render.canvas import Canvas
from gui.table.render.items import CENTRE, LEFT, Plaque
from gui.table.render.markdown import PagedLettering

PAGE_MS = 15_000

# In units.
_PADDING, _HEADING, _FACE, _TALLEST = (16, 7), 28, 72, 170
_SIZES = 22, 19
"""Of a few words, and of more."""
_FEW = 150
_LEAST = 15
"""Words shrink as far as this, if that saves turning a page."""


def caption_height(caption: Caption, width: float, most: float, u: float) -> float:
    """What it needs, up to what leaves the place in sight."""
    words = _words(caption, Box(0, 0, width, most), u, is_low=False)
    needed = (words.whole_height + 1 if caption.text else 0) + (
        _HEADING * u if caption.heading else 0
    )
    least = _FACE * u if caption.speaker else 0
    return min(max(needed, least) + 2 * _PADDING[1] * u, max(most, 76 * u), _TALLEST * u)


def render_caption(canvas: Canvas, caption: Caption, box: Box, page: int) -> int:
    """Returns how many pages it has. Under a challenge it has no room for a heading."""
    u, is_low = canvas.layout.unit, bool(canvas.model.felt.parts)
    line = theme.ACCENT if caption.is_boast else theme.DULL_BRASS
    canvas.add(Plaque(box, 10 * u, theme.CAPTION, line, 1.2 * u))
    words = _words(caption, box, u, is_low)
    if caption.speaker:
        inside = box.inset(_PADDING[1] * u)
        side = min(_FACE * u, inside.height)
        canvas.face(Box(inside.x, inside.centre[1] - side / 2, side, side), caption.speaker)
    if caption.heading and not is_low:
        heading = words.box._replace(y=box.y + _PADDING[1] * u, height=_HEADING * u)
        align, family = LEFT if caption.speaker else CENTRE, canvas.title_face
        canvas.write(heading, caption.heading, 21, colour=theme.ACCENT, align=align, family=family)
    if not caption.text:
        return 1
    if (pages := (words := _on_one_page(words, u)).pages) == 1:
        spare = max(0, words.box.height - words.whole_height - 1)
        words = replace(words, box=words.box.inset(0, spare / 2))
    else:
        tab = Box(box.right - 62 * u, box.y - 12 * u, 50 * u, 19 * u)
        canvas.pill(tab, f"{page % pages + 1}/{pages}", theme.PANEL, theme.SOFT, line)
    canvas.add(replace(words, page=page % pages))
    return pages


def _on_one_page(words: PagedLettering, u: float) -> PagedLettering:
    """Shrink the words to fit one page, or return them unchanged if they cannot."""
    if words.pages > 2:
        return words
    sizes = range(round(words.size), round(_LEAST * u) - 1, -1)
    settings = (replace(words, size=size, least=size) for size in sizes)
    return next((each for each in settings if each.pages == 1), words)


def _words(caption: Caption, box: Box, u: float, is_low: bool) -> PagedLettering:
    inside = box.inset(_PADDING[0] * u, (3 if is_low else _PADDING[1]) * u)
    if caption.speaker:
        inside = inside.cut_left((_FACE + 4) * u)[1]
    if caption.heading and not is_low:
        inside = inside.cut_top(_HEADING * u)[1]
    size = (_SIZES[len(caption.text) > _FEW] - (3 if is_low else 0)) * u
    colour, align = (
        theme.ACCENT if caption.is_boast else theme.TEXT,
        LEFT if caption.speaker else CENTRE,
    )
    return PagedLettering(
        inside, caption.text, size, size, colour, align, fonts.DISPLAY, markdown=caption.markdown
    )
