"""Attack and defence, rounds and foes (C12 to C14, C16)."""

import pytest

from engine import DEALER, Suit, parse_cards
from engine.commands import CallOff, SetScene
from engine.core.zones import deck_of, discards_of, play
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import CardPlaying
from engine.games.cards_rpg.phases import Stance
from tests.engine.games.cards_rpg.tomb import (
    BOB,
    BOBS_HAND,
    ORB,
    WIGHT,
    WREN,
    Tomb,
    refused,
    under_attack,
)

RAT = ORB.model_copy(update={"name": "Rat", "hit_points": 2})


def waits(tomb):
    return {seat: wait.private for seat, wait in tomb.view().awaited.items()}


def test_c12_the_attack_lies_face_up_while_the_defender_chooses():
    tomb = Tomb()
    tomb.attack(tomb.struggle(WIGHT), "9C")
    assert tomb.view().cards(play(BOB)) == parse_cards("9C")
    assert tomb.view().awaited[DEALER].what == "defend Wight against 9"


def test_c12_clubs_attack_and_hearts_or_spades_defend():
    tomb = Tomb(hands={BOB: "9C 9H 9S 9D"})
    tomb.struggle(ORB)

    def needed():
        return [tomb.preview(card).reckoning.needed for card in ("9C", "9H", "9S", "9D")]

    assert needed() == [1, 2, 2, 2]
    tomb.passes()
    assert needed() == [2, 1, 1, 2]


def test_c12_the_gm_may_name_other_suits():
    tomb = Tomb(hands={BOB: "9D"})
    orb = tomb.struggle(ORB)
    tomb.do(do.NameSuits(who=BOB, stance=Stance(attack=(Suit.DIAMONDS,))))
    tomb.attack(orb, "9D")
    assert tomb.health(orb) == 16


def test_c12_a_sorcerer_attacks_in_its_own_suit():
    tomb = Tomb(hands={DEALER: "9D"})
    lich = tomb.struggle(CardPlaying(name="Lich", hit_points=5, attacks_with=Suit.DIAMONDS))
    tomb.passes()
    tomb.attack(BOB, "9D", by=lich)
    assert tomb.view().blow.value == 9


@pytest.mark.parametrize(
    ("cards", "value", "damage"), [("5C 4C", 5, 2), ("5C 8C", 5, 2), ("8C 9C", 9, 0)]
)
def test_c13_example_bob_dodges_the_orb(cards, value, damage):
    tomb = under_attack()
    preview = tomb.preview(cards)
    assert (preview.reckoning.value, preview.damage) == (value, damage)
    tomb.defend(cards)
    assert tomb.health(BOB) == 47 - 2 - damage
    assert tomb.result.reasons[0] == f"An attack of 7 against {preview.reckoning}"
    assert tomb.result.headline == ("Watch Orb hits Bob for 2" if damage else "Bob is unhurt")
    assert tomb.result.lit == ({} if damage else {play(BOB): parse_cards(cards)})


def test_c13_example_drunk_bob_needs_three_cards():
    tomb = under_attack()
    tomb.do(do.Complicate(who=BOB, factors=("drunk",)))
    with refused("It takes 3 cards: drunk and out of suit."):
        tomb.defend("8C 9C")


@pytest.mark.parametrize(("card", "damage"), [("9C", 4), ("5C", 0), ("3C", 0)])
def test_c13_damage_is_what_the_attack_has_over_the_defence(card, damage):
    tomb = Tomb()
    orb = tomb.struggle(ORB)
    assert tomb.preview(card, target=orb).damage == damage
    tomb.attack(orb, card)
    assert (tomb.health(orb), tomb.result.rule) == (20 - damage, "C13")


def test_c13_playing_nothing_takes_the_whole_attack():
    tomb = under_attack()
    tomb.passes()
    assert tomb.health(BOB) == 40


@pytest.mark.parametrize(
    ("defence", "damage", "rule"), [("5H", 8, "C13"), ("6H", 7, "C13"), ("7H", 0, "C14")]
)
def test_c14_a_difficult_attack_is_its_highest_card_but_misses_by_its_lowest(defence, damage, rule):
    tomb = Tomb(hands={BOB: "KD 6D", DEALER: defence})
    wight = tomb.struggle(WIGHT)
    assert (
        tomb.preview("KD 6D").text
        == "K♦ 6♦: 7 or more stops it; anything lower takes damage from 13"
    )
    tomb.attack(wight, "KD 6D")
    tomb.defend(defence, DEALER)
    assert (tomb.health(wight), tomb.result.rule) == (20 - damage, rule)


def test_c16_players_act_first_in_any_order_and_then_the_foes():
    tomb = Tomb(2, hands={BOB: BOBS_HAND, WREN: "9C"})
    orb, rat = tomb.struggle(ORB, RAT, party=(BOB, WREN))
    with refused("players act before"):
        tomb.attack(BOB, by=orb)
    tomb.attack(orb, "9C", by=WREN)
    assert tomb.view().struggle.yet_to_act == [BOB, orb, rat]
    with refused("already acted"):
        tomb.passes(WREN)
    tomb.attack(rat, "9C")
    assert (tomb.view().struggle.yet_to_act, waits(tomb)) == ([orb], {DEALER: False})
    tomb.attack(WREN, by=orb)
    assert waits(tomb) == {WREN: True}
    tomb.passes(WREN)
    assert (tomb.view().struggle.round, list(waits(tomb))) == (2, [BOB, WREN])


