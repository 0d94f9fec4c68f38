"""Tasks for everyone (C7), ambushes, asides and flight (C17), and lone attacks (C18)."""

from engine import DEALER, Suit
from engine.commands import CallOff, Overrule
from engine.games.cards_rpg import commands as do
from tests.engine.games.cards_rpg.tomb import BOB, ORB, WIGHT, WREN, Tomb, refused

BOTH = BOB, WREN


def pair():
    return Tomb(2, hands={BOB: "9C 8S 4S 5C", WREN: "3C 5H JS 6S"})


def test_c7_for_everyone_each_plays_face_down_and_fares_alone():
    tomb = pair()
    tomb.task(6, party=BOTH, everyone=True)
    tomb.attempt("9C")
    assert (tomb.view(WREN).faces("play/p1"), tomb.view(WREN).target) == ((), None)
    with refused("only one attempt"):
        tomb.attempt("5C")
    tomb.attempt("3C", WREN)
    assert (tomb.result.headline, tomb.view().awaited) == ("Bob succeeds; Wren fails", {})
    tomb.do(Overrule(player=WREN, outcome="success"))
    assert not tomb.view().in_challenge


def test_c7_for_anyone_one_success_is_enough():
    tomb = pair()
    tomb.task(6, party=BOTH)
    tomb.attempt("9C")
    assert not tomb.view().in_challenge


def test_c8_if_everyone_passes_the_target_stays_hidden():
    tomb = pair()
    tomb.task(6, party=BOTH, everyone=True)
    tomb.passes(*BOTH)
    assert (tomb.result.headline, tomb.view().phase.last.target) == ("Bob and Wren fail", None)


def test_calling_off_a_task_for_everyone_costs_no_health():
    tomb = pair()
    hand = set(tomb.view(BOB).hand)
    tomb.task(6, party=BOTH, everyone=True)
    tomb.attempt("9C")
    tomb.do(CallOff())
    assert (set(tomb.view(BOB).hand), tomb.health(BOB)) == (hand, 47)


def test_c14_a_difficult_attack_is_told_as_the_defender_needs_it():
    tomb = Tomb(2, hands={BOB: "JS 6S", WREN: "10H"})
    tomb.struggle(WREN)
    tomb.attack(WREN, "JS 6S")
    assert tomb.view().blow.threat == "7 or more stops it; anything lower takes damage from 11"
    assert tomb.preview("10H", WREN).text == "10♥ against 6: unhurt"
    assert tomb.view().awaited[WREN].what == f"defend: {tomb.view().blow.threat}"
    tomb.defend("10H", WREN)
    assert tomb.result.reasons[0] == "J♠ 6♠, counting as 6, against 10♥"


def test_c14_an_attack_that_misses_counts_as_its_losing_card():
    tomb = Tomb(hands={BOB: "KS 4S"})
    orb = tomb.struggle(ORB)
    assert tomb.preview("KS 4S", target=orb).text == "K♠ 4♠, counting as 4 against 5: misses"


def test_c17_in_an_ambush_the_foes_act_first_in_the_first_round_only():
    tomb = pair()
    tomb.struggle(WIGHT, party=BOTH, ambush=True)
    with refused("In an ambush the foes act first"):
        tomb.passes(BOB)
    tomb.passes(DEALER, *BOTH)
    assert (tomb.view().struggle.round, list(tomb.view().awaited)) == (2, [*BOTH])


def test_c17_a_task_within_a_struggle_spends_an_action_and_the_struggle_goes_on():
    tomb = pair()
    tomb.struggle(WIGHT, party=BOTH)
    tomb.task(10)
    tomb.attempt("9C")
    assert (tomb.result.headline, list(tomb.view().awaited)) == ("Bob fails", [WREN])
    with refused("no action to spend"):
        tomb.task(4)
    tomb.task(4, party=(WREN,))
    tomb.do(CallOff())
    assert tomb.view().struggle.players_to_act == [WREN]


def test_c17_anyone_may_flee_and_the_last_to_go_ends_it():
    tomb = pair()
    wight = tomb.struggle(WIGHT, party=BOTH)
    tomb.do(do.Flee(who=BOB))
    assert list(tomb.view().awaited) == [WREN]
    tomb.do(do.Flee(who=wight))
    assert tomb.journal()[-1] == "The Struggle is won by Wren."


def test_c18_each_who_is_threatened_defends_against_a_lone_attack():
    tomb = pair()
    tomb.do(do.CallAttack(party=BOTH, value=7))
    assert tomb.preview("5H", WREN).text == "5♥ against 7: 2 damage"
    tomb.attempt("8S")
    tomb.attempt("5H", WREN)
    assert tomb.result.headline == "Bob is unhurt; Wren is hit"
    assert (tomb.health(BOB), tomb.health(WREN), tomb.view().in_challenge) == (46, 44, False)


def test_c18_the_authors_bob_dodges_the_orb_with_clubs():
    tomb = Tomb()
    tomb.do(do.CallAttack(party=(BOB,), value=7))
    tomb.attempt("8C 9C")
    assert (tomb.result.headline, tomb.view().phase.last.suits[1]) == ("Bob is unhurt", Suit.SPADES)
