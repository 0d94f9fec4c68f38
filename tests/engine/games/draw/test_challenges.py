from random import Random

import pytest
from pydantic import ValidationError

from engine import DEALER, Refused, parse_cards
from engine.commands import BeginEvening, EndEvening, Join
from engine.core.results import Outcome
from engine.games.draw import commands as do
from engine.solo.simulation import simulate
from tests.engine.games.draw.table import (
    THREE,
    UNSKILLED,
    call,
    character,
    chips,
    deal,
    play,
    seated,
)
from tests.engine.stacking import editing


def hands(campaign):
    return [campaign.view(seat).hand for seat in campaign.view().seats]


def leave_in_deck(campaign, count):
    with editing(campaign) as state:
        state.table.move_top(state.table.count("deck") - count, "deck", "discards")


def test_d3_each_player_holds_five_of_fifty_four_cards_and_the_dealer_none():
    campaign = seated(3)
    assert [len(hand) for hand in hands(campaign)] == [5, 5, 5]
    assert (campaign.view().count("deck"), campaign.view(DEALER).hand) == (39, ())


def test_d3_hands_are_kept_between_challenges_and_dealt_afresh_each_evening():
    campaign = seated(2)
    before = hands(campaign)
    play(call(campaign, party=("p1",)))
    campaign.submit(EndEvening())
    assert hands(campaign) == before
    campaign.submit(BeginEvening())
    assert all(set(new) != set(old) for new, old in zip(hands(campaign), before, strict=True))
    assert (campaign.view().count("deck"), campaign.view().count("discards")) == (44, 0)


def test_d3_a_late_arrival_is_dealt_in_and_nobody_is_redealt():
    campaign = seated(7)
    play(call(campaign, 8, party=("p1",)))
    play(call(campaign, 3, party=("p1",)))
    before = hands(campaign)
    campaign.submit(Join(sheet=character("Late")))
    *others, late = hands(campaign)
    assert (others, len(late)) == (before, 5)
    with pytest.raises(Refused, match="seats 8"):
        campaign.submit(Join(sheet=character("Later")))


@pytest.mark.parametrize("difficulty", [1, 4, 8])
def test_d4_the_board_and_the_dealers_cards_are_up_before_the_player_chooses(difficulty):
    view = call(seated(), difficulty).view()
    assert (len(view.faces("board")), len(view.faces("play/dealer"))) == (3, difficulty)
    assert [(seat, wait.private) for seat, wait in view.awaited.items()] == [("p1", True)]


@pytest.mark.parametrize("difficulty", [0, 9])
def test_d4_difficulty_runs_from_one_to_eight(difficulty):
    with pytest.raises(ValidationError):
        call(seated(), difficulty)


def test_d4_the_skill_is_one_of_the_campaigns():
    with pytest.raises(Refused, match="no skill called Juggling"):
        call(seated(), skill="Juggling")


def test_d5_a_player_plays_their_own_cards_up_to_their_rank():
    campaign = deal(seated(), "9C 9D 4S", "KS", p1="2H 3H 4H")
    with pytest.raises(Refused, match="up to 2 cards"):
        play(campaign, "2H 3H 4H")
    for cards in ("9C", "2H 2H"):
        with pytest.raises(Refused, match="your own hand"):
            play(campaign, cards)


def test_d5_with_no_rank_a_player_has_the_board_alone_and_need_not_pick_up_their_hand():
    campaign = deal(seated(), "9C 9D 4S", "KS", skill=UNSKILLED, p1="9H")
    assert not campaign.view().awaited["p1"].private
    with pytest.raises(Refused, match="no cards"):
        play(campaign, "9H")
    assert play(campaign).headline == "Ada fails"


def test_d11_used_cards_are_discarded_and_the_hand_refilled():
    campaign = deal(seated(), "9C 9D 4S", "KS", then="7C 7D", p1="2H 3H 4H 5H 6H")
    play(campaign, "2H 3H")
    view = campaign.view("p1")
    assert view.hand == parse_cards("4H 5H 6H 7C 7D")
    assert set(view.piles["discards"].shown) == set(parse_cards("9C 9D 4S KS 2H 3H"))


