from itertools import combinations

import pytest
from PySide6.QtGui import QColor

from engine.core.cards import Suit
from gui.table.art import CardStyle, suit_colour
from gui.table.art.style import IVORY

FOUR_COLOUR = CardStyle(four_colour=True)


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("suit", Suit)
def test_four_colours_keep_red_suits_warm_and_black_suits_cool(suit):
    ink = suit_colour(suit, FOUR_COLOUR)
    assert (ink.red() > max(ink.green(), ink.blue())) == suit.is_red


def test_four_colours_tell_every_suit_apart():
    for one, other in combinations([suit_colour(suit, FOUR_COLOUR) for suit in Suit], 2):
        assert sum(abs(a - b) for a, b in zip(one.getRgb(), other.getRgb(), strict=True)) > 80


@pytest.mark.parametrize("style", [CardStyle(), FOUR_COLOUR])
@pytest.mark.parametrize("suit", Suit)
def test_every_ink_has_the_contrast_to_be_read_on_ivory(suit, style):
    assert (luminance(QColor(IVORY)) + 0.05) / (luminance(suit_colour(suit, style)) + 0.05) >= 4.5
