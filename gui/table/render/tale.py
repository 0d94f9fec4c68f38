"""The band in which the automated Dealer offers approaches, or says what came of one."""

from gui import fonts, theme
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.option_layout import OptionLayout
from gui.table.render.canvas import Canvas
from gui.table.render.items import LEFT, OVER_CARDS, Plaque


def render_tale(canvas: Canvas) -> None:
    felt, band, u = canvas.model.felt, canvas.layout.telling, canvas.layout.unit
    if not canvas.counts.settled:
        return
    if felt.telling:
        canvas.add(Plaque(band, 8 * u, theme.PAPER, theme.DULL_BRASS, 1.2 * u))
        canvas.write(band.inset(18 * u, 6 * u), felt.telling, 18, family=fonts.DISPLAY)
        canvas.add(HitTarget(Kind.WORDS, "telling", band, felt.telling))
    render_options(canvas)


def render_options(canvas: Canvas) -> None:
    layout, options, u = canvas.layout, canvas.model.felt.options, canvas.layout.unit
    if not options:
        return
    row = OptionLayout(options, layout.telling, layout.text, layout.smallest)
    size, title_size = row.size / layout.text, row.title_size / layout.text
    for option, title, tile in zip(options, row.titles, row.tiles(), strict=True):
        weight = 3.5 if option.key == canvas.model.draft.pick else 1.2
        canvas.add(Plaque(tile.box, 8 * u, theme.PAPER, theme.ACCENT, weight * u))
        canvas.write(tile.title, title, title_size, colour=theme.ACCENT, align=LEFT, bold=True)
        canvas.write(tile.terms, option.terms, size, align=LEFT)
        canvas.write(tile.risk, option.risk, size, colour=theme.SOFT, align=LEFT, italic=True)
        if option.odds:
            _tag(canvas, tile.box, option.odds, size)
        details = tuple(filter(None, [option.terms, option.risk, option.odds]))
        canvas.add(HitTarget(Kind.OPTION, option.key, tile.box, option.label, details))


def _tag(canvas: Canvas, tile: Box, odds: str, size: float) -> None:
    """Astride the lower edge, where it takes no room from the words."""
    t = canvas.layout.text
    width = min(tile.width, canvas.width(odds, size, bold=True) + 18 * t)
    tag = Box.around(tile.centre[0], tile.bottom + 4 * t, width, 18 * t)
    canvas.add(Plaque(tag, 9 * t, theme.PANEL, theme.ACCENT, z=OVER_CARDS))
    canvas.write(tag, odds, size, bold=True, z=OVER_CARDS)
