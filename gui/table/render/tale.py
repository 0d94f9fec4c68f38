"""The band in which the automated Dealer offers approaches, or says what came of one."""

from gui import fonts, theme
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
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
    felt, u, t = canvas.model.felt, canvas.layout.unit, canvas.layout.text
    boxes = canvas.layout.telling.columns(len(felt.options), 8 * u, 380 * t)
    for number, (option, box) in enumerate(zip(felt.options, boxes, strict=True), 1):
        is_picked = option.key == canvas.model.draft.pick
        canvas.add(Plaque(box, 8 * u, theme.PAPER, theme.ACCENT, (3.5 if is_picked else 1.2) * u))
        title, rest = box.inset(11 * u, 5 * u).cut_top(25 * t)
        # Every tile is cut alike, so that their lines stand level.
        above = max(canvas.lines(rest, each.terms) or 1 for each in felt.options)
        below = max(canvas.lines(rest, each.risk, italic=True) or 1 for each in felt.options)
        terms, risk = rest.cut_top(rest.height * above / (above + below), 0)
        label = f"{number}. {option.label}"
        canvas.write(title, label, 17, colour=theme.ACCENT, align=LEFT, bold=True)
        canvas.write(terms, option.terms, align=LEFT)
        canvas.write(risk, option.risk, colour=theme.SOFT, align=LEFT, italic=True)
        if option.odds:
            _tag(canvas, box, option.odds)
        details = option.terms, option.risk, option.odds
        canvas.add(
            HitTarget(Kind.OPTION, option.key, box, option.label, tuple(filter(None, details)))
        )


def _tag(canvas: Canvas, tile: Box, odds: str) -> None:
    """Astride the lower edge, where it takes no room from the words."""
    t = canvas.layout.text
    width = min(tile.width, canvas.width(odds, bold=True) + 22 * t)
    tag = Box.around(tile.right - width / 2 - 10 * t, tile.bottom + 5 * t, width, 19 * t)
    canvas.add(Plaque(tag, 9 * t, theme.PANEL, theme.ACCENT, z=OVER_CARDS))
    canvas.write(tag, odds, bold=True, z=OVER_CARDS)
