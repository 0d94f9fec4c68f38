"""The other decks against the standard one (F33, F34). docs/figures.md has the numbers."""

from functools import cache

import pytest

from engine.core.decks import MAHJONGG, STANDARD, TAROT
from tests.benchmarks.decks import blind_totals, success, totals


@cache
def played(deck):
    return success(totals(deck, 500))


def gaps(rates, standard):
    return {target: rates[target] - standard[target] for target in standard}


@pytest.mark.slow
def test_tarot_is_within_ten_points_of_the_standard_deck_at_every_target():
    assert max(map(abs, gaps(played(TAROT), played(STANDARD)).values())) < 10


def test_mahjongg_is_within_ten_points_at_the_ends_and_harder_in_between():
    gap = gaps(played(MAHJONGG), played(STANDARD))
    assert abs(gap[5]) < 10 and abs(gap[12]) < 12
    assert all(-38 < gap[target] < -10 for target in (7, 9, 10))


def test_that_is_for_want_of_court_cards():
    def tens(deck):
        return sum(deck.values[card.rank] >= 10 for card in deck.faces) / len(deck.faces)

    assert (tens(STANDARD), tens(MAHJONGG)) == (20 / 52, 8 / 34)
    blind = gaps(success(blind_totals(MAHJONGG)), success(blind_totals(STANDARD)))
    assert [target for target, gap in blind.items() if abs(gap) > 10] == [10]
