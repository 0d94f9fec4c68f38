"""Tasks and difficulty (C6 to C11)."""

import pytest
from pydantic import ValidationError

from engine import DEALER, Suit, parse_cards
from engine.commands import CallOff, Overrule
from engine.core.audience import Viewer
from engine.core.views import redact
from engine.core.zones import play
from engine.games.cards_rpg import card_value
from engine.games.cards_rpg import commands as do
from tests.engine.games.cards_rpg.tomb import BOB, WREN, Tomb, refused


def test_c6_example_bob_breaks_the_rotten_gate():
    tomb = Tomb()
    tomb.task(4, description="the rotten gate")
    tomb.attempt("7C")
    result = tomb.result
    assert (result.headline, result.reasons) == ("Bob succeeds", ("7♣ against 4",))
    assert (result.lit, result.rule) == ({play(BOB): parse_cards("7C")}, "C6")
    assert not tomb.view().in_challenge


@pytest.mark.parametrize(("card", "outcome"), [("6C", "success"), ("5C", "failure")])
def test_c6_a_card_must_reach_the_target(card, outcome):
    tomb = Tomb()
    tomb.task(6)
    tomb.attempt(card)
    assert tomb.result.outcomes == {BOB: outcome}


@pytest.mark.parametrize("target", [1, 11])
def test_c6_a_target_is_from_2_to_10(target):
    with pytest.raises(ValidationError):
        Tomb().task(target)


def test_c7_example_bob_fails_to_sneak_past_the_orb_and_learns_the_target():
    tomb = Tomb(2)
    tomb.task(6, Suit.SPADES)
    assert [tomb.view(seat).target for seat in (None, BOB, DEALER)] == [None, None, 6]
    tomb.attempt("6C 5C")
    assert (tomb.result.headline, tomb.result.rule) == ("Bob fails", "C11")
    assert tomb.result.reasons[0] == "6♣ 5♣, counting as 5 against 6"
    assert [tomb.view(seat).target for seat in (None, BOB, WREN)] == [6, 6, 6]


@pytest.mark.parametrize("ending", [do.CloseTask(), CallOff()])
def test_c7_an_untried_target_changes_nothing_for_anyone_but_the_gm(ending):
    def seen(target, seat):
        tomb, viewer = Tomb(2), Viewer(seat, open_hands=True)
        call = do.CallTask(party=(BOB, WREN), suit=Suit.CLUBS, target=target, hint="Rusty")
        tries = [do.Attempt(seat=BOB, cards=parse_cards(cards)) for cards in ("5C", "5C 6C")]
        for command in (call, do.Pass(seat=WREN), do.Modify(who=BOB, modifier=1), ending):
            yield redact(tomb.do(command), viewer)
            yield tomb.view(seat, open_hands=True), list(tomb.campaign.journal.read(viewer))
            yield seat and tomb.campaign.offers(seat), list(map(tomb.campaign.refusal, tries))
            yield tomb.campaign.history.done[-1].summary
            yield tomb.view().in_challenge and tomb.preview("5C")

    for seat in (None, BOB, WREN):
        assert list(seen(2, seat)) == list(seen(10, seat))
    assert list(seen(2, DEALER)) != list(seen(10, DEALER))


def test_c7_the_players_get_the_suit_and_the_hint():
    tomb = Tomb()
    tomb.task(9, hint="Looks hard", description="lift the slab")
    assert tomb.journal()[-1] == "Bob: lift the slab (♣ Force, a hidden target, “Looks hard”)"
    assert tomb.journal(DEALER)[-1] == "The hidden target is 9."


def test_c7_revealing_the_target_is_a_reveal_for_undo():
    tomb = Tomb()
    tomb.task(9)
    events = tomb.attempt("3C")
    assert [e.entry.text for e in events if getattr(e, "reveals", False)] == ["The target is 9."]
    with refused("needs the GM"):
        tomb.campaign.undo()


def test_c7_a_task_stays_open_until_it_is_beaten():
    tomb = Tomb(2)
    tomb.task(8, party=(BOB, WREN))
    tomb.attempt("3C")
    assert list(tomb.view().awaited) == [WREN]
    tomb.passes(WREN)
    assert [(seat, wait.private) for seat, wait in tomb.view().awaited.items()] == [(DEALER, False)]
    tomb.attempt("8C")
    assert tomb.view().phase.last.beaten_by == BOB


