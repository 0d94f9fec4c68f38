"""Decks, hands, suits and classes (C1 to C5), and the settings."""

import json
from collections import Counter

import pytest

from engine import DEALER, Campaign, StorageError, Suit, parse_cards
from engine.commands import ChangeHouseRule, Join, Leave
from engine.core.decks import STANDARD
from engine.core.zones import deck_of, discards_of, hand
from engine.games.cards_rpg import Character, card_value
from engine.resources import ASSETS
from engine.storage.settings import load_setting, settings_for
from tests.contract.playouts import state_of
from tests.engine.games.cards_rpg.tomb import (
    BOB,
    ORB,
    TAM,
    WREN,
    YSOLDE,
    Tomb,
    refused,
)


def test_c1_each_player_and_the_gm_has_a_whole_deck():
    table = state_of(Tomb(8).campaign).table
    for seat in (*(f"p{n}" for n in range(1, 9)), DEALER):
        assert Counter(table.cards(hand(seat)) + table.cards(deck_of(seat))) == Counter(
            STANDARD.pack
        )


def test_c1_a_ninth_player_is_refused():
    with refused("seats 8"):
        Tomb(8).do(Join(sheet=Character(name="Nine")))


def test_c1_a_deck_comes_and_goes_with_its_player_and_nobody_is_redealt():
    tomb = Tomb(2)
    tomb.do(Join(sheet=Character(name="Late")))
    tomb.do(Leave(player=WREN))
    assert tomb.view().health == {BOB: 47, "p3": 47}
    assert deck_of(WREN) not in tomb.view().piles
    assert tomb.view(BOB).hand == parse_cards("3C 4C 5C 6C 7C 8C 9C")


@pytest.mark.parametrize("size", [7, 5])
def test_c2_played_cards_are_discarded_and_the_hand_refilled_at_once(size):
    tomb = Tomb(hands={BOB: "2C"}, hand_size=size)
    tomb.task(9)
    tomb.attempt("2C")
    view = tomb.view(BOB)
    assert view.in_challenge
    assert (len(view.hand), view.count(hand(DEALER)), view.health[BOB]) == (size, size, 53 - size)
    assert view.piles[discards_of(BOB)].shown == parse_cards("2C")


def test_c2_a_smaller_hand_size_is_reached_by_playing_down_to_it():
    tomb = Tomb()
    tomb.do(ChangeHouseRule(switch="hand_size", position=5))
    tomb.task(2)
    tomb.attempt("3C")
    assert (len(tomb.view(BOB).hand), tomb.health(BOB)) == (6, 47)


@pytest.mark.parametrize(
    ("reading", "names"),
    [("actions", "Finesse Fortitude Smarts Force"), ("elements", "Air Water Fire Earth")],
)
def test_c3_the_suits_are_read_as_actions_or_elements(reading, names):
    tomb = Tomb(suits=reading)
    assert [tomb.view().suits[suit] for suit in Suit] == names.split()
    tomb.task(4, Suit.SPADES)
    assert names.split()[0] in tomb.journal()[-1]


def test_c4_court_cards_count_11_to_14_and_a_joker_14():
    values = [card_value([card], 2) for card in parse_cards("2H 10H JH QH KH AH JK")]
    assert values == [2, 10, 11, 12, 13, 14, 14]


@pytest.mark.parametrize("suit", Suit)
def test_c4_a_joker_is_in_any_suit(suit):
    tomb = Tomb(hands={BOB: "JK"})
    tomb.task(10, suit)
    tomb.attempt("JK")
    assert tomb.result.headline == "Bob succeeds"


def test_c4_a_joker_takes_the_suit_of_its_companion():
    tomb = Tomb(hands={BOB: "JK 9H"})
    tomb.task(9, Suit.SPADES, hidden=False)
    assert tomb.preview("JK 9H").reckoning.value == 14


@pytest.mark.parametrize(
    ("seat", "suit"),
    [(BOB, Suit.CLUBS), (WREN, Suit.SPADES), (YSOLDE, Suit.DIAMONDS), (TAM, Suit.HEARTS)],
)
@pytest.mark.parametrize(("knack", "outcome"), [("on", "success"), ("off", "failure")])
def test_c5_a_knack_adds_one_in_the_suit_of_the_class(seat, suit, knack, outcome):
    card = f"5{suit.letter}"
    tomb = Tomb(4, hands={seat: card}, class_knack=knack)
    tomb.task(6, suit, party=(seat,))
    tomb.attempt(card, seat)
    assert tomb.result.outcomes == {seat: outcome}


def test_c5_the_knack_follows_the_action_and_not_the_cards():
    tomb = Tomb(hands={BOB: "5H 6H 5C 6C"}, class_knack="on")
    orb = tomb.struggle(ORB)
    assert (
        tomb.preview("5H 6H", target=orb).text
        == "5♥ 6♥ + 1 knack each, counting as 7 against 5: 2 damage"
    )
    tomb.passes()
    assert tomb.preview("5C 6C").reckoning.worths == (5, 6)


def test_c5_a_rogue_has_the_knack_when_evading_but_not_when_enduring():
    tomb = Tomb(2, hands={WREN: "6S 6H"}, class_knack="on")
    tomb.struggle(ORB, party=(WREN,))
    tomb.passes(WREN)
    assert [tomb.preview(card, WREN).damage for card in ("6S", "6H")] == [0, 1]


def test_the_dungeon_is_the_default_and_starts_with_bob_at_the_tomb():
    dungeon = settings_for("cards")[0]
    assert (dungeon.characters[0].name, dungeon.characters[0].calling) == ("Bob", "warrior")
    assert "Tomb of Domb" in dungeon.opening
    assert "Watch Orb" in [foe.name for foe in dungeon.cast]


@pytest.mark.parametrize("setting", settings_for("cards"), ids=lambda setting: setting.name)
def test_every_setting_seats_eight_and_can_bring_in_its_foes(setting):
    assert len(Campaign.start("cards", 8, setting=setting).view().seats) == 8
    for foe in setting.cast:
        tomb = Tomb(hands={})
        assert tomb.health(tomb.bring_in(foe)) == foe.hit_points
    assert {foe.kind for foe in setting.cast} == {"rated", "card-playing"}


def test_a_setting_suggests_house_rules_and_the_table_may_choose_otherwise():
    elemental = load_setting(ASSETS / "settings" / "elemental.json")
    rules = Campaign.start("cards", setting=elemental, house_rules={"class_knack": "off"})
    assert rules.view().house_rules.model_dump() == {
        "hand_size": 7,
        "suits": "elements",
        "class_knack": "off",
    }


def test_a_setting_that_suggests_an_impossible_house_rule_says_which(tmp_path):
    data = json.loads((ASSETS / "settings" / "dungeon.json").read_bytes())
    (path := tmp_path / "odd.json").write_text(json.dumps(data | {"house_rules": {"hand_size": 6}}))
    with pytest.raises(StorageError, match="house_rules > hand_size"):
        load_setting(path)
