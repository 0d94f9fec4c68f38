from engine.commands import AdjustChips, CallOff, Overrule, Redeal
from engine.core.chips import Chip
from engine.core.results import Outcome
from engine.games.draw import commands as do
from tests.engine.games.draw.table import (
    UNSKILLED,
    call,
    chips,
    deal,
    owing,
    play,
    played_out,
    seated,
)


def test_a_bonus_or_penalty_changes_how_many_cards_may_be_played():
    campaign = deal(seated(), "9C 9D 4S", "KS", skill=UNSKILLED, p1="9H")
    campaign.submit(do.Modify(player="p1", modifier=-2))
    assert campaign.view().allowance("p1") == 0
    campaign.submit(do.Modify(player="p1", modifier=1))
    assert campaign.view().warning("p1") is None
    assert play(campaign, "9H").headline == "Ada wins by 2 degrees"


def test_overruling_a_win_takes_back_what_it_brought_and_can_be_reversed():
    campaign = played_out("9C 9D 4S", "KS", "9H 9S")
    campaign.submit(Overrule(player="p1", outcome=Outcome.STAND_OFF))
    campaign.submit(Overrule(player="p1", outcome=Outcome.FAILURE))
    assert (chips(campaign), campaign.view().untold) == ((0, 0), [])
    campaign.submit(Overrule(player="p1", outcome=Outcome.SUCCESS))
    assert (chips(campaign), campaign.view().untold) == ((1, 1), ["p1"])


def test_overruling_a_win_leaves_chips_that_it_did_not_bring():
    campaign = deal(seated(gold=2, black=1), "9C 9D 4S", "KS", p1="9H 9S")
    play(campaign, "9H 9S")
    campaign.submit(Overrule(player="p1", outcome=Outcome.FAILURE))
    assert chips(campaign) == (2, 1)


def test_overruling_a_loss_pays_for_the_strong_cards_played():
    campaign = played_out("9C 9D 4S", "9S", "KH QH")
    campaign.submit(Overrule(player="p1", outcome=Outcome.SUCCESS))
    assert chips(campaign) == (2, 0)


def test_calling_off_returns_chips_and_hidden_cards_and_leaves_nothing_owed():
    campaign = call(seated(2, gold=1, black=1), 6)
    for command in (do.Halve(seat="p1"), do.Lower(seat="p1"), do.Deal(), do.Double(seat="p2")):
        campaign.submit(command)
    held = campaign.view("p1").hand
    campaign.submit(do.Play(seat="p1", cards=held[:2]))
    campaign.submit(CallOff())
    view = campaign.view("p1")
    assert (chips(campaign), chips(campaign, "p2")) == ((1, 1), (1, 1))
    assert (set(view.hand), view.owed, view.picture) == (set(held), [], {})


def test_calling_off_never_leaves_a_player_with_two_black_chips():
    campaign = call(seated(black=1))
    campaign.submit(do.Halve(seat="p1"))
    campaign.submit(AdjustChips(player="p1", chip=Chip.BLACK, change=1))
    campaign.submit(CallOff())
    assert chips(campaign) == (0, 1)


def test_a_weakness_challenge_called_off_is_still_owed_until_it_is_waived():
    campaign = call(owing())
    campaign.submit(CallOff())
    assert campaign.view().owed == ["p1"]
    campaign.submit(do.Waive(player="p1"))
    assert campaign.view().owed == []


def test_taking_away_the_last_chip_deals_the_cards():
    campaign = call(seated(gold=1))
    campaign.submit(AdjustChips(player="p1", chip=Chip.GOLD, change=-1))
    assert campaign.view().count("board") == 3


def test_a_redeal_changes_the_cards_and_not_the_chips():
    campaign = played_out("9C 9D 4S", "KS", "9H")
    held = campaign.view("p1").hand
    campaign.submit(Redeal())
    view = campaign.view("p1")
    assert set(view.hand) != set(held)
    assert (view.count("deck"), chips(campaign)) == (49, (1, 0))