@pytest.mark.parametrize(("in_deck", "reshuffled"), [(7, False), (6, True)])
def test_d11_the_discards_are_shuffled_in_before_a_draw_that_the_deck_cannot_meet(
    in_deck, reshuffled
):
    campaign = seated()
    leave_in_deck(campaign, in_deck)
    after_board = set(campaign._state.table.cards("deck")[:-3])
    view = call(campaign, 4).view()
    assert (view.count("discards") == 0) == reshuffled
    assert (after_board <= set(view.faces("play/dealer"))) != reshuffled


def test_d11_a_hand_above_five_is_discarded_down_by_its_owner():
    campaign = deal(seated(gold=1), "9C 9D 4S", "KS", then="2C")
    campaign.submit(do.DrawCard(seat="p1"))
    play(campaign)
    with pytest.raises(Refused, match="Ada to discard down to 5"):
        call(campaign)
    campaign.submit(do.Discard(seat="p1", cards=parse_cards("2C")))
    assert (len(campaign.view("p1").hand), campaign.view().awaited) == (5, {})


def test_d11_with_no_cards_left_a_draw_is_refused_at_no_cost():
    campaign = call(seated(8, gold=4), 8)
    campaign.submit(do.Deal())
    for _ in range(3):
        campaign.submit(do.DrawCard(seat="p1"))
    with pytest.raises(Refused, match="No card is left"):
        campaign.submit(do.DrawCard(seat="p1"))
    assert chips(campaign) == (1, 0)


@pytest.mark.parametrize("skill", [THREE, UNSKILLED])
def test_d11_eight_players_at_difficulty_eight_always_get_to_the_end(skill):
    campaign, random = seated(8, gold=3, long_shot="on"), Random(1)
    for _ in range(4):
        call(campaign, 8, skill)
        if campaign.refusal(do.Deal()) is None:
            campaign.submit(do.Deal())
        assert len(campaign.view().faces("play/dealer")) == 8
        while campaign.view().awaited:
            simulate(campaign, 1, random)
        assert len(campaign.view().result.outcomes) == 8
        assert {len(hand) for hand in hands(campaign)} == {5}


def test_d12_a_group_chooses_in_secret_and_wins_or_loses_separately():
    campaign = deal(seated(3), "9C 9D 4S", "KS", p1="9H", p2="2D", p3="4D")
    assert play(campaign, "9H") is None
    for seat in (None, "p2", DEALER):
        assert campaign.view(seat).cards("play/p1") == (None,)
    with pytest.raises(Refused, match="already played"):
        play(campaign)
    play(campaign, "4D", "p3")
    result = play(campaign, "2D", "p2")
    assert result.headline == "Ada and Cy win; Bo fails"
    assert list(result.outcomes.values()) == [Outcome.SUCCESS, Outcome.FAILURE, Outcome.SUCCESS]
    assert campaign.view().faces("play/p1") == parse_cards("9H")


def test_d12_only_those_called_take_part():
    campaign = call(seated(2, gold=1), party=("p1",))
    for command in (do.Lower(seat="p2"), do.DrawCard(seat="p2"), do.Play(seat="p2")):
        assert campaign.refusal(command) == "You are not in this challenge."


def test_d12_the_unskilled_of_a_group_are_not_asked_unless_given_a_card():
    campaign = deal(seated(3), "9C 9D 4S", "2D", skill=UNSKILLED, p2="9H")
    assert list(campaign.view().awaited) == ["p1"]
    campaign.submit(do.Modify(player="p2", modifier=1))
    assert list(campaign.view().awaited) == ["p2"]
    campaign.submit(do.Play(seat="p2", cards=parse_cards("9H")))
    assert campaign.view().result.headline == "Bo wins; Ada and Cy fail"
