"""The coach's odds against what the real rules then do, and the automated player."""

from random import Random
from statistics import fmean

import pytest

from engine import DEALER, Campaign, Suit, parse_cards
from engine.commands import Redeal
from engine.core.audience import Viewer
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.games.draw import commands as do
from engine.games.draw.solo.coach import advise, typical_chance
from engine.games.draw.solo.odds import Stock, chance_after_drawing
from engine.games.draw.solo.tactics import choose
from tests.contract.playouts import rebuilt, state_of, with_secrets_shuffled
from tests.engine.games.draw.table import ONE, TWO, UNSKILLED, call, deal, play, seated
from tests.engine.stacking import editing, stack

POOR_HAND = "2C 3D 5H 6S 7D"


def advice_for(campaign, **how):
    return advise(campaign.view("p1"), Random(1), **how)


def chance_of(advice, kind):
    return next(option.chance for option in advice.options if isinstance(option.command, kind))


def wins(campaign):
    """Play the challenge out as well as can be, with no more chips."""
    while campaign.view().in_challenge:
        options = advice_for(campaign, effort=0.001).options
        free = [option for option in options if isinstance(option.command, do.Ready | do.Play)]
        campaign.submit(max(free, key=lambda option: option.chance).command)
    return campaign.view().result.outcomes["p1"] is Outcome.SUCCESS


def won_after(campaign, command, trials):
    """The share of wins over tables that look the same to the player."""
    random, results = Random(2), []
    for _ in range(trials):
        twin = with_secrets_shuffled(campaign, Viewer("p1"), random)
        twin.submit(command)
        results.append(wins(twin))
    return fmean(results)


def won_by_each_unseen_card(campaign, zone, command):
    results = []
    for card in Stock.seen_from(campaign.view("p1")).unseen:
        twin = stack(rebuilt(campaign, state_of(campaign)), {zone: str(card)})
        twin.submit(command)
        results.append(wins(twin))
    return fmean(results)


def test_the_hint_is_the_win_that_earns_gold_and_avoids_a_complication():
    advice = advice_for(deal(seated(), "9C 9D 4S", "KS", skill=ONE, p1="9S 9H 2C 3D JK"))
    assert advice.best == do.Play(seat="p1", cards=parse_cards("9H"))
    assert advice.reason == (
        "Play 9♥ for three of a kind (9-9-9-4), which wins by 2 degrees and earns 1 gold."
    )
    assert [(option.chance, option.exact) for option in advice.options] == [(1, True)] * 3


def test_a_lost_challenge_is_a_chance_to_throw_in_poor_cards():
    advice = advice_for(deal(seated(), "9C 9D 4S", "9S 9H", p1="2C 3D KH QH JK"))
    assert advice.best.cards == parse_cards("2C 3D")
    assert {option.chance for option in advice.options} == {0}


def test_doubling_is_advised_only_when_it_wins():
    for dealer, due in (("4D", do.Double), ("9H 9S", do.Play)):
        campaign = deal(seated(black=1), "9C 9D 4S", dealer, skill=ONE, p1="KH KD 2C 3D 6S")
        advice = advice_for(campaign)
        assert type(advice.best) is due
        campaign.submit(do.Double(seat="p1"))
        assert chance_of(advice, do.Double) == wins(campaign)


def test_the_chance_of_a_gold_draw_is_exactly_the_share_of_cards_that_win():
    campaign = deal(seated(gold=1), "9C 9D 4S", "QS", p1=POOR_HAND)
    advice = advice_for(campaign)
    due = won_by_each_unseen_card(campaign, "deck", do.DrawCard(seat="p1"))
    assert chance_of(advice, do.DrawCard) == pytest.approx(due)
    assert advice.best == do.DrawCard(seat="p1")


