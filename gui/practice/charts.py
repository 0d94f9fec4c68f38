"""Progress, plotted: the chance given away as time goes on, and the wins at each level."""

from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.core.levels import Level
from engine.solo.practice.progress import Progress, Score, Stretch
from engine.text.prose import counted
from gui import theme
from gui.controls.widgets import column, label

_MOST_POINTS = 24
_TOPS = 2, 4, 10, 20, 40, 100
"""For the scale, in points. Half of each is whole too."""
_NOTHING_YET = "Your decisions will be plotted here.\nLower is better."

Align = Qt.AlignmentFlag


def points(chance: float) -> str:
    """
    >>> points(0.123), points(0.034), points(0.01)
    ('12 points', '3.4 points', '1.0 points')
    """
    return f"{100 * chance:.{0 if chance >= 0.0995 else 1}f} points"


def _day(day: date) -> str:
    return f"{day.day} {day:%b}"


class _Chart(QWidget):
    """Its words are in its accessible description too."""

    def __init__(self, name: str, lines: float) -> None:
        super().__init__()
        self._lines = lines
        self.setAccessibleName(name)

    @property
    def _line(self) -> int:
        return self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return QSize(9 * self._line, round(self._lines * self._line))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _write(self, painter: QPainter, box: QRectF, align: Align, text: str) -> None:
        painter.setPen(QColor(theme.SOFT))
        painter.drawText(box, align | Align.AlignVCenter | Qt.TextFlag.TextWordWrap, text)


class TrendChart(_Chart):
    def __init__(self) -> None:
        super().__init__("Points of chance given away per decision", 3.5)
        self._stretches: Sequence[Stretch] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def plot(self, stretches: Sequence[Stretch]) -> None:
        self._stretches = stretches
        self.setAccessibleDescription(_describe(stretches))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, stretches = self._line, self._stretches
        area = QRectF(self.rect()).adjusted(1.5 * line, line / 2, -5, -1.1 * line)
        worst = 100 * max((each.mean for each in stretches), default=0.1)
        top = next((top for top in _TOPS if top >= worst), worst)
        with QPainter(self) as painter:
            if not stretches:
                painter.fillRect(self.rect(), QColor(theme.ROOM))
                self._write(painter, QRectF(self.rect()), Align.AlignHCenter, _NOTHING_YET)
                return
            self._paint_scales(painter, area, top)
            step = area.width() / len(stretches)
            dots = [
                QPointF(
                    area.left() + (n + 0.5) * step,
                    area.bottom() - area.height() * 100 * each.mean / top,
                )
                for n, each in enumerate(stretches)
            ]
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.RULING), 2))
            painter.setBrush(QColor(theme.RULING))
            painter.drawPolyline(dots)
            for dot in dots:
                painter.drawEllipse(dot, line / 9, line / 9)

    def _paint_scales(self, painter: QPainter, area: QRectF, top: float) -> None:
        line = self._line
        for share in (0, 0.5, 1):
            y = round(area.bottom() - share * area.height())
            painter.setPen(QColor(theme.LINE))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            box = QRectF(0, y - line / 2, area.left() - 5, line)
            self._write(painter, box, Align.AlignRight, f"{share * top:.0f}")
        foot = QRectF(area.left(), self.height() - line, area.width(), line)
        decisions = counted(sum(each.decisions for each in self._stretches), "decision")
        self._write(painter, foot, Align.AlignLeft, f"Since {_day(self._stretches[0].begun)}")
        self._write(painter, foot, Align.AlignRight, decisions)


def _describe(stretches: Sequence[Stretch]) -> str:
    if not stretches:
        return _NOTHING_YET
    whole = sum(stretches[1:], stretches[0])
    means = ", ".join(f"{100 * each.mean:.1f}" for each in stretches)
    return (
        f"{points(whole.mean)} on average, over {counted(whole.decisions, 'decision')} since"
        f" {_day(whole.begun)}. From the earliest to the latest: {means}."
    )


class WinsChart(_Chart):
    def __init__(self) -> None:
        super().__init__("Wins at each level", 1.1 * len(Level))
        self._scores: dict[Level, Score] = {}
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def plot(self, scores: Mapping[Level, Score]) -> None:
        self._scores = {level: scores.get(level, Score()) for level in Level}
        lines = (f"{level.title()}: {_wins(score)}." for level, score in self._scores.items())
        self.setAccessibleDescription(" ".join(lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        advance, height = self.fontMetrics().horizontalAdvance, self.height() / len(Level)
        left = max(advance(level.title()) for level in Level) + 8
        right = max((advance(_wins(score)) for score in self._scores.values()), default=0) + 8
        with QPainter(self) as painter:
            for number, (level, score) in enumerate(self._scores.items()):
                box = QRectF(0, number * height, self.width(), height)
                self._write(painter, box, Align.AlignLeft, level.title())
                self._write(painter, box, Align.AlignRight, _wins(score))
                bar = box.adjusted(left, height * 0.3, -right, -height * 0.3)
                painter.fillRect(bar, QColor(theme.HOVER))
                if score.won:
                    bar.setWidth(bar.width() * score.won / (score.won + score.lost))
                    painter.fillRect(bar, QColor(theme.HALE))


def _wins(score: Score) -> str:
    played = score.won + score.lost
    return f"{score.won} of {played}" if played else "unplayed"


class ProgressCharts(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.trend, self.wins = TrendChart(), WinsChart()
        captions = label("Points given away per decision", "caption"), label("Wins", "caption")
        self.setLayout(column(captions[0], self.trend, captions[1], self.wins, spacing=3))

    def plot(self, progress: Progress) -> None:
        self.trend.plot(progress.trend(_MOST_POINTS))
        self.wins.plot(progress.scores)
