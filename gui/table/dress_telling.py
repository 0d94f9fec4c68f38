"""The band in which the automated Dealer offers approaches, or says what came of one."""

from gui import fonts, theme
from gui.table.dressing import Dressing
from gui.table.furniture import LEFT, OVER_CARDS, Plaque
from gui.table.geometry import Box
from gui.table.handles import Grip, Handle


def dress_telling(d: Dressing) -> None:
    spread, band, u, t = d.tableau.spread, d.plan.telling, d.plan.unit, d.plan.text
    if not d.moment.settled:
        return
    if spread.telling:
        d.add(Plaque(band, 8 * u, theme.PAPER, theme.DULL_BRASS, 1.2 * u))
        d.write(band.inset(18 * u, 6 * u), spread.telling, 18, family=fonts.DISPLAY)
        d.add(Handle(Grip.WORDS, "telling", band, spread.telling))
    boxes = band.columns(len(spread.options), 8 * u, 380 * t)
    for number, (option, box) in enumerate(zip(spread.options, boxes, strict=True), 1):
        is_picked = option.key == d.tableau.draft.pick
        d.add(Plaque(box, 8 * u, theme.PAPER, theme.ACCENT, (3.5 if is_picked else 1.2) * u))
        title, rest = box.inset(11 * u, 5 * u).cut_top(25 * t)
        # Every tile is cut alike, so that their lines stand level.
        above = max(d.lines(rest, each.terms) or 1 for each in spread.options)
        below = max(d.lines(rest, each.risk, italic=True) or 1 for each in spread.options)
        terms, risk = rest.cut_top(rest.height * above / (above + below), 0)
        label = f"{number}. {option.label}"
        d.write(title, label, 17, colour=theme.ACCENT, align=LEFT, bold=True)
        d.write(terms, option.terms, align=LEFT)
        d.write(risk, option.risk, colour=theme.SOFT, align=LEFT, italic=True)
        if option.odds:
            _tag(d, box, option.odds)
        details = option.terms, option.risk, option.odds
        d.add(Handle(Grip.OPTION, option.key, box, option.label, tuple(filter(None, details))))


def _tag(d: Dressing, tile: Box, odds: str) -> None:
    """Astride the lower edge, where it takes no room from the words."""
    t = d.plan.text
    width = min(tile.width, d.width(odds, bold=True) + 22 * t)
    tag = Box.around(tile.right - width / 2 - 10 * t, tile.bottom + 5 * t, width, 19 * t)
    d.add(Plaque(tag, 9 * t, theme.PANEL, theme.ACCENT, z=OVER_CARDS))
    d.write(tag, odds, bold=True, z=OVER_CARDS)
