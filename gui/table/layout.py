"""Where everything on the felt goes, at any size and with any number of seats."""

import math
from functools import cached_property
from typing import NamedTuple

from engine.core import zones
from engine.core.audience import DEALER, SeatId
from engine.core.chips import BANK, POT
from engine.core.zones import DECK, DISCARDS, ZoneId
from gui import fonts
from gui.presenter.felt import Part, Spot, Word
from gui.presenter.table_model import TableModel
from gui.table.art import ASPECT
from gui.table.geometry import Box, Fan, Pose, wrap
from gui.table.option_layout import OptionLayout
from gui.table.part_layout import PartLayout, flanks, sides

_LEGIBLE, _MOST_ENLARGED = 0.8, 1.3
"""The least unit for type, and how far type may outgrow the rest to keep to it."""

_FLANK = 100

_PROMPT, _TITLE, _SCENE, _RESULT = 26, 40, 104, 160
"""In units of type: the prompt, and above it a title, a scene's text, or the last cards played."""

NOWHERE = Box(0, 0, 0, 0)


class Plate(NamedTuple):
    """A seat's place, and its parts. At an open table the hand is played from here."""

    box: Box
    face: Box
    name: Box
    chips: Box
    cards: Box


def _open_rows(hands: int) -> tuple[int, float]:
    """How many rows the open hands lie in, and in units how tall their cards are."""
    return (1, 120) if hands <= 3 else (2, 76 if hands == 4 else 66)


