"""Hands, against the published counts and against trying every card for each joker."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest

from engine import Card, Suit, parse_cards
from engine.core.decks import STANDARD
from engine.core.poker import Kind, grouped
from engine.games.draw import best_hand
from engine.games.draw.hands import LADDER, ORDER, RANKS

JOKERS = parse_cards("JK JK2")


def hand(text, **switches):
    return best_hand(parse_cards(text), **switches)


def test_d7_the_ladder_runs_from_high_card_to_five_of_a_kind():
    rungs = [
        "KS QD JC 9H 8H", "AS AD 2C 3H 4H", "AS AD 2C 2H 3H", "AS AD AC 2H 3H", "AS 2D 3C 4H 5H",
        "AH 2H 3H 4H 6H", "AS AD AC 2H 2S", "AS AD AC AH 2S", "AH 2H 3H 4H 5H", "AS AD AC AH JK",
    ]  # fmt: skip
    hands = [hand(rung) for rung in rungs]
    assert tuple(one.kind for one in hands) == LADDER
    assert all(lower < higher for lower, higher in pairwise(hands))


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("10S JD QC KH AS", "a high card (K-Q-J-10-A)"),
        ("10H JH QH KH AH", "a flush (K-Q-J-10-A)"),
        ("9H 10H JH QH KH", "a straight flush (K-Q-J-10-9)"),
        ("2H 3H 4H 5H", "a high card (5-4-3-2)"),
        ("10S JD QC KH JK", "a straight (K-Q-J-10-9)"),
        ("KH QH 9H 2H JK", "a flush (K-Q-J-9-2)"),
        ("7H 7D 7S JK JK", "five of a kind (7-7-7-7-7)"),
        ("JK JK", "a pair (K-K)"),
        ("", "no cards"),
    ],
)
def test_d7_aces_are_low_runs_take_five_and_a_joker_is_no_card_already_held(cards, name):
    assert str(hand(cards)) == name


def test_d8_poker_compares_groups_first_and_literal_goes_by_rank_alone():
    assert hand("2S 2D KH") < hand("QS QD JH")
    assert hand("2S 2D KH", high_card="literal") > hand("QS QD JH", high_card="literal")


def test_d8_a_missing_card_loses_to_any_card():
    assert hand("9S 9D") < hand("9H 9C AS")


def test_d5_neither_suits_nor_a_sixth_card_tell_hands_apart():
    assert hand("9S 9D KH QH 7C 6D") == hand("9H 9C KS QD 7D 2C")


def test_a_card_from_another_deck_is_named():
    with pytest.raises(ValueError, match="NS is not in the standard deck"):
        hand("NS 2D")


def test_d7_the_five_card_counts_are_those_of_the_rules():
    """Every choice of ranks once in a single suit and once in several, each with its weight."""
    counts, suits = Counter(), list(Suit)
    for wild in range(3):
        for ranks in combinations_with_replacement(RANKS, 5 - wild):
            if not (ways := prod(comb(4, n) for n in Counter(ranks).values())):
                continue
            one_suit = 4 * (len(set(ranks)) == len(ranks))
            for weight, stride in ((one_suit, 0), (ways - one_suit, 1)):
                if weight:
                    cards = [Card(rank, suits[n * stride % 4]) for n, rank in enumerate(ranks)]
                    counts[best_hand([*cards, *JOKERS[:wild]]).kind] += weight * comb(2, wild)
    assert [counts[kind] for kind in reversed(LADDER)] == [
        78, 564, 9_360, 9_360, 11_448, 31_308, 233_328, 123_552, 1_439_952, 1_303_560,
    ]  # fmt: skip


def plainly(five, high_card):
    kind, places = grouped(ORDER[card.rank] for card in five)
    if kind is Kind.HIGH_CARD and len(five) == 5:
        run, flush = places[0] - places[-1] == 4, len({card.suit for card in five}) == 1
        if run or flush:
            kind = Kind.STRAIGHT_FLUSH if run and flush else Kind.STRAIGHT if run else Kind.FLUSH
    return LADDER.index(kind), places if high_card == "poker" else tuple(sorted(places)[::-1])


def substitutions(five):
    natural = [card for card in five if not card.is_joker]
    spare = [card for card in STANDARD.faces if card not in natural]
    yield from ((*natural, *wild) for wild in combinations(spare, len(five) - len(natural)))
    if len(five) == 5 and len({card.rank for card in natural}) == 1:
        yield natural[:1] * 5


@pytest.mark.slow
@pytest.mark.parametrize("high_card", ["poker", "literal"])
@pytest.mark.parametrize(("wild", "most", "deals"), [(0, 11, 250), (1, 7, 130), (2, 6, 22)])
def test_d7_best_hand_agrees_with_brute_force_substitution(high_card, wild, most, deals):
    random = Random(f"{high_card}{wild}")
    for _ in range(deals):
        # Few ranks or few suits make the rare hands common.
        low, span = random.choice([(0, 13), (0, 6), (7, 6), (4, 3)])
        suits = random.sample(list(Suit), 4 if span == 3 else random.choice([2, 4]))
        pool = [Card(rank, suit) for rank in RANKS[low : low + span] for suit in suits]
        cards = [*random.sample(pool, random.randint(3, most) - wild), *JOKERS[:wild]]
        fives = combinations(cards, min(5, len(cards)))
        due = max(plainly(s, high_card) for five in fives for s in substitutions(five))
        found = best_hand(cards, high_card=high_card)
        assert (found.step, found.places) == due, cards
        assert max(plainly(s, high_card) for s in substitutions(found.cards)) == due
