from itertools import combinations

import pytest

from engine.core.chips import Chip
from gui.table.art import paint_chip, paint_chips
from tests.gui.art.pictures import painted, pixels, unlikeness


@pytest.mark.parametrize(("one", "other"), list(combinations(Chip, 2)))
def test_kinds_of_chip_differ_in_greyscale(one, other):
    singles = [painted(paint_chip, chip, height=24, aspect=1) for chip in (one, other)]
    stacks = [painted(paint_chips, chip, 3, height=32, aspect=1) for chip in (one, other)]
    assert unlikeness(*singles) > 0.2
    assert unlikeness(*stacks) > 0.1


@pytest.mark.parametrize("chip", Chip)
def test_a_stack_grows_with_each_chip(chip):
    stacks = [painted(paint_chips, chip, count, height=80, aspect=0.5) for count in range(9)]
    assert len(set(map(pixels, stacks))) == len(stacks)