def test_c16_a_lone_character_fights_rated_foes_without_a_hand_over():
    tomb = Tomb()
    orb, _ = tomb.struggle(ORB, ORB)
    tomb.attack(orb, "9C")
    for attacker in ("Watch Orb", "Watch Orb 2"):
        assert waits(tomb) == {BOB: True}
        tomb.passes()
        assert tomb.result.headline == f"{attacker} hits Bob for 7"
    assert tomb.view().struggle.round == 2


def test_c16_a_card_playing_foe_uses_the_gms_hand_under_the_same_rules():
    tomb = Tomb(hands={BOB: "4H", DEALER: "QD 9D"})
    wight = tomb.struggle(WIGHT)
    tomb.passes()
    assert waits(tomb) == {DEALER: True}
    with refused("out of suit"):
        tomb.attack(BOB, "QD", by=wight)
    tomb.attack(BOB, "QD 9D", by=wight)
    tomb.defend("4H")
    assert tomb.result.headline == "Wight hits Bob for 8"
    assert tomb.result.lit == {play(DEALER): parse_cards("QD 9D")}
    assert len(tomb.view(DEALER).hand) == 7


def test_c16_the_gms_deck_is_reshuffled_when_it_runs_out():
    tomb = Tomb(hands={BOB: "3C", DEALER: "QD 9D"})
    tomb.thin(DEALER, 1)
    tomb.attack(tomb.struggle(WIGHT), "3C")
    tomb.defend("QD 9D", DEALER)
    view = tomb.view(DEALER)
    assert (len(view.hand), view.count(deck_of(DEALER)), view.count(discards_of(DEALER))) == (
        7,
        47,
        0,
    )


def test_c16_players_may_struggle_with_each_other():
    tomb = Tomb(2, hands={BOB: "9C", WREN: "6S"})
    tomb.struggle(WREN)
    tomb.attack(WREN, "9C")
    with refused("must be answered first"):
        tomb.attack(BOB, "6S", by=WREN)
    tomb.defend("6S", WREN)
    assert tomb.result.outcomes == {BOB: "success", WREN: "failure"}
    assert (tomb.health(WREN), list(waits(tomb))) == (43, [WREN])


def test_c16_nobody_attacks_their_own_side_or_the_fallen():
    tomb = Tomb(2, hands={BOB: "9C", WREN: "9C"})
    rat, _ = tomb.struggle(RAT, ORB, party=(BOB, WREN))
    tomb.attack(rat, "9C")
    for target in (BOB, rat):
        with refused("Choose an opponent"):
            tomb.attack(target, "9C", by=WREN)


def test_c16_it_ends_when_the_foes_are_all_down():
    tomb = Tomb()
    tomb.attack(tomb.struggle(RAT), "9C")
    assert tomb.view().phase.last.winners == [BOB]
    assert tomb.result.reasons[1:] == ("Rat is down.", "The Struggle is won by Bob.")


def test_a_fallen_foe_leaves_with_the_scene_and_the_rest_stay():
    tomb = Tomb()
    orb = tomb.bring_in(ORB)
    tomb.attack(tomb.struggle(RAT), "9C")
    tomb.do(SetScene(title="The next chamber"))
    assert list(tomb.view().cast) == [orb]


def test_c16_it_ends_when_no_player_can_act():
    tomb = under_attack()
    tomb.thin(BOB, 7)
    tomb.passes()
    assert tomb.view().phase.last.winners == list(tomb.view().cast)


@pytest.mark.parametrize("ending", [do.EndStruggle(), CallOff()])
def test_c16_the_gm_may_end_it_and_an_unanswered_attack_goes_back(ending):
    tomb = Tomb()
    tomb.attack(tomb.struggle(WIGHT), "9C")
    tomb.do(ending)
    view = tomb.view(BOB)
    assert (view.in_challenge, view.health[BOB]) == (False, 47)
    assert set(view.hand) == set(parse_cards(BOBS_HAND))


def test_late_arrivals_on_either_side_act_in_the_same_round():
    tomb = Tomb(2)
    orb = tomb.struggle(ORB)
    rat = tomb.bring_in(RAT)
    for who in (rat, WREN):
        tomb.do(do.JoinIn(who=who))
    assert tomb.view().struggle.yet_to_act == [BOB, WREN, orb, rat]


def test_the_gm_may_hold_back_one_foe_or_all():
    tomb = Tomb(2)
    orb, *others = tomb.struggle(ORB, RAT, WIGHT, party=(BOB, WREN))
    tomb.passes(BOB, WREN)
    tomb.do(do.Pass(seat=DEALER, foe=orb))
    assert tomb.view().struggle.yet_to_act == others
    tomb.passes(DEALER)
    assert tomb.view().struggle.round == 2


def test_a_penalty_lowers_both_ratings_of_a_foe():
    tomb = Tomb()
    orb = tomb.struggle(ORB)
    tomb.do(do.Modify(who=orb, modifier=-2))
    tomb.attack(orb, "9C")
    assert (tomb.health(orb), tomb.view().blow.value) == (14, 5)
