"""Where everything on the projector goes. Nothing lies where a television may crop it."""

from functools import cached_property

from engine.core import zones
from engine.core.audience import DEALER
from engine.core.chips import POT, Chip
from engine.core.zones import ZoneId
from gui import fonts
from gui.presenter.felt import Part, Spot
from gui.projector.busts import BENEATH, Bust, in_a_row, staged, tokens
from gui.projector.caption import caption_height
from gui.table.geometry import Box, Fan
from gui.table.layout import NOWHERE, Layout, Plate
from gui.table.option_layout import OptionLayout
from gui.table.render.canvas import SMALLEST

_MARGIN = 0.05
_MOST_CAST = 8
"""Between challenges. More would leave no room for their names."""


class ProjectorLayout(Layout):
    """It has no piles, no Bank and no rows of backs. Cards and chips come from beyond its edge."""

    least_room = 960, 540

    def _arrange(self) -> None:
        model, u, whole = self._model, self.unit, self.whole
        self.text = self.least_text = u
        self.smallest = SMALLEST * u
        self.busts: list[Bust] = []
        self._parts: list[tuple[Part, Box]] = []
        self.caption = self.ladder = self.telling = self.verdict = self.pot = NOWHERE
        self.deck = self.discards = self.bank = Box(
            whole.centre[0] - 30 * u, -110 * u, 60 * u, 90 * u
        )
        self.moment = Box.around(*whole.centre, whole.width, 300 * u)
        room = whole.inset(whole.width * _MARGIN, whole.height * _MARGIN)
        self.header, room = room.cut_top(52 * u, 3 * u)
        if model.clocks:
            self.clocks, room = room.cut_top((24 if model.felt.parts else 36) * u, 3 * u)
        if model.is_open:
            rows, height = (1, 66) if len(model.view.seats) <= 4 else (2, 46)
            room = self._lay_open_hands(room, rows, height)
        self.open_hands = dict(self.plates)
        if model.felt.parts:
            self._lay_challenge(room)
        else:
            self._lay_scene(room)
        for bust in self.busts:
            if bust.who in model.view.seats or bust.who == DEALER:
                plate = Plate(bust.face, bust.face, bust.name, bust.face, bust.face)
                self.plates.setdefault(bust.who, plate)
            else:
                self.figures[bust.who] = bust.face

    def _lay_challenge(self, room: Box) -> None:
        model, felt, u = self._model, self._model.felt, self.unit
        strip = NOWHERE
        if not model.is_open:
            strip, room = room.cut_bottom(40 * u, 4 * u)
        if felt.ladder and not model.is_open:
            self.ladder, room = room.cut_bottom(38 * u, 3 * u)
        elif felt.order:
            self.order, room = room.cut_top(self.pill_height, 2 * u)
        self.prompt, room = room.cut_bottom(24 * u)
        beside = 84 * u if felt.pot and any(map(self._in_the_pot, model.view.chip_limits)) else 0
        lines = fonts.lines(model.reasons, fonts.font(self.smallest), room.width - 2 * beside)
        most = 4 if room.height > 300 * u else 2 if room.height > 200 * u else 1
        words, self.middle = room.cut_bottom((32 + 18 * min(most, max(2, lines))) * u, 2 * u)
        self.verdict, self.pot = words.inset(beside, 0), words.cut_right(72 * u)[0]
        self.pot = self.pot._replace(height=words.height + self.prompt.height)
        self.prompt = self.prompt.inset(beside, 0)
        if model.caption:
            spare = 0 if model.view.awaited else self.prompt.height - 2 * u
            self.caption = self.verdict._replace(height=words.height + spare)
        self._parts, self.busts = staged(model, self.middle, u)
        if strip.height:
            shown = {bust.who for bust in self.busts}
            players = [seat for seat in model.view.seats if seat not in shown]
            self.busts += tokens(players, [w for w in self._cast() if w not in shown], strip, u)

    def _lay_scene(self, room: Box) -> None:
        """The party on the left and the cast on the right, with the place in sight above them."""
        model, u = self._model, self.unit
        if model.felt.options:
            wanted = OptionLayout(model.felt.options, room, u, self.smallest).height
            self.telling, room = room.cut_bottom(min(wanted, room.height / 2), 2 * u)
        self.prompt = NOWHERE
        if model.view.awaited or model.felt.options:
            self.prompt, room = room.cut_bottom(26 * u, 3 * u)
        if model.caption:
            height = caption_height(model.caption, room.width, room.height * 0.45, u)
            self.caption, room = room.cut_bottom(height, 6 * u)
        party = [] if model.is_open else list(model.view.seats)
        cast = self._cast()[:_MOST_CAST]
        gap = 30 * u if party and cast else 0
        width = min(128 * u, (room.width - gap) / max(1, len(party) + len(cast)))
        row, self.middle = room.cut_bottom(min(room.height, width + BENEATH * u))
        left, right = row.cut_left(width * len(party))[0], row.cut_right(width * len(cast))[0]
        self.busts += in_a_row(party, left, width - 12 * u, u)
        self.busts += in_a_row(cast, right, width - 12 * u, u)

    def _cast(self) -> list[str]:
        """The engaged first and the fallen last, for a crowd is cut short."""
        figures = sorted(self._model.felt.figures, key=lambda each: (not each.engaged, each.down))
        return [figure.id for figure in figures]

    def _in_the_pot(self, chip: Chip) -> int:
        return self._model.view.chips(POT, chip)

    @cached_property
    def parts(self) -> list[tuple[Part, Box]]:
        return self._parts

    @cached_property
    def fans(self) -> dict[ZoneId, Fan]:
        fans = {p.zone: Fan(box, box.height) for p, box in self.parts if isinstance(p, Spot)}
        for seat, plate in self.open_hands.items():
            fans[zones.hand(seat)] = Fan(plate.cards, plate.cards.height, 1.04)
        return fans