class Layout:
    """The laptop's. The projector has its own way to fill the same places."""

    least_room = 940, 640
    """In units."""

    def __init__(self, model: TableModel, width: int, height: int, text_size: float = 1) -> None:
        self._model = model
        self.whole = Box(0, 0, width, height)
        self.unit = u = min(width / self.least_room[0], height / self.least_room[1])
        self.least_text = max(u, min(_LEGIBLE, u * _MOST_ENLARGED))
        """The unit for the smallest type, which on a small laptop shrinks less than the cards."""
        self.text = max(u * text_size, self.least_text)
        """The unit for type, and for the bands that hold it."""
        self.smallest = 12 * self.least_text
        """In pixels, how far type may shrink to fit."""
        self.rail = 11 * u
        self.plates: dict[SeatId, Plate] = {}
        self.figures: dict[str, Box] = {}
        self.front = self.hand = self.name_tag = self._claims = self.purse = NOWHERE
        self.order = self.clocks = self.pile_owner = self._play = NOWHERE
        self._arrange()

    @property
    def pill_height(self) -> float:
        return 21 * self.text

    caption_height = pill_height

    def _arrange(self) -> None:
        model, u, t = self._model, self.unit, self.text
        felt = self.whole.inset(self.rail + 12 * u, self.rail + 5 * u)
        self.header, felt = felt.cut_top(52 * t, 3 * u)
        felt = self._lay_open_table(felt) if model.is_open else self._lay_one_hand(felt)
        if model.clocks:
            self.clocks, felt = felt.cut_top(self.pill_height, 2 * u)
        if model.felt.order:
            self.order, felt = felt.cut_top(self.pill_height, 2 * u)
        self.telling, felt = felt.cut_bottom(self._telling_height(felt), 0)
        self.prompt, self.middle = felt.cut_bottom(0 if model.felt.telling else _PROMPT * t, 0)
        lines = 1 if model.is_open and self.middle.height < 160 * t else 2
        self.verdict, play = self.middle.cut_bottom((32 + 18 * lines) * t, 4 * u)
        self.pot = Box.around(
            play.right - 40 * u, play.centre[1], 80 * u, min(play.height, 104 * u)
        )
        self._play = play.inset((92 if model.felt.pot else 8) * u, 0)
        self.moment = Box.around(*self.middle.centre, self.whole.width - 2 * self.rail, 200 * u)

    def _telling_height(self, room: Box) -> float:
        """Narration takes no more than it needs from the cards, nor approaches from the scene."""
        felt, t = self._model.felt, self.text
        if felt.telling:
            face = fonts.font(18 * t, family=fonts.DISPLAY)
            lines = fonts.lines(felt.telling, face, room.width - 36 * t)
            return (18 + (25 if lines <= 3 else 22) * min(8, lines)) * t  # Long, it is set smaller.
        if not felt.options:
            return 0
        above = _PROMPT + (_RESULT if felt.parts else _SCENE)
        wanted = OptionLayout(felt.options, room.cut_top(above * t)[1], t, self.smallest)
        return min(wanted.height, room.height - (_PROMPT + _TITLE) * t)

    @property
    def _on_stage(self) -> list[str]:
        """A tale's last words take the room of its cast."""
        return [] if self._model.is_ending else [each.id for each in self._model.felt.figures]

    def _figure_width(self, least: float) -> float:
        """Enough for the longest name, between a face and a count."""
        face = fonts.font(14 * self.text, bold=True)
        names = (fonts.width(figure.name, face) for figure in self._model.felt.figures)
        return max(least * self.text, max(names, default=0) + 96 * self.text)

    # The two ways to sit. Each takes what it needs of the felt, and returns the middle.

    def _lay_one_hand(self, felt: Box) -> Box:
        """Plates and the cast on the far side. One hand on the near, between piles and chips."""
        model, u, t = self._model, self.unit, self.text
        far, felt = felt.cut_top(24 * t + 38 * u, 6 * u)
        seats = [DEALER, *model.view.seats]
        for seat, box in zip(seats, far.columns(len(seats), 5 * u, 240 * u), strict=True):
            self.plates[seat] = self._small_plate(seat, box)
        cast = self._on_stage
        bars = 8 * u if model.felt.health else 0
        stage, felt = felt.cut_top(26 * t + bars if cast else 0, 4 * u)
        boxes = stage.columns(len(cast), 5 * u, self._figure_width(210))
        self.figures = dict(zip(cast, boxes, strict=True))

        near, felt = felt.cut_bottom(144 * u + self.pill_height)
        piles, near = near.cut_left(160 * u, 14 * u)
        chips, self.front = near.cut_right(piles.width, 14 * u)
        piles, above = piles.cut_bottom(min(piles.height, 124 * u))
        self.deck, self.discards = piles.columns(2, 8 * u)
        self.pile_owner = above.cut_bottom(self.caption_height)[0]
        chips = chips.cut_bottom(min(chips.height, 104 * u))[0]
        self.bank, self.purse = chips.cut_right(60 * u, 4 * u)

        self.hand = self.front
        if widths := self._claim_widths:
            columns = math.ceil(len(widths) * (self.pill_height + 3 * u) / self.front.height)
            wanted = min((max(widths) + 4 * u) * columns, self.front.width - 330 * u)
            self._claims, self.hand = self.front.cut_right(wanted, 6 * u)
        self.name_tag = self.hand.cut_top(self.pill_height)[0]
        return felt

    def _lay_open_table(self, felt: Box) -> Box:
        """The Dealer, the cast, piles and Bank on the far side. Every hand on the near."""
        model, u, t = self._model, self.unit, self.text
        far, felt = felt.cut_top(24 * t + 38 * u, 4 * u)
        dealer, far = far.cut_left(120 * u, 10 * u)
        self.plates[DEALER] = self._small_plate(DEALER, dealer)
        self.bank, far = far.cut_right(60 * u if model.view.chip_limits else 0, 4 * u)
        piles, stage = far.cut_right(150 * t, 10 * u)
        self.deck, self.discards = piles.columns(2, 4 * u)
        if DECK not in model.view.piles:  # Each seat has its own.
            self.pile_owner, stage = stage.cut_right(60 * t)
        cast = self._on_stage
        across = max(3, math.ceil(len(cast) / 2))
        boxes = _grid(stage, len(cast), across, 3 * u, self._figure_width(190), 36 * t)
        self.figures = dict(zip(cast, boxes, strict=True))

        felt = self._lay_open_hands(felt, *_open_rows(len(model.view.seats)))
        room = felt.width - 256 * t
        lines = 2 if len(wrap(self._claim_widths, room, 3 * u)) > 1 else 1
        band, felt = felt.cut_bottom(lines * (self.pill_height + 3 * u) - 3 * u)
        self.name_tag = band
        if model.felt.claims:
            self._claims, self.name_tag = band.cut_right(room, 6 * t)
        return felt

    def _lay_open_hands(self, felt: Box, rows: int, card_height: float) -> Box:
        seats, u = list(self._model.view.seats), self.unit
        height = self.pill_height + (card_height + 12) * u
        near, felt = felt.cut_bottom(rows * (height + 4 * u) - 4 * u, 4 * u)
        boxes = _grid(near, len(seats), math.ceil(len(seats) / rows), 4 * u, 480 * u, height)
        for seat, box in zip(seats, boxes, strict=True):
            self.plates[seat] = self._open_plate(box)
        return felt

    def _small_plate(self, seat: SeatId, box: Box) -> Plate:
        """The face has its whole height, or on a narrow plate only that of the name."""
        u, inside = self.unit, box.inset(3 * self.unit)
        wanted = (0 if seat == DEALER else 38 * max(1, len(self._model.view.chip_limits))) * u
        if inside.width - inside.height >= max(wanted + 50 * u, 90 * u):
            face, inside = inside.cut_left(inside.height, 2 * u)
            name = inside.cut_top(20 * self.text)[0]
        else:
            face, name = inside.cut_top(20 * self.text)[0].cut_left(20 * self.text, u)
        floor = inside.inset(3 * u, u).cut_bottom(33 * u)[0]
        chips, cards = floor.cut_left(min(wanted, floor.width - 26 * u), 2 * u)
        return Plate(box, face, name, chips, cards)

    def _open_plate(self, box: Box) -> Plate:
        u = self.unit
        top, cards = box.inset(3 * u).cut_top(self.pill_height, 4 * u)
        chips, name = top.cut_right((42 * len(self._model.view.chip_limits) or 76) * u, 5 * u)
        face, name = name.cut_left(name.height, 2 * u)
        return Plate(
            box, face.inset(-2 * u), name, chips, cards.inset(2 * u, 0).cut_bottom(2 * u)[1]
        )

    # What lies in those places.

    @cached_property
    def parts(self) -> list[tuple[Part, Box]]:
        """The challenge's parts, each with the box of its cards. Captions go below."""
        whole, flanked = (
            PartLayout(self._model, room, self.unit, self.text, self.caption_height)
            for room in (self._play, self._play.inset(_FLANK * self.unit, 0))
        )
        boxes = whole.boxes()
        if sides(self._model.felt.parts) and flanked.height_in_one_row >= boxes[0][1].height:
            return flanked.in_one_row()  # They overlap more, to leave room for faces.
        return boxes

    def caption_under(self, box: Box, wanted: float) -> Box:
        """A part's, as wide as is wanted and as nearly centred as the captions beside it allow."""
        u, room = self.unit, self._play if self._play.width else box
        row = [b for part, b in self.parts if b.y == box.y and not isinstance(part, Word)]
        lefts = ((other.right + box.x) / 2 + 2 * u for other in row if other.x < box.x)
        rights = ((box.right + other.x) / 2 - 2 * u for other in row if other.x > box.x)
        least = box.inset(-(6 if len(self.parts) <= 6 else 2) * u, 0)
        left = min(least.x, max([room.x, *lefts]))
        right = max(least.right, min([room.right, *rights]))
        width = min(max(wanted, least.width), right - left)
        x = min(max(left, box.centre[0] - width / 2), right - width)
        return Box(x, box.bottom + 4 * u, width, self.caption_height - 3 * u)

    @cached_property
    def faces(self) -> list[tuple[str, Box]]:
        """Those of the two sides, in whatever room their cards have left."""
        return flanks(self.parts, self._play, self.unit, 56, 150)

    @cached_property
    def claims(self) -> list[Box]:
        return self._claims.flow(self._claim_widths, self.pill_height, 3 * self.unit)

    @cached_property
    def _claim_widths(self) -> list[float]:
        face, claims = fonts.font(14 * self.text, bold=True), self._model.felt.claims
        return [fonts.width(claim.label, face) + 22 * self.text for claim in claims]

    @cached_property
    def fans(self) -> dict[ZoneId, Fan]:
        """The zones whose cards can be seen one by one."""
        fans = {p.zone: Fan(box, box.height) for p, box in self.parts if isinstance(p, Spot)}
        for seat, plate in self.plates.items():
            if seat == self._model.front:
                room = self.hand.cut_top(self.pill_height + 3 * self.unit)[1]
                fan = Fan(room.inset(16 * self.unit, 0), 126 * self.unit, 0.8, sweep=2)
            else:
                is_spread_out = self._model.is_open and seat != DEALER
                fan = Fan(plate.cards, plate.cards.height, 1.04 if is_spread_out else 0.62)
            fans[zones.hand(seat)] = fan
        return fans

    def room_of_hand(self, seat: SeatId) -> Box:
        return self.hand if seat == self._model.front else self.plates[seat].box

    def pile(self, box: Box) -> Pose:
        """The top card of the deck or the discards, above its caption."""
        room = box.cut_bottom(self.caption_height)[1]
        return Pose(*room.centre, round(min(room.height, room.width / ASPECT) * 0.9))

    def resting_place(self, zone: ZoneId) -> Pose:
        """Where cards come from and go to in a zone that has no fan."""
        owner = zones.owner_of(zone)
        is_at_a_plate = zone in self._model.view.piles and owner not in ("", self._model.focus)
        if zones.kind_of(zone) == DISCARDS and not is_at_a_plate:
            return self.pile(self.discards)
        if owner in self.plates and (zones.kind_of(zone) != DECK or owner != self._model.focus):
            return Pose(*self.plates[owner].cards.centre, round(33 * self.unit))
        return self.pile(self.deck)

    def chips_of(self, holder: str) -> Box:
        if holder == self._model.front != DEALER:
            return self.purse
        if holder in self.plates:
            return self.plates[holder].chips
        return ({POT: self.pot, BANK: self.bank} | self.figures).get(holder, self.bank)


def _grid(
    room: Box, count: int, across: int, gap: float, widest: float, tallest: float
) -> list[Box]:
    """Equal boxes in centred rows of that many."""
    rows = max(1, math.ceil(count / across))
    width = min(widest, (room.width + gap) / across - gap - 0.01)
    return room.flow([width] * count, min(tallest, (room.height + gap) / rows - gap), gap)
