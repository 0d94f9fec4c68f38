from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest

from engine import Card, Suit, parse_cards
from engine.core.decks import MAHJONGG, STANDARD, TAROT
from engine.games.fistful import best_hand
from engine.games.fistful.hands import LADDER, Fit
from tests.engine.games.fistful.oracle import awkward_hand, strongest


def hand(text, *terms, **switches):
    return best_hand(parse_cards(text), *terms, **switches)


def test_f22_the_best_of_each_kind_loses_to_the_worst_of_the_next():
    worst_and_best = [
        ("7S 5H 4H 3H 2H", "AS KH QH JH 9H"),
        ("2S 2H 3H 4H 5H", "AS AH KH QH JH"),
        ("3S 3H 2S 2H 4H", "AS AH KS KH QH"),
        ("2S 2H 2D 3H 4H", "AS AH AD KH QH"),
        ("AS 2H 3H 4H 5H", "AS KH QH JH 10H"),
        ("7H 5H 4H 3H 2H", "AH KH QH JH 9H"),
        ("2S 2H 2D 3H 3S", "AS AH AD KH KS"),
        ("2S 2H 2D 2C 3S", "AS AH AD AC KS"),
        ("AH 2H 3H 4H 5H", "KH QH JH 10H 9H"),
    ]
    ladder = [*(hand(text) for pair in worst_and_best for text in pair), hand("AH KH QH JH 10H")]
    assert all(lower < higher for lower, higher in pairwise(ladder))
    assert tuple(each.kind for each in ladder[::2]) == LADDER


def test_f22_the_counts_of_five_card_hands_are_the_published_ones():
    kinds, strengths = Counter(), set()
    for ranks in combinations_with_replacement(STANDARD.ranks, 5):
        ways = prod(comb(4, ranks.count(rank)) for rank in set(ranks))
        flushes = 4 * (len(set(ranks)) == 5)
        for suits, weight in (([*Suit] * 2, ways - flushes), ([Suit.CLUBS] * 5, flushes)):
            if weight:
                best = best_hand(map(Card, ranks, suits))
                kinds[best.kind] += weight
                strengths.add(best)
    published = [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4]
    assert [kinds[kind] for kind in LADDER] == published
    assert len(strengths) == 7_462


@pytest.mark.slow
@pytest.mark.parametrize("trumps", ["examples", "rule"])
@pytest.mark.parametrize("packs", [1, 2])
@pytest.mark.parametrize("deck", [STANDARD, TAROT, MAHJONGG], ids=lambda deck: deck.name)
def test_f22_f23_jokers_become_what_brute_force_would_make_them(deck, packs, trumps):
    random = Random(f"{deck.name} {packs} {trumps}")
    for size, jokers in [(7, 0)] * 15 + [(5, 1)] * 50 + [(7, 1)] * 3 + [(5, 2)] * 8:
        cards, suit = awkward_hand(deck, packs, size, jokers, random), random.choice([None, *Suit])
        best = best_hand(cards, suit, trumps=trumps, deck=deck, packs=packs)
        found = best.step, best.fit, tuple(rank for _, rank in best.card_by_card)
        assert found == strongest(cards, suit, trumps, deck, packs), (cards, suit)
        assert Counter(best.cards) <= Counter(cards)


@pytest.mark.parametrize(
    ("cards", "packs", "faces"),
    [
        ("7H JK 2S 4C 9C", 1, "7H 7D 9C 4C 2S"),
        ("7H JK 2S 4C 9C", 2, "7H 7H 9C 4C 2S"),
        ("7H 7D 7S 7C JK", 1, "7H 7D 7S 7C AH"),
        ("AS KC QS JC JK", 1, "AS KC QS JC 10H"),
        ("AS 2C 3S 4C JK", 1, "5H 4C 3S 2C AS"),
        ("AH 9H 6H 2H JK", 1, "AH KH 9H 6H 2H"),
        ("JK JK2 JK JK2 2S", 2, "6S 5S 4S 3S 2S"),
    ],
)
def test_f22_a_joker_is_a_card_of_which_the_deck_has_a_spare_copy(cards, packs, faces):
    suit = Suit.SPADES if cards.startswith("JK") else Suit.HEARTS
    assert hand(cards, suit, packs=packs).faces == parse_cards(faces)


def test_f22_a_flush_compares_by_rank_whatever_pairs_it_holds():
    assert hand("KH KH 4H 3H 2H", packs=2) < hand("AH 7H 4H 3H 2H", packs=2)
    assert hand("2H 2H KH 9H 8H", packs=2) > hand("QH QH JH 9H 8H", packs=2)


@pytest.mark.parametrize(
    ("cards", "fit", "by_examples", "by_rule"),
    [
        ("2H 5H 7H 9H JH", Fit.SUIT, 2, 1),
        ("3H 3D 5S 8C 9C", Fit.COLOUR, 1, 0),
        ("3H 3S 5H 8H 9H", Fit.NONE, 0, 0),
        ("2H 5H 7H 9H JD", Fit.NONE, 0, 0),
    ],
)
def test_f23_significant_cards_fit_and_the_switch_sets_the_lift(cards, fit, by_examples, by_rule):
    for trumps, lift in (("examples", by_examples), ("rule", by_rule)):
        best = hand(cards, Suit.HEARTS, trumps=trumps)
        assert (best.fit, best.lift) == (fit, lift)


def test_f24_kickers_come_last_and_a_sixth_card_breaks_no_tie():
    assert hand("3S 3H 2S 2H 4C") < hand("3C 3D 2C 2D 5C") < hand("4C 4D 2C 2D 3C")
    assert hand("AS AH KS 9H 7C 6D 2C") == hand("AC AD KC 9D 7S 4D 3C")


def test_f24_the_ace_of_the_lowest_straight_is_worth_one():
    assert hand("AS 2H 3H 4H 5H").card_by_card[-1][0] == 1


@pytest.mark.parametrize(
    ("cards", "reason"), [("AS KS QS JS", "five cards"), ("NS 2S 3S 4S 5S", "not in the standard")]
)
def test_cards_that_make_no_hand_are_refused_by_name(cards, reason):
    with pytest.raises(ValueError, match=reason):
        hand(cards)
