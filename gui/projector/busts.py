"""Where people stand on the projector: beside their cards, above them, or in a row."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from gui.presenter.felt import Part
from gui.presenter.table_model import TableModel
from gui.table.geometry import Box
from gui.table.layout import NOWHERE
from gui.table.part_layout import PartLayout, sides

# Lengths are in units, of which 1920×1080 has two pixels to one.
_LEAST_CARD, _GOOD_CARD, _LEAST_IN_ONE_ROW = 110, 128, 84
_FLANKS = 210, 180, 150, 120
_LEAST_FACE, _TINY_FACE = 40, 20
_LINE = 20
BENEATH = 32
"""What a name and the chips take under a face. The name overlaps it."""


class Bust(NamedTuple):
    """Somebody's face, with their name and how they stand. A crowd has faces alone."""

    who: str
    face: Box
    name: Box = NOWHERE
    standing: Box = NOWHERE
    is_token: bool = False
    """Whether the words are beside the face, and not under it."""


class Stage(NamedTuple):
    parts: list[tuple[Part, Box]]
    busts: list[Bust]


def staged(model: TableModel, room: Box, u: float) -> Stage:
    """Two sides face each other across their cards. Of more, each is above their own."""

    def cards(within: Box, least: float = _LEAST_CARD) -> PartLayout:
        return PartLayout(model, within, u, u, 21 * u, least * u)

    ends, tallest = sides(model.felt.parts), cards(room).height_in_one_row
    for good in (_GOOD_CARD, _LEAST_CARD) if ends else ():
        for flank in _FLANKS:
            between = room.cut_left((flank + 16) * u)[1]
            layout = cards(between.cut_right((flank + 16) * u)[1] if ends[1:] else between, 0)
            if layout.height_in_one_row >= min(good * u, tallest):
                parts = layout.in_one_row()
                return Stage(parts, list(_flanking(ends, parts, room, flank * u, u)))
    height = min(tallest, max(_LEAST_CARD * u, min(_GOOD_CARD * u, room.height * 0.43)))
    row, above = room.cut_bottom(height * 1.08 + 21.5 * u)
    has_faces = any(part.who for part in model.felt.parts)
    if not has_faces or above.height < (_LEAST_FACE + BENEATH) * u:
        return Stage(cards(room).boxes(), [])
    if height < _LEAST_IN_ONE_ROW * u and cards(room).boxes()[0][1].height > height * 1.3:
        return Stage(cards(room).boxes(), [])
    parts = cards(row).in_one_row()
    return Stage(parts, list(_above(model, parts, above, u)))


def _flanking(
    ends: Sequence[Sequence[str]], parts: list[tuple[Part, Box]], room: Box, width: float, u: float
) -> Iterator[Bust]:
    left = max(room.x, parts[0][1].x - 36 * u - width)
    right = min(room.right - width, parts[-1][1].right + 36 * u)
    for people, x in zip(ends, (left, right), strict=False):
        yield from gathered(people, room._replace(x=x, width=width), u)


def _above(model: TableModel, parts: list[tuple[Part, Box]], room: Box, u: float) -> Iterator[Bust]:
    runs = [(who, [box for _, box in run]) for who, run in groupby(parts, lambda p: p[0].who)]
    for people, boxes in runs:
        place = room._replace(x=boxes[0].x, width=boxes[-1].right - boxes[0].x)
        busts = list(in_a_row(people, place, 130 * u, u))
        is_party = people[1:] and all(who in model.view.seats for who in people)
        # A party that would be nameless here is better off among the onlookers.
        if not is_party or all(bust.name.width for bust in busts):
            yield from busts


def gathered(people: Sequence[str], room: Box, u: float) -> Iterator[Bust]:
    """In as many rows as give the largest faces."""

    def side(rows: int) -> float:
        across = math.ceil(len(people) / rows)
        return min(room.width / across - 4 * u, room.height / rows - (BENEATH + 2) * u)

    rows = max(range(1, len(people) + 1), key=side)
    across, pitch = math.ceil(len(people) / rows), side(rows) + (BENEATH + 2) * u
    top = room.centre[1] - pitch * rows / 2
    for row in range(rows):
        place = room._replace(y=top + row * pitch, height=pitch)
        yield from in_a_row(people[row * across : (row + 1) * across], place, side(rows), u)


def in_a_row(people: Sequence[str], room: Box, largest: float, u: float) -> Iterator[Bust]:
    """Standing on the bottom of the room, as many as can be made out."""
    if room.height < (_TINY_FACE + BENEATH) * u:
        return
    people = people[: int(room.width / ((_TINY_FACE + 4) * u))]
    places = room.columns(len(people), 4 * u, max(largest + 12 * u, 104 * u))
    for who, place in zip(people, places, strict=True):
        side = min(largest, place.width, place.height - BENEATH * u)
        x, foot = place.centre[0], place.bottom - BENEATH * u
        face = Box(x - side / 2, foot - side, side, side)
        if place.width < 46 * u:
            yield Bust(who, face)
        else:
            name = Box(place.x, foot - 9 * u, place.width, _LINE * u)
            yield Bust(who, face, name, name._replace(y=name.bottom + u))


def tokens(players: Sequence[str], cast: Sequence[str], row: Box, u: float) -> Iterator[Bust]:
    """Onlookers. The cast lose their names if room is short, and then their places."""
    side, named, bare = row.height, row.height + 62 * u, row.height + 3 * u
    is_roomy = (len(players) + len(cast)) * named <= row.width
    width = min(160 * u, row.width / max(1, len(players) + len(cast))) if is_roomy else named
    cast = cast if is_roomy else cast[: int((row.width - len(players) * named) / bare)]
    widths = [width] * len(players) + [width if is_roomy else bare] * len(cast)
    x = row.centre[0] - sum(widths) / 2
    for who, each in zip((*players, *cast), widths, strict=True):
        face, words = Box(x, row.y, each - 3 * u, side).cut_left(side, u)
        yield Bust(who, face, *words.cut_top(side / 2), True) if each > bare else Bust(who, face)
        x += each