def test_c7_the_gm_may_close_a_task():
    tomb = Tomb()
    tomb.task(8)
    tomb.attempt("3C")
    tomb.do(do.CloseTask())
    with refused("No Task is open"):
        tomb.attempt("9C")


def test_c7_only_the_party_may_try_until_another_joins_in():
    tomb = Tomb(2, hands={WREN: "9C"})
    tomb.task(8)
    with refused("not yours"):
        tomb.attempt("9C", WREN)
    tomb.do(do.JoinIn(who=WREN))
    tomb.attempt("9C", WREN)
    assert tomb.result.headline == "Wren succeeds"


def test_c8_passing_fails_costs_nothing_and_keeps_the_target_hidden():
    tomb = Tomb()
    tomb.task(2)
    tomb.passes()
    assert (tomb.result.outcomes, tomb.result.rule) == ({BOB: "failure"}, "C8")
    assert (tomb.health(BOB), tomb.view(BOB).target) == (47, None)
    tomb.campaign.undo()
    assert tomb.result is None


def test_c9_each_factor_calls_for_one_more_card_and_the_preview_says_why():
    tomb = Tomb()
    tomb.task(4, Suit.SPADES, factors=("darkness",))
    assert tomb.preview("").text == "It takes 2 cards: darkness."
    tomb.do(do.Complicate(who=BOB, factors=("drunk",)))
    assert tomb.preview("4C").text == "It takes 4 cards: darkness, drunk and out of suit."
    tomb.attempt("4C 5C 6C 7C")
    assert (tomb.result.headline, tomb.result.rule) == ("Bob succeeds", "C10")


def test_c9_a_characters_own_factors_last_until_they_are_lifted():
    tomb = Tomb()
    tomb.do(do.Complicate(who=BOB, factors=("drunk",)))
    tomb.task(4, factors=("darkness", "drunk"))
    assert tomb.preview("").reckoning.needed == 3
    tomb.do(do.CloseTask())
    tomb.task(4)
    assert tomb.preview("").reckoning.needed == 2
    tomb.do(do.Complicate(who=BOB, factors=()))
    assert tomb.preview("").reckoning.needed == 1


@pytest.mark.parametrize(
    ("cards", "why"),
    [("8C 9H", "share a suit"), ("8C", "takes 2"), ("7C 8C 9C", "takes 2"), ("", "takes 1")],
)
def test_c10_exactly_the_cards_called_for_are_played_in_one_suit(cards, why):
    tomb = Tomb(hands={BOB: "7C 8C 9C 9H"})
    tomb.task(4, Suit.SPADES)
    with refused(why):
        tomb.attempt(cards)


def test_c10_the_value_is_the_highest_when_all_reach_the_target():
    assert card_value(parse_cards("7C KC 9C"), 7) == 13
    assert card_value((), 7) == 0
    with pytest.raises(ValueError, match="share a suit"):
        card_value(parse_cards("7C KH"), 7)


@pytest.mark.parametrize(("cards", "value"), [("6C 2C", 6), ("8C 2C", 2), ("JK 3C 5C", 5)])
def test_c11_otherwise_it_is_the_highest_that_fell_short(cards, value):
    assert card_value(parse_cards(cards), 7) == value


@pytest.mark.parametrize(
    ("hidden", "text"),
    [(False, "8♣ 3♣, counting as 3 against 7: fails"), (True, "8♣ 3♣ against a hidden target")],
)
def test_c11_the_value_is_previewed_whenever_the_target_is_known(hidden, text):
    tomb = Tomb()
    tomb.task(7, Suit.HEARTS, hidden=hidden)
    assert tomb.preview("8C 3C").text == text


@pytest.mark.parametrize(("modifier", "outcome"), [(2, "success"), (-2, "failure")])
def test_a_bonus_or_penalty_counts_on_each_card(modifier, outcome):
    tomb = Tomb()
    tomb.task(6, Suit.HEARTS)
    tomb.do(do.Modify(who=BOB, modifier=modifier))
    tomb.attempt("4C 7C")
    assert tomb.result.outcomes == {BOB: outcome}


def test_overruling_closes_a_failed_task_and_reopens_a_beaten_one():
    tomb = Tomb()
    tomb.task(8)
    tomb.attempt("3C")
    tomb.do(Overrule(player=BOB, outcome="success"))
    assert not tomb.view().in_challenge
    tomb.do(Overrule(player=BOB, outcome="failure"))
    assert (tomb.view(DEALER).target, tomb.view().task.beaten_by) == (8, None)
