"""The deck as health (C15), and the GM's word on it."""

from engine import DEALER
from engine.commands import BringBack, Overrule, Redeal
from engine.core.audience import PUBLIC
from engine.core.events import Moved
from engine.core.views import redact
from engine.core.zones import deck_of, discards_of, hand
from engine.games.cards_rpg import commands as do
from tests.contract.playouts import state_of
from tests.engine.games.cards_rpg.tomb import BOB, ORB, WIGHT, WREN, Tomb, refused, under_attack


def cards_of(tomb, seat=BOB):
    """How many are in the deck, the hand and the discards."""
    return tuple(tomb.view().count(zone(seat)) for zone in (deck_of, hand, discards_of))


def test_c15_damage_flies_face_down_off_the_top_of_the_deck():
    tomb = under_attack()
    deck = state_of(tomb.campaign).table.cards(deck_of(BOB))
    events = redact(tomb.do(do.Pass(seat=BOB)), PUBLIC)
    (moved,) = (event for event in events if isinstance(event, Moved))
    assert (moved.source, moved.target) == (deck_of(BOB), discards_of(BOB))
    assert moved.cards == (None,) * 7
    assert state_of(tomb.campaign).table.cards(deck_of(BOB)) == deck[:-7]


def test_c15_with_the_deck_empty_damage_comes_from_the_hand_and_nothing_is_reshuffled():
    tomb = under_attack()
    tomb.thin(BOB, 4)
    tomb.passes()
    assert (cards_of(tomb), tomb.view().conditions[BOB]) == ((0, 4, 50), "disabled")
    assert "Bob has no deck left, and is disabled." in tomb.result.reasons


def test_c15_drawing_the_last_card_disables_too():
    tomb = Tomb()
    tomb.thin(BOB, 1)
    tomb.task(4)
    tomb.attempt("9C")
    assert tomb.result.reasons[-1] == "Bob has no deck left, and is disabled."


def test_c15_a_disabled_character_may_only_defend():
    tomb = Tomb(2)
    tomb.thin(BOB, 0)
    with refused("may only defend"):
        tomb.task(4)
    orb = tomb.struggle(ORB, party=(BOB, WREN))
    with refused("may only defend"):
        tomb.attack(orb, "9C")
    tomb.passes(WREN)
    tomb.attack(BOB, by=orb)
    tomb.defend("8C 9C")
    assert cards_of(tomb) == (0, 5, 49)


def test_c15_with_the_hand_gone_too_they_are_dead_until_brought_back():
    tomb = Tomb()
    tomb.do(do.Harm(who=BOB, points=60, cause="a falling block"))
    assert tomb.view().seats[BOB].fate == "dead"
    for cure in (do.Heal(who=BOB, points=9), do.Rest(party=(BOB,))):
        with refused("brought back first"):
            tomb.do(cure)
    tomb.do(BringBack(player=BOB))
    assert (cards_of(tomb), tomb.view().able) == ((10, 7, 37), [BOB])


def test_c15_healing_shuffles_back_that_many_discards_and_a_rest_all():
    tomb = Tomb()
    tomb.do(do.Harm(who=BOB, points=49))
    tomb.do(do.Heal(who=BOB, points=5))
    assert (cards_of(tomb), tomb.journal()[-1]) == ((3, 7, 44), "Bob is back in action.")
    tomb.do(do.Rest(party=(BOB,)))
    assert cards_of(tomb) == (47, 7, 0)


def test_c15_only_the_gm_grants_healing():
    tomb = Tomb()
    tomb.thin(BOB, 5)
    with refused("Only the GM"):
        tomb.do(do.Heal(seat=BOB, who=BOB, points=5))


def test_a_redeal_changes_the_hand_and_heals_nobody():
    tomb = Tomb()
    tomb.thin(BOB, 20)
    before = tomb.view(BOB).hand
    tomb.do(Redeal())
    assert cards_of(tomb) == (20, 7, 27)
    assert set(tomb.view(BOB).hand) != set(before)


def test_the_gm_may_adjust_a_foes_hit_points():
    tomb = Tomb()
    orb = tomb.bring_in(ORB)
    tomb.do(do.Harm(who=orb, points=99))
    assert tomb.view().conditions[orb] == "down"
    tomb.do(do.Heal(who=orb, points=3))
    assert tomb.health(orb) == 3


def test_an_attacker_felled_by_a_trap_strikes_no_blow():
    tomb = Tomb(2, hands={DEALER: "9C"})
    wight, _ = tomb.struggle(WIGHT, ORB, party=(BOB, WREN))
    tomb.passes(BOB, WREN)
    tomb.attack(BOB, "9C", by=wight)
    tomb.do(do.Harm(who=wight, points=20))
    assert (tomb.view().blow, cards_of(tomb, DEALER)) == (None, (47, 7, 0))


def test_overruling_a_fatal_blow_mends_it_and_the_struggle_goes_on():
    tomb = Tomb()
    tomb.thin(BOB, 1)
    tomb.struggle(ORB.model_copy(update={"attack": 20}))
    tomb.passes(BOB, BOB)
    assert tomb.view().seats[BOB].fate == "dead"
    tomb.do(Overrule(player=BOB, outcome="success"))
    assert (cards_of(tomb), list(tomb.view().awaited)) == ((1, 7, 46), [BOB])


def test_overruling_a_miss_into_a_hit_does_one_damage_and_can_be_taken_back():
    tomb = Tomb(2, hands={BOB: "3C", WREN: "9S"})
    tomb.attack(tomb.struggle(WREN), "3C")
    tomb.defend("9S", WREN)
    tomb.do(Overrule(player=BOB, outcome="success"))
    assert (tomb.health(WREN), tomb.result.outcomes) == (45, {BOB: "success", WREN: "failure"})
    tomb.do(Overrule(player=WREN, outcome="success"))
    assert tomb.health(WREN) == 46
