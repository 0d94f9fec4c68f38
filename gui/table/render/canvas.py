"""The pieces and hit targets being gathered for one picture of the table."""

from dataclasses import dataclass, field
from typing import Any

from engine.core.chips import Chip
from engine.text.prose import counted
from gui import fonts, theme
from gui.presenter.table_model import Counts, TableModel
from gui.table.art import CardStyle
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.layout import Layout
from gui.table.render.faces import Face
from gui.table.render.items import LEFT, UNDER_CARDS, Chips, Lettering, Piece, Plaque

SMALLEST = 14
"""In units. On a 1920×1080 projector that is 28 pixels."""


@dataclass
class Canvas:
    model: TableModel
    layout: Layout
    counts: Counts
    style: CardStyle
    pieces: list[Piece] = field(default_factory=list)
    hit_targets: list[HitTarget] = field(default_factory=list)

    @property
    def title_face(self) -> str:
        return fonts.title_family(self.model.look.title_face)

    @property
    def noun(self) -> str:
        return self.model.view.deck.noun

    @property
    def is_between_challenges(self) -> bool:
        """Whether the middle of the table is free for the scene's title card."""
        felt = self.model.felt
        return not (felt.parts or felt.preview or self.model.view.result)

    @property
    def _picked(self) -> str | None:
        """The projector hears of no pick, so it lights no target: that may have been changed."""
        is_aiming = self.counts.settled and not self.model.is_projector
        return self.model.draft.pick or (self.model.felt.aim if is_aiming else None)

    def colour_of(self, seat: str) -> str:
        return theme.seat_colour(seat, self.model.view.seats)

    def add(self, *things: Piece | HitTarget) -> None:
        for thing in things:
            if isinstance(thing, HitTarget):
                self.hit_targets.append(thing)
            else:
                self.pieces.append(thing)

    def write(
        self,
        box: Box,
        text: str,
        size: float = SMALLEST,
        kind: type[Lettering] = Lettering,
        **how: Any,
    ) -> None:
        if text:
            self.add(kind(box, text, size * self.layout.text, self.layout.smallest, **how))

    def width(self, text: str, size: float = SMALLEST, **how: Any) -> float:
        """In pixels, as it would be written."""
        return fonts.width(text, fonts.font(size * self.layout.text, **how))

    def lines(self, box: Box, text: str, size: float = SMALLEST, **how: Any) -> int:
        """How many it would take across that box."""
        return fonts.lines(text, fonts.font(size * self.layout.text, **how), box.width)

    def fits(self, box: Box, text: str, **how: Any) -> bool:
        """Whether it could be written there whole, in the projector's smallest type."""
        size = SMALLEST * self.layout.unit
        return Lettering(box, text, size, size, **how).fitted()[1] == text

    def outline(
        self, box: Box, key: str, *, fill: str = "transparent", line: str = theme.CHALK
    ) -> None:
        """Mark out a place, lit if it has been picked or what is lifted may go there."""
        u = self.layout.unit
        if key in self.model.inviting:
            self.add(Plaque(box, 8 * u, theme.INVITING, theme.ACCENT, 2.5 * u, dashed=True))
        elif key == self._picked:
            self.add(Plaque(box.inset(-2 * u), 9 * u, theme.PICKED, theme.ACCENT, 3.5 * u))
        else:
            self.add(Plaque(box, 8 * u, fill, line, (2 if line == theme.ACCENT else 1.2) * u))

    def pill(
        self, box: Box, text: str, fill: str, ink: str, line: str = "transparent", **how: Any
    ) -> None:
        """A few words on a ground with round ends."""
        self.add(Plaque(box, box.height / 2, fill, line, z=how.get("z", UNDER_CARDS)))
        self.write(box.inset(min(box.height / 4, box.width / 16), 0), text, colour=ink, **how)

    def face(self, box: Box, who: str, *, is_grey: bool = False) -> None:
        """A player's is framed in their colour, and anybody else's in brass."""
        colour = self.colour_of(who) if who in self.model.view.seats else theme.BRASS
        self.add(Face(box, self.model.likeness(who), self.model.look, colour, is_grey))

    def fate_of(self, who: str) -> str:
        """In a word or two, why somebody is out of things, if they are."""
        felt, sitter = self.model.felt, self.model.view.seats.get(who)
        if sitter is None:
            return "down" if any(each.id == who and each.down for each in felt.figures) else ""
        return self.counts.fates.get(who) or ("sitting out" if sitter.away else "")

    def tally(self, box: Box, holder: str, chip: Chip) -> None:
        """A chip and a count beside it, where there is no room for a stack."""
        count, across = self.counts.chips[holder, chip], min(box.height, box.width * 0.5)
        face, number = box.cut_left(across, 2 * self.layout.unit)
        self.add(Chips(Box.around(*face.centre, across, across), chip))
        self.write(number, str(count), 16, align=LEFT, bold=True)
        self.grip_chips(box, holder, chip)

    def stack(self, box: Box, holder: str, chip: Chip) -> None:
        count, t = self.counts.chips[holder, chip], self.layout.text
        self.add(Chips(box, chip, count))
        width = self.width(str(count), bold=True) + 13 * t
        badge = Box.around(box.centre[0], box.bottom - 7 * t, width, 18 * t)
        self.add(Plaque(badge, 9 * t, theme.BADGE, theme.CHALK, z=2))
        self.write(badge, str(count), bold=True, z=2)

    def grip_chips(self, box: Box, holder: str, chip: Chip) -> None:
        owner = self.model.view.names.get(holder, "The pot")
        name = f"{owner}: {counted(self.counts.chips[holder, chip], chip.noun)}"
        self.add(HitTarget(Kind.CHIPS, holder, box, name, chip=chip))
