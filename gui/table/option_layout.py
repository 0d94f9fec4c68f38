"""Fitting a row of approaches: all in one size of type, and as tall as the wordiest needs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from gui import fonts
from gui.presenter.felt import StoryOption
from gui.table.geometry import Box

_LARGEST, _WIDEST, _GAP = 14, 420, 6
_ACROSS, _DOWN, _UNDER_ODDS = 9, 5, 15
"""Margins. These and the sizes above are in units of type."""


class Tile(NamedTuple):
    box: Box
    title: Box
    terms: Box
    risk: Box


class OptionLayout:
    def __init__(
        self, options: Sequence[StoryOption], room: Box, text: float, smallest: float
    ) -> None:
        """It takes the largest type that the room holds, or else the smallest."""
        self._room, self._text = room, text
        self._under = (_UNDER_ODDS if any(option.odds for option in options) else 2) * text
        self.titles = [f"{number}. {option.label}" for number, option in enumerate(options, 1)]
        width = self._columns(room)[0].inset(_ACROSS * text).width
        least = round(smallest)
        for size in range(max(round(_LARGEST * text), least), least - 1, -1):
            self.size, self.title_size = size, size + min(size - least + 1, round(3 * text))
            self._heights = [
                (
                    _height(title, self.title_size, width, bold=True),
                    _height(option.terms, size, width),
                    _height(option.risk, size, width, italic=True),
                )
                for title, option in zip(self.titles, options, strict=True)
            ]
            if self.height <= room.height + 0.5:
                break

    @property
    def height(self) -> float:
        """What it needs for every word, which may be more than it was given."""
        return max(map(sum, self._heights)) + (2 * _DOWN + 2) * self._text + self._under

    def tiles(self) -> list[Tile]:
        """The risks stand level, along the foot. Short of room, each part gives up its share."""
        tiles, boxes = [], self._columns(self._room.cut_bottom(self._under)[1])
        for box, heights in zip(boxes, self._heights, strict=True):
            inside = box.inset(_ACROSS * self._text, _DOWN * self._text)
            above, between, below = (h * min(1, inside.height / sum(heights)) for h in heights)
            title, rest = inside.cut_top(above)
            tiles.append(Tile(box, title, rest.cut_top(between)[0], rest.cut_bottom(below)[0]))
        return tiles

    def _columns(self, room: Box) -> list[Box]:
        return room.columns(len(self.titles), _GAP * self._text, _WIDEST * self._text)


@lru_cache(maxsize=256)
def _height(words: str, size: int, width: float, bold: bool = False, italic: bool = False) -> float:
    """Measured, not counted: a line with a suit in it is taller than the rest."""
    metrics = QFontMetricsF(fonts.font(size, bold=bold, italic=italic))
    block = metrics.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, words)
    return block.height() if words else 0
