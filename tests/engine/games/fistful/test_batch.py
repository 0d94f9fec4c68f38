from random import Random

import numpy as np
import pytest

from engine import Suit, parse_cards
from engine.core.decks import MAHJONGG, STANDARD, TAROT
from engine.games.fistful import best_hand
from engine.games.fistful.solo.batch_hands import encode, strength_of, strengths
from tests.engine.games.fistful.oracle import awkward_hand


@pytest.mark.slow
@pytest.mark.parametrize("trumps", ["examples", "rule"])
@pytest.mark.parametrize("packs", [1, 2])
@pytest.mark.parametrize("deck", [STANDARD, TAROT, MAHJONGG], ids=lambda deck: deck.name)
def test_a_batch_scores_every_hand_as_best_hand_does(deck, packs, trumps):
    random, terms = Random(f"{deck.name} {packs} {trumps}"), {"deck": deck, "packs": packs}
    for suit in (None, *Suit):
        size, speciality = 8 if suit is Suit.CLUBS else 7, suit is Suit.HEARTS
        jokers = [0] * 6 + [1] * 4 + [2] + [3] * (packs == 2 and suit is Suit.DIAMONDS)
        hands = [awkward_hand(deck, packs, size, count, random) for count in jokers]
        hands += (random.sample(deck.pack * packs, size) for _ in range(4))
        codes = np.array([encode(hand, deck) for hand in hands])
        found = strengths(codes, suit, speciality, trumps=trumps, **terms)
        for hand, strength in zip(hands, found, strict=True):
            best = best_hand(hand, suit, speciality, trumps=trumps, **terms)
            assert strength == strength_of(best), (hand, suit)


def test_strengths_compare_as_hands_do_even_across_a_speciality():
    random = Random(1)
    hands = [best_hand(random.sample(STANDARD.pack, 5), Suit.CLUBS, n % 2) for n in range(600)]
    assert sorted(hands, key=strength_of) == sorted(hands)
    assert len(set(map(strength_of, hands))) == len(set(hands))


def test_fewer_than_seven_cards_are_refused():
    with pytest.raises(ValueError, match="seven cards or more"):
        strengths(encode(parse_cards("AS KS QS JS 10S"))[None])
