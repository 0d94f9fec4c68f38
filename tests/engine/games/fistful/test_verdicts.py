"""The coach on whole fights and on stakes, and what it says a decision gave away."""

from random import Random

import pytest

from engine import DEALER, Suit, parse_cards
from engine.commands.rulings import LeaveFoesToTable
from engine.commands.tale import BeginTale
from engine.core.levels import Level
from engine.core.tale import Step, Tale
from engine.games.fistful import commands as do
from engine.solo.review import judge
from tests.engine.games.fistful.saloon import ADA, BO, Saloon, card

NO_PAIR = "AD QD 9S 7C 5H 3S 2C"


def advise(game):
    return game.rules.advise(game.view(ADA), Random(1), 0.2)


def cost(game, move):
    return judge(game.rules, game.view(ADA), move).cost


def fight(own, theirs, hand=NO_PAIR, suit=Suit.DIAMONDS, tale=None, **terms):
    game = Saloon.of(1, outbid_choice="dealer").stack(p1=hand)
    game.submit(LeaveFoesToTable(level=Level.REGULAR))
    if tale is not None:
        told = Tale(run="1", name="Tale", level=Level.REGULAR, step=Step.ATTEMPTING, **tale)
        game.submit(BeginTale(tale=told))
    game.set_chips(ADA, own)
    game.submit(do.CallFight(party=(ADA,), foes=(game.named(chips=theirs),), suit=suit, **terms))
    return game


def test_a_fight_is_likelier_won_with_each_chip_in_hand():
    chances = [advise(fight(own, 6 - own)).hinted.fight for own in (1, 3, 5)]
    assert chances[0] < 0.25 < chances[1] < 0.9 < chances[2]


def test_the_best_card_is_kept_from_an_opening_blow_and_spent_on_the_last():
    assert advise(fight(5, 5, "QD JD 9S 7C 5H 3S 2C")).best.card != card("QD")
    last = fight(0, 1, "QD 8D 9S 7C 5H 3S 2C")
    last.set_chips(foe := last.view().weakest_foe, 0)
    assert advise(last).best.card == card("QD")
    assert cost(last, do.TakeTurn(seat=ADA, foe=foe, card=card("2C"))) > 0.5


def test_a_poker_hand_is_advised_only_when_it_is_a_better_way_to_win():
    assert advise(fight(1, 6, "9S 9C 9D 9H 2C 3S 4C")).best == do.DeclarePoker(seat=ADA)
    ahead = fight(1, 1, "2H AD KD QS 2C 3S 7C")
    assert advise(ahead).best.played and cost(ahead, do.DeclarePoker(seat=ADA)) > 0.1


def test_insurance_against_the_named_is_advised_only_to_stay_in_the_fight():
    assert advise(fight(5, 5, tale={"is_last_chance": True})).best.played
    advice = advise(fight(5, 2, "QD JD 9S 7C 5H 3S 2C", tale={}))
    assert advice.following == (do.Insure(seat=ADA),) and "will not hurt them" in advice.reason


def test_a_speciality_that_the_automated_dealer_would_allow_is_claimed():
    game = fight(5, 5, suit=Suit.CLUBS, tale={"is_last_chance": True})
    advice = advise(game)
    assert advice.following == (do.Claim(seat=ADA, speciality="shooting"),)
    assert cost(game, advice.best) == 0 < cost(game, advice.options[0].command)


def test_an_uninsured_round_against_a_gang_gives_something_away():
    game = Saloon.of(1).stack(p1="9S 8C 7H 5D 4S 3C 2H")
    game.set_chips(ADA, 2)
    game.task(game.gang(3))
    assert advise(game).best == do.Insure(seat=ADA)
    assert cost(game, do.Play(seat=ADA, card=card("2H"))) > 0.1


def test_the_best_spare_cards_are_not_thrown_away_as_kickers():
    game = Saloon.of(1, outbid_choice="dealer").stack(p1="8S 8C 8D AH KS 3C 2D")
    game.showdown(game.boss(chips=5))
    assert set(advise(game).best.cards) == set(parse_cards("8S 8C 8D 3C 2D"))
    assert cost(game, do.Lay(seat=ADA, cards=parse_cards("8S 8C 8D AH KS"))) > 0.05


@pytest.mark.parametrize(
    ("hand", "best", "worse"),
    [("AS AC AD AH 9C", do.Raise, do.Show), ("2S 2C 4H 7D 9S", do.Show, do.Raise)],
)
def test_a_stake_is_judged_by_the_hand_behind_it(hand, best, worse):
    game = Saloon.of(1).stack(p1=hand)
    game.showdown(game.boss(chips=5))
    game.lay()
    assert advise(game).best == best(seat=ADA)
    assert cost(game, do.Fold(seat=ADA)) > 0.02 < cost(game, worse(seat=ADA))


def test_a_cardsharp_cannot_be_bluffed_out_of_a_last_chance():
    game = fight(5, 2, "3S 3C 5H 8D 10S", tale={"is_last_chance": True})
    game.stack(dealer="4S 4C 2H 7D 9S JH QC").submit(do.DeclarePoker(seat=ADA))
    game.lay(stake=3)
    assert game.rules.tactics(game.view(DEALER), Level.CARDSHARP, Random(1)) == do.Show(seat=DEALER)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("deck", ["standard", "tarot", "mahjongg"])
def test_a_party_can_follow_the_coach_through_a_fight_with_help_and_foes_of_every_sort(deck):
    game, random = Saloon.of(2, deck, outbid_choice="dealer"), Random(1)
    foes = (game.gang(2).extra, game.named(chips=1), game.named("Henchman", chips=1))
    game.submit(do.CallFight(party=(ADA, BO), foes=foes, suit=Suit.CLUBS, too_early=True))
    game.submit(do.TakeTurn(seat=ADA, foe=foes[1]), do.Help(seat=BO, player=ADA))
    while awaited := game.view().awaited:
        view = game.view(next(iter(awaited)))
        if advice := game.rules.advise(view, random, 0.05):
            assert all(-9 < each.worth < 9 for each in (*advice.options, *advice.others))
        game.submit(game.rules.tactics(view, Level.CARDSHARP, random))
    assert game.view().fight is None
