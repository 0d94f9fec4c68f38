"""Calling once, and players acting for themselves."""

from engine.core.cards import Suit
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named

BOSS = do.BringIn(member=Named(name="Boss", chips=3))
FIGHT = do.CallFight(party=("p1", "p2"), foes=("c3",), suit=Suit.CLUBS)


def test_a_villain_walks_on_and_is_fought(sit_down):
    you = sit_down("fistful", 2)
    you.press("Fight")
    you.type("A new villain’s name", "Rusty")
    you.press("Walk on", "Call it")
    assert [you.view.names[foe] for foe in you.view.fight.foes] == ["Rusty"]
    you.press("End the fight")
    assert not you.view.fight


def test_a_claimed_speciality_counts_for_one_play_and_leaves_the_hand_up(sit_down):
    you = sit_down("fistful", 2, BOSS, FIGHT, p1="9C")
    you.pick_up()
    you.click(you.claim("shooting"))
    you.click(you.card("9C"))
    assert "= 13" in you.words()
    you.press("Play")
    you.pick_up()
    you.click(you.card(you.view.hand[0]))
    you.press("Play")
    you.pick_up()
    assert not any(claim.checked for claim in you.scene.model.felt.claims)


def test_a_call_is_amended_with_its_words_kept(sit_down):
    you = sit_down("fistful", 2)
    you.type("Description", "leap the gap")
    you.press("Call it", "Amend the call…", "12", "Amend the call")
    assert (you.view.phase.against.target, you.view.phase.description) == (12, "leap the gap")


def test_a_poker_hand_declared_out_of_the_blue_waits_for_the_dealers_terms(sit_down):
    you = sit_down("fistful", 2, BOSS, p1="9C 9D")
    you.pick_up()
    you.press("Play a poker hand")
    assert list(you.view.awaited) == ["dealer"]
    you.press("Call it")
    assert (you.view.phase.player, you.view.phase.stage) == ("p1", "laying")


def test_the_dealer_turns_a_card_for_all_to_see_between_turns(sit_down):
    you = sit_down("fistful", 2, BOSS, FIGHT, deck="QH")
    you.choose("Deck", "Turn for all to see", "1 card")
    assert [str(card) for card in you.faces()] == ["QH"]
    assert you.view.fight.yet_to_act == ["p1", "p2"]
