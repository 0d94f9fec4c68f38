"""The floor plan: where everything on the felt goes, at any size and with any number of seats."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from engine.core import zones
from engine.core.audience import DEALER
from engine.core.chips import BANK, POT
from engine.core.zones import DECK, DISCARDS, ZoneId
from gui import fonts
from gui.presenter.felt import FeltSpec, Medallion, Part, Spot, Word
from gui.presenter.table_model import TableModel
from gui.table.art import ASPECT
from gui.table.geometry import Box, Fan, Pose

_LAPTOP = (940, 640)
_WALL = (960, 540)
"""The least room, in units, that each layout needs."""

_LEGIBLE, _MOST_ENLARGED = 0.8, 1.3
"""The least unit for type, and how far type may outgrow the rest to keep to it."""

_TIGHTEST_STEP = 0.3
"""In card widths: enough to show an index."""

_LEAST_ON_THE_WALL = 110
"""In units, for up to ten played cards. At 1920×1080 that is 220 pixels."""

_MOST_FIGURES = 8
"""On the wall, where names cannot shrink and there are no tooltips."""


def _in_sight(model: TableModel) -> list[str]:
    """The cast. A crowded wall drops the fallen, then onlookers, but nobody who is engaged."""
    figures = model.felt.figures
    if not model.is_projector:
        return [figure.id for figure in figures]
    kept = sorted(figures, key=lambda figure: (not figure.engaged, figure.down))[:_MOST_FIGURES]
    return [figure.id for figure in figures if figure in kept or figure.engaged]


def _extra_lines(model: TableModel, width: float, text: float) -> int:
    """The wall cannot shrink a long verdict, so it gives it up to two lines more."""
    if not (model.is_projector and (result := model.view.result)):
        return 0
    verdict = " · ".join(model.felt.gist or result.reasons)
    return max(0, min(2, fonts.lines(verdict, fonts.font(14 * text), width) - 2))


def _telling_height(felt: FeltSpec, width: float, text: float) -> float:
    """In units of type. Narration takes no more than it needs from the cards above it."""
    if not felt.telling:
        return 98 if felt.options else 0
    lines = fonts.lines(
        felt.telling, fonts.font(18 * text, family=fonts.DISPLAY), width - 36 * text
    )
    return 18 + 25 * min(4, lines)


class Layout:
    def __init__(self, model: TableModel, width: int, height: int, text_size: float = 1) -> None:
        self._tableau = model
        across, down = _WALL if model.is_projector else _LAPTOP
        self.unit = u = min(width / across, height / down)
        self.least_text = u if model.is_projector else max(u, min(_LEGIBLE, u * _MOST_ENLARGED))
        """The unit for the smallest type, which on a small laptop shrinks less than the cards."""
        self.text = t = u if model.is_projector else max(u * text_size, self.least_text)
        """The unit for type, and for the bands that hold it."""
        self.whole = Box(0, 0, width, height)
        self.rail = 11 * u

        felt = self.whole.inset(self.rail + 12 * u, self.rail + 5 * u)
        self.header, felt = felt.cut_top(52 * t, 3 * u)
        seats, felt = felt.cut_top(24 * t + 38 * u, 6 * u)
        order = [DEALER, *model.view.seats]
        self.plates = dict(zip(order, seats.columns(len(order), 5 * u, 190 * u), strict=True))
        cast = _in_sight(model)
        bars = 8 * u if model.felt.health else 0
        stage, felt = felt.cut_top(26 * t + bars if cast else 0, 4 * u)
        self.figures = dict(zip(cast, stage.columns(len(cast), 5 * u, 190 * t), strict=True))

        front, felt = felt.cut_bottom((72 if model.is_projector else 164) * u)
        self.telling, felt = felt.cut_bottom(_telling_height(model.felt, felt.width, t) * t, 0)
        self.prompt, self.middle = felt.cut_bottom(0 if model.felt.telling else 26 * t, 0)
        piles, front = front.cut_left((116 if model.is_projector else 160) * u, 14 * u)
        chips, self.front = front.cut_right(piles.width, 14 * u)
        self.deck, self.discards = piles.cut_bottom(min(piles.height, 124 * u))[0].columns(2, 8 * u)
        chips = chips.cut_bottom(min(chips.height, 104 * u))[0]
        self.bank, self.purse = chips.cut_right(60 * u, 4 * u)

        self.verdict, self._play = self.middle.cut_bottom(
            (68 + 18 * _extra_lines(model, felt.width, t)) * t, 4 * u
        )
        self.pot = Box.around(self._play.right - 40 * u, self._play.centre[1], 80 * u, 104 * u)
        self.caption_height = 21 * t

        # A long row on the wall takes the pot's room and then, if it must, that of empty spots.
        is_long = model.is_projector and len(model.felt.parts) > 6
        self.pot = self.purse if is_long else self.pot
        self._play = self._play.inset((92 if model.felt.pot and not is_long else 8) * u, 0)
        self._is_squeezed = False
        if is_long and self._card_height([model.felt.parts]) < _LEAST_ON_THE_WALL * u:
            self._is_squeezed = True

    @cached_property
    def parts(self) -> list[tuple[Part, Box]]:
        """The spread's parts, each with the box of its cards. Captions go below."""
        parts, fold = self._tableau.felt.parts, self._tableau.felt.fold
        cuts = [fold] if fold else range(1, len(parts))
        ways = [[parts], *([parts[:cut], parts[cut:]] for cut in cuts)]
        tallest = max(map(self._card_height, ways))
        # One row reads best, unless the game has said where to fold. Two are best split evenly.
        good = (way for way in ways if self._card_height(way) >= tallest * 0.95)
        rows = min(good, key=lambda way: (len(way), max(self._span(row, 1) for row in way)))
        if fold and self._card_height(ways[-1]) >= tallest * 0.75:
            rows = ways[-1]
        height = self._card_height(rows)
        pitch = height * 1.08 + self.caption_height
        top = self._play.centre[1] - pitch * len(rows) / 2 + height * 0.08
        return [p for n, row in enumerate(rows) for p in self._lay(row, top + n * pitch, height)]

    @cached_property
    def fans(self) -> dict[ZoneId, Fan]:
        """The zones whose cards can be seen one by one."""
        fans = {p.zone: Fan(box, box.height) for p, box in self.parts if isinstance(p, Spot)}
        for seat in self.plates:
            if seat == self._tableau.focus:
                room = self.front.cut_top(12 * self.unit)[1].inset(10 * self.unit, 0)
                fans[zones.hand(seat)] = Fan(room, 134 * self.unit, 0.8, sweep=2.6)
            else:
                room = self.plate_cards(seat)
                fans[zones.hand(seat)] = Fan(room, room.height, 0.62)
        return fans

    def plate_cards(self, seat: str) -> Box:
        return self._plate_floor(seat)[1]

    def plate_chips(self, seat: str) -> Box:
        return self._plate_floor(seat)[0]

    def _plate_floor(self, seat: str) -> tuple[Box, Box]:
        floor = self.plates[seat].inset(6 * self.unit, 4 * self.unit).cut_bottom(33 * self.unit)[0]
        wanted = 0 if seat == DEALER else 38 * max(1, len(self._tableau.view.chip_limits))
        return floor.cut_left(min(wanted * self.unit, floor.width - 26 * self.unit), 2 * self.unit)

    def pile(self, box: Box) -> Pose:
        """The top card of the deck or the discards, above its caption."""
        room = box.cut_bottom(self.caption_height)[1]
        return Pose(*room.centre, round(min(room.height, room.width / ASPECT) * 0.9))

    def resting_place(self, zone: ZoneId) -> Pose:
        """Where cards come from and go to in a zone that has no fan."""
        owner = zones.owner_of(zone)
        is_at_a_plate = zone in self._tableau.view.piles and owner not in ("", self._tableau.focus)
        if zones.kind_of(zone) == DISCARDS and not is_at_a_plate:
            return self.pile(self.discards)
        if owner in self.plates and (zones.kind_of(zone) != DECK or owner != self._tableau.focus):
            return Pose(*self.plate_cards(owner).centre, round(33 * self.unit))
        return self.pile(self.deck)

    def chips_of(self, holder: str) -> Box:
        if holder == self._tableau.focus != DEALER:
            return self.purse
        if holder in self.plates:
            return self.plate_chips(holder)
        return ({POT: self.pot, BANK: self.bank} | self.figures).get(holder, self.bank)

    # Fitting the spread's parts into rows. Lengths are in card widths unless said otherwise.

    def _slots(self, spot: Spot) -> int:
        return max(spot.slots, len(self._tableau.cards(spot.zone)), 1)

    def _width(self, part: Part, step: float) -> float:
        match part:
            case Spot() if self._is_squeezed and not self._tableau.cards(part.zone):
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
        return (16 if len(row) <= 7 else 4 if self._is_squeezed else 6) * self.unit

    def _lettering(self, part: Part) -> float:
        if not isinstance(part, Word):
            return 0
        return fonts.width(part.text, fonts.font(16 * self.text, italic=True)) + 6 * self.text

    def _card_height(self, rows: Sequence[Sequence[Part]]) -> float:
        fitting = (
            (self._play.width - self._gaps(row)) / (self._span(row, _TIGHTEST_STEP) or 1) / ASPECT
            for row in rows
        )
        room = (self._play.height / len(rows) - self.caption_height) / 1.08
        return round(max(20 * self.unit, min(room, 170 * self.unit, *fitting)))

    def _lay(self, row: Sequence[Part], top: float, height: float) -> Iterator[tuple[Part, Box]]:
        card, gap = height * ASPECT, self._gap(row)
        room = (self._play.width - self._gaps(row)) / card
        stacked, stretch = self._span(row, 0), self._span(row, 1) - self._span(row, 0)
        step = min(1.06, (room - stacked) / stretch) if stretch else 0
        x = self._play.centre[0] - (self._span(row, step) * card + self._gaps(row)) / 2
        for part in row:
            width = self._width(part, step) * card + self._lettering(part)
            yield part, Box(x, top, width, height)
            x += width + gap