def test_the_chance_of_a_long_shot_is_exactly_the_share_of_cards_that_win():
    campaign = deal(seated(long_shot="on"), "9C 9D 4S", "QS", skill=UNSKILLED, p1=POOR_HAND)
    due = won_by_each_unseen_card(campaign, "blind/p1", do.Play(seat="p1"))
    assert 0 < chance_of(advice_for(campaign), do.Play) == pytest.approx(due)


def test_a_draw_has_odds_when_the_blind_card_is_the_only_one_unseen():
    campaign = deal(seated(1, long_shot="on"), "9C 9D 4S", "QS", skill=UNSKILLED, p1=POOR_HAND)
    with editing(campaign) as state:
        state.table.move_all("deck", "board")
        state.table.move_top(state.table.count("board") - 3, "board", "discards")
    stock = Stock.seen_from(view := campaign.view("p1"))
    assert len(stock.unseen) == 1 and stock.unseen[0] not in stock.next_card()
    assert 0 <= chance_after_drawing(view, "p1") <= 1


def test_shown_discards_cannot_come_until_the_deck_runs_out():
    campaign = deal(seated(2), "9C 9D 4S", "QS")
    for seat in ("p1", "p2"):
        play(campaign, seat=seat)
    (nine,) = parse_cards("9C")
    assert nine not in Stock.seen_from(campaign.view("p1")).next_card()
    with editing(campaign) as state:
        state.table.move_all("deck", "discards")
    stock, random = Stock.seen_from(campaign.view("p1")), Random(1)
    assert (stock.next_card()[nine], sum(stock.next_card().values())) == pytest.approx((1 / 44, 1))
    assert fmean(nine in stock.deal([11], random)[0] for _ in range(1000)) == pytest.approx(
        0.25, abs=0.04
    )


@pytest.mark.slow
@pytest.mark.parametrize("kind", [do.Ready, do.Halve])
def test_odds_before_the_deal_match_simulated_outcomes(kind):
    campaign = call(stack(seated(black=1), p1="KH QD 7C 3S 2D"), 4)
    stated = chance_of(advice_for(campaign), kind)
    assert won_after(campaign, kind(seat="p1"), 300) == pytest.approx(stated, abs=0.07)


@pytest.mark.slow
def test_the_dealers_odds_match_simulated_outcomes():
    challenge = do.CallChallenge(party=("p1",), skill=TWO, difficulty=3, suit=Suit.CLUBS)
    campaign, results = seated(), []
    stated = typical_chance(campaign.view(DEALER), challenge, Random(1))
    for _ in range(300):
        campaign.submit(Redeal())
        campaign.submit(challenge)
        results.append(wins(campaign))
    assert fmean(results) == pytest.approx(stated, abs=0.07)


def test_there_are_no_odds_where_nothing_is_being_decided():
    campaign = seated()
    assert advice_for(campaign) is None
    assert typical_chance(campaign.view(DEALER), Redeal(), Random(1)) is None


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_every_level_plays_legally_and_the_same_whatever_the_hidden_cards(level):
    campaign, random = seated(3, gold=2, black=1, long_shot="on"), Random(1)
    for turn in range(40):
        seat = next(iter(campaign.view().awaited), DEALER)
        if seat == DEALER:
            campaign.submit(campaign.rules.bot(campaign.view(seat), random))
            continue
        twin = with_secrets_shuffled(campaign, Viewer(seat), random)
        command = choose(campaign.view(seat), level, Random(turn))
        assert choose(twin.view(seat), level, Random(turn)) == command
        campaign.submit(command)


@pytest.mark.slow
def test_a_regular_wins_clearly_more_than_a_greenhorn():
    def share(level):
        campaign, random, results = Campaign.start("draw", 1, seed=1), Random(1), []
        for _ in range(150):
            call(campaign, 2)
            while campaign.view().awaited:
                campaign.submit(choose(campaign.view("p1"), level, random))
            results.append(campaign.view().result.outcomes["p1"] is Outcome.SUCCESS)
        return fmean(results)

    assert share(Level.REGULAR) > share(Level.GREENHORN) + 0.15
