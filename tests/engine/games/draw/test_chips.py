import pytest

from engine import DEALER, Refused, Suit, parse_cards
from engine.commands import Leave, SitOut
from engine.games.draw import commands as do
from tests.engine.games.draw.table import (
    ONE,
    UNSKILLED,
    call,
    chips,
    deal,
    give,
    owing,
    play,
    played_out,
    seated,
)
from tests.engine.stacking import stack


def dealers_cards(campaign):
    assert campaign.view().phase.kind == "dealt"
    return campaign.view().count("play/dealer")


def test_d14_gold_lowers_the_difficulty_before_the_deal_to_no_less_than_one():
    campaign = call(seated(gold=5), 3)
    assert not campaign.view().awaited["p1"].private
    campaign.submit(do.Lower(seat="p1"))
    assert not campaign.view().count("board")
    campaign.submit(do.Lower(seat="p1"))
    assert (dealers_cards(campaign), chips(campaign)) == (1, (3, 0))
    assert campaign.refusal(do.Lower(seat="p1")) == "The cards are already dealt."


@pytest.mark.parametrize(("gold", "difficulty"), [(0, 3), (2, 1)])
def test_d14_a_player_with_nothing_that_they_could_spend_is_not_asked(gold, difficulty):
    assert dealers_cards(call(seated(gold=gold), difficulty)) == difficulty


def test_d14_only_those_with_chips_are_asked_and_they_may_keep_them():
    campaign = seated(3)
    give(campaign, "p2", gold=1)
    assert list(call(campaign).view().awaited) == ["p2"]
    campaign.submit(do.Ready(seat="p2"))
    assert (dealers_cards(campaign), chips(campaign, "p2")) == (2, (1, 0))


def test_d14_gold_draws_a_card_but_does_not_raise_the_number_played():
    campaign = deal(seated(gold=1), "9C 9D 4S", "KS", then="9H", skill=ONE, p1="2C")
    campaign.submit(do.DrawCard(seat="p1"))
    assert campaign.refusal(do.DrawCard(seat="p1")) == "You have no gold chip."
    with pytest.raises(Refused, match="up to 1 card"):
        play(campaign, "9H 2C")
    assert play(campaign, "9H").headline == "Ada wins by 2 degrees"


def test_d15_a_win_with_a_weak_card_brings_a_complication_and_a_black_chip():
    campaign = played_out("9C 9D 4S", "KS", "9S")
    result = campaign.view().result
    assert result.headline == "Ada wins by 2 degrees, with a complication"
    assert result.reasons[1] == "That earns a complication of Authority for 9♠, with a black chip."
    assert chips(campaign) == (0, 1)


def test_d15_the_complication_comes_even_when_the_chip_cannot():
    campaign = deal(seated(black=1), "9C 9D 4S", "KS", p1="9S")
    assert "no second black chip" in play(campaign, "9S").reasons[1]
    assert (chips(campaign), campaign.view().untold) == ((0, 1), ["p1"])


@pytest.mark.parametrize("teller", ["p1", DEALER])
def test_d15_a_complication_asks_once_for_its_tale(teller):
    campaign = played_out("9C 9D 4S", "KS", "9S")
    campaign.submit(do.TellComplication(seat=teller, player="p1", text="The chief saw it all."))
    entry = campaign.journal.entries[-1]
    assert entry.text == "The chief saw it all."
    assert (entry.details, campaign.view().untold) == (("Ada’s complication of Authority.",), [])


def test_d15_play_does_not_wait_for_the_tale():
    view = call(played_out("9C 9D 4S", "KS", "9S")).view()
    assert (view.in_challenge, view.untold) == (True, [])


def test_d16_a_black_chip_doubles_the_rank_for_one_challenge():
    campaign = deal(seated(black=1), "9C 9D 4S", "KS", p1="2H 3H 4H 9H")
    campaign.submit(do.Double(seat="p1"))
    assert play(campaign, "2H 3H 4H 9H").outcomes["p1"] == "success"
    assert call(campaign).view().allowance("p1") == 2
    assert campaign.view().challenge.weakness_of == "p1"


def test_d16_no_rank_cannot_be_doubled():
    campaign = deal(seated(black=1), "9C 9D 4S", "KS", skill=UNSKILLED)
    assert campaign.refusal(do.Double(seat="p1")) == "You have no rank in Science to double."


@pytest.mark.parametrize(("called", "halved"), [(1, 0), (5, 2), (8, 4)])
def test_d16_a_black_chip_halves_the_difficulty_rounding_down(called, halved):
    campaign = call(seated(black=1), called)
    campaign.submit(do.Halve(seat="p1"))
    assert dealers_cards(campaign) == halved


def test_d16_at_difficulty_zero_an_unskilled_player_can_win_by_d9():
    campaign = call(stack(seated(black=1), deck="KH 9C 4D"), 1, UNSKILLED)
    campaign.submit(do.Halve(seat="p1"))
    assert campaign.view().warning("p1") is None
    result = play(campaign)
    assert (result.headline, result.rule) == ("Ada wins narrowly", "D9")


def test_d16_halving_counts_before_gold_and_gold_made_idle_comes_back():
    campaign = call(seated(gold=3, black=1), 6)
    for command in (do.Lower, do.Lower, do.Lower, do.Halve):
        campaign.submit(command(seat="p1"))
    assert (dealers_cards(campaign), chips(campaign)) == (1, (1, 0))


def test_d12_a_difficulty_is_lowered_for_all_and_halved_at_most_once():
    campaign = call(seated(2, gold=1, black=1), 8)
    campaign.submit(do.Halve(seat="p1"))
    assert campaign.refusal(do.Halve(seat="p2")) == "A difficulty is halved only once."
    campaign.submit(do.Lower(seat="p2"))
    campaign.submit(do.Lower(seat="p1"))
    assert dealers_cards(campaign) == 2


def test_d16_a_weakness_challenge_must_come_next_and_is_ready_filled_in():
    campaign = deal(seated(2, black=1), "9C 9D 4S", "9H")
    campaign.submit(do.Double(seat="p2"))
    play(campaign, seat="p1")
    play(campaign, seat="p2")
    with pytest.raises(Refused, match="A weakness challenge for Bo must come next"):
        call(campaign, party=("p1",))
    follow_up = do.CallChallenge.owed(campaign.view())
    assert (follow_up.party, follow_up.suit) == (("p2",), Suit.SPADES)
    assert "Authority" in follow_up.description
    campaign.submit(follow_up)
    assert do.CallChallenge.owed(campaign.view()) is None


def test_d16_one_challenge_is_owed_for_each_chip():
    campaign = owing(2)
    assert campaign.view().owed == ["p1", "p2"]
    assert call(campaign).view().owed == ["p2"]


def test_d16_a_debt_waits_for_a_player_who_sits_out_and_goes_with_one_who_leaves():
    campaign = owing(2)
    campaign.submit(SitOut(player="p1"))
    campaign.submit(Leave(player="p2"))
    assert campaign.view().owed == []
    campaign.submit(SitOut(player="p1", away=False))
    assert campaign.view().owed == ["p1"]


def test_d13_chips_cannot_be_given_away():
    campaign = deal(seated(2, gold=2, black=1), "9C 9D 4S", "KS", p1="2C")
    campaign.submit(do.Play(seat="p1", cards=parse_cards("2C")))
    play(campaign, seat="p2")
    assert [offer.kind.__name__ for offer in campaign.offers("p1")] == ["Narrate"]
