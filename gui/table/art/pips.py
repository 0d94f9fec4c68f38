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


def at_each_pip(
    s: Sketch, number: int, *, reach: float = 65, upright: bool = False
) -> Iterator[None]:
    """Repeat the loop's drawing at each pip, inverted in the lower half unless ``upright``."""
    pairs, singles = _ROWS[number]
    places = [(x, row) for row in pairs for x in (-23, 23)] + [(0, row) for row in singles]
    for x, row in places:
        with s.at(x, row * reach, turn=0 if upright or row <= 0 else 180):
            yield
