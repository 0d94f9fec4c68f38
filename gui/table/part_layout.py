"""Fitting a challenge's parts into one row or two. Widths are in cards unless said otherwise."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gui import fonts
from gui.presenter.felt import Medallion, Part, Spot, Word
from gui.presenter.table_model import TableModel
from gui.table.art import ASPECT
from gui.table.geometry import Box

_TIGHTEST_STEP = 0.3
"""Enough to show an index."""


class PartLayout:
    def __init__(
        self,
        model: TableModel,
        room: Box,
        unit: float,
        text: float,
        caption_height: float,
        least: float = 0,
    ) -> None:
        """If cards would be less tall than ``least``, empty spots give up some of their room."""
        self._model, self._room = model, room
        self._unit, self._text, self._caption_height = unit, text, caption_height
        self._is_squeezed = False
        if least and self.height_in_one_row < least:
            self._is_squeezed = True

    @property
    def height_in_one_row(self) -> float:
        return self._card_height([self._model.felt.parts])

    def in_one_row(self) -> list[tuple[Part, Box]]:
        return self._boxes([self._model.felt.parts])

    def boxes(self) -> list[tuple[Part, Box]]:
        parts, fold = self._model.felt.parts, self._model.felt.fold
        cuts = [fold] if fold else range(1, len(parts))
        ways = [[parts], *([parts[:cut], parts[cut:]] for cut in cuts)]
        tallest = max(map(self._card_height, ways))
        # One row reads best, unless the game has said where to fold. Two are best split evenly.
        good = (way for way in ways if self._card_height(way) >= tallest * 0.95)
        rows = min(good, key=lambda way: (len(way), max(self._span(row, 1) for row in way)))
        if fold and self._card_height(ways[-1]) >= tallest * 0.75:
            rows = ways[-1]
        return self._boxes(rows)

    def _boxes(self, rows: Sequence[Sequence[Part]]) -> list[tuple[Part, Box]]:
        height = self._card_height(rows)
        pitch = height * 1.08 + self._caption_height
        top = self._room.centre[1] - pitch * len(rows) / 2 + height * 0.08
        return [p for n, row in enumerate(rows) for p in self._lay(row, top + n * pitch, height)]

    def _slots(self, spot: Spot) -> int:
        return max(spot.slots, len(self._model.cards(spot.zone)), 1)

    def _width(self, part: Part, step: float) -> float:
        match part:
            case Spot() if self._is_squeezed and not self._model.cards(part.zone):
                return 0.62
            case Spot():
                return 1 + step * (self._slots(part) - 1)
            case Medallion():
                return 1.1
        return 0

    def _span(self, row: Sequence[Part], step: float) -> float:
        return sum(self._width(part, step) for part in row)

    def _gaps(self, row: Sequence[Part]) -> float:
        """In pixels, the room that words and gaps take."""
        return sum(map(self._lettering, row)) + self._gap(row) * (len(row) - 1)

    def _gap(self, row: Sequence[Part]) -> float:
        return (16 if len(row) <= 7 else 3 if self._is_squeezed else 6) * self._unit

    def _lettering(self, part: Part) -> float:
        if not isinstance(part, Word):
            return 0
        return fonts.width(part.text, fonts.font(16 * self._text, italic=True)) + 6 * self._text

    def _card_height(self, rows: Sequence[Sequence[Part]]) -> float:
        fitting = (
            (self._room.width - self._gaps(row)) / (self._span(row, _TIGHTEST_STEP) or 1) / ASPECT
            for row in rows
        )
        room = (self._room.height / len(rows) - self._caption_height) / 1.08
        return round(max(20 * self._unit, min(room, 170 * self._unit, *fitting)))

    def _lay(self, row: Sequence[Part], top: float, height: float) -> Iterator[tuple[Part, Box]]:
        card, gap = height * ASPECT, self._gap(row)
        room = (self._room.width - self._gaps(row)) / card
        stacked, stretch = self._span(row, 0), self._span(row, 1) - self._span(row, 0)
        step = min(1.06, (room - stacked) / stretch) if stretch else 0
        x = self._room.centre[0] - (self._span(row, step) * card + self._gaps(row)) / 2
        for part in row:
            width = self._width(part, step) * card + self._lettering(part)
            yield part, Box(x, top, width, height)
            x += width + gap


def sides(parts: Sequence[Part]) -> list[tuple[str, ...]]:
    """Who is at the left end and who at the right. With anybody between them, there are none."""
    runs = [who for who, _ in groupby(part.who for part in parts if part.who)]
    is_two_ended = runs and parts[0].who and (len(runs) == 1 or (len(runs) == 2 and parts[-1].who))
    return runs if is_two_ended else []


def flanks(
    parts: Sequence[tuple[Part, Box]], room: Box, unit: float, least: float, most: float
) -> list[tuple[str, Box]]:
    """The face of each side's leader, beside their cards. Sizes are in units."""
    if not (ends := sides([part for part, _ in parts])):
        return []
    left, right = min(box.x for _, box in parts), max(box.right for _, box in parts)
    gap, card = 18 * unit, parts[0][1]
    side = min(most * unit, card.height, left - room.x - gap, room.right - right - gap)
    places = (left - gap - side / 2, card), (right + gap + side / 2, parts[-1][1])
    return [
        (who[0], Box.around(x, box.centre[1], side, side))
        for who, (x, box) in zip(ends, places, strict=False)
        if side >= least * unit
    ]
