"""Where the pips lie on a number card."""

from collections.abc import Iterator

from gui.table.art.sketch import Sketch

# For each number: the rows with a pip on both sides, then the rows with one in the middle.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-1 / 2,)),
    8: ((-1, 0, 1), (-1 / 2, 1 / 2)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def at_each_pip(s: Sketch, number: int, scale: float = 1) -> Iterator[None]:
    """Repeat the loop's drawing at each pip, upside down in the card's lower half."""
    pairs, singles = _ROWS[number]
    places = [(x, row) for row in pairs for x in (-23, 23)] + [(0, row) for row in singles]
    for x, row in places:
        with s.at(x, row * 63, scale, turn=180 if row > 0 else 0):
            yield
