"""The clocks that everybody may see, in a row."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QPainter, QPen

from gui import theme
from gui.table.hit_targets import HitTarget, Kind
from gui.table.render.canvas import Canvas
from gui.table.render.items import LEFT, Piece, Plaque

_NARROWEST = 130
"""In units of type. Those that would be narrower are only counted."""
_TURN, _NOON = 360 * 16, 90 * 16


@dataclass(frozen=True)
class Dial(Piece):
    ticks: int
    size: int

    def paint(self, painter: QPainter) -> None:
        seam = min(self.box.height / 20, self.box.height / 2.5 / self.size)
        painter.setPen(QPen(QColor(theme.ROOM), seam))
        filled, step = theme.LOSS if self.ticks == self.size else theme.ACCENT, _TURN / self.size
        for place in range(self.size):
            painter.setBrush(QColor(filled if place < self.ticks else theme.UNTICKED))
            painter.drawPie(self.box.rect, round(_NOON - place * step), -round(step))


def render_clocks(canvas: Canvas) -> None:
    if not (clocks := canvas.model.clocks):
        return
    row, t = canvas.layout.clocks, canvas.layout.text
    shown, more = clocks[-max(1, int(row.width / (_NARROWEST * t)) - 1) :], ""
    if len(shown) < len(clocks):
        more = f"{len(clocks) - len(shown)} more"
    size = max(14, row.height / t / 2)
    counts = [f"{clock.ticks}/{clock.size}" for clock in shown]
    widths = [
        row.height + canvas.width(f"{clock.title} {count}", size, bold=True) + 26 * t
        for clock, count in zip(shown, counts, strict=True)
    ]
    boxes = row.flow([*widths, 70 * t] if more else widths, row.height, 6 * t)
    for clock, count, box in zip(shown, counts, boxes, strict=False):
        canvas.add(Plaque(box, box.height / 2, theme.BADGE, theme.DULL_BRASS))
        dial, words = box.cut_left(box.height, 5 * t)
        canvas.add(Dial(dial.inset(1.5 * t), clock.ticks, clock.size))
        number, title = words.cut_right(canvas.width(count, size, bold=True) + 10 * t)
        ink = theme.BAD if clock.is_full else theme.ACCENT
        canvas.write(title, clock.title, size, align=LEFT, bold=True)
        canvas.write(number, count, size, colour=ink, align=LEFT, bold=True)
    if more:
        canvas.pill(boxes[-1], more, theme.BADGE, theme.SOFT)
    canvas.add(HitTarget(Kind.WORDS, "clocks", row, "Clocks", tuple(c.headline for c in clocks)))
