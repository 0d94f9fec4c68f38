import re
from random import Random
from statistics import fmean

import pytest

from engine import DEALER, Suit
from engine.core.audience import Viewer
from engine.core.levels import Level
from engine.games.fistful import commands as do
from engine.games.fistful.solo import odds
from tests.benchmarks.dealer import fistful_fight, highest
from tests.contract.playouts import RandomPlayer, with_secrets_shuffled
from tests.engine.games.fistful.saloon import ADA, Saloon, card

TWOS = "2S 2C 4H 7D 9S JH QC"


def choose(game, seat, level, seed=1):
    return game.rules.tactics(game.view(seat), level, Random(seed))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "deck", "outbid_choice"),
    [(2, "standard", "dealer"), (6, "tarot", "player"), (3, "mahjongg", "dealer")],
)
def test_choices_and_advice_are_legal_and_the_same_whatever_the_hidden_cards(
    players, deck, outbid_choice
):
    game = Saloon.of(players, deck, outbid_choice=outbid_choice)
    bot, random, kinds = RandomPlayer(players), Random(players), set()
    for _ in range(150):
        game.submit(bot.choose(game))
        for seat in list(game.view().awaited)[-1:]:
            twin = with_secrets_shuffled(game, Viewer(seat), random)
            for level in Level:
                choice = choose(game, seat, level)
                assert game.refusal(choice) is None
                assert choose(twin, seat, level) == choice
                kinds.add(type(choice))
            if advice := game.rules.advise(game.view(seat), Random(1)):
                assert twin.rules.advise(twin.view(seat), Random(1)) == advice
                assert re.fullmatch(r"[^a-z][^.]*\.", advice.reason)
                for option in advice.options:
                    assert game.refusal(option.command) is None
                    assert 0 <= option.chance <= 1
    assert {do.Play, do.Keep} <= kinds


@pytest.mark.slow
def test_each_level_wins_more_fights_than_the_one_below():
    wins = [sum(fistful_fight(level, highest, seed) for seed in range(40)) for level in Level]
    assert wins[0] < wins[1] < wins[2]


def test_a_cardsharp_sees_a_middling_card_gain_as_a_spendthrifts_hand_wears_down():
    by_turn = [[] for _ in range(8)]
    for seed in range(12):
        game = Saloon.of(1, seed=seed)
        boss = game.boss(chips=5)
        for stated in by_turn:
            game.task(boss)
            view = game.view(DEALER)
            chances = odds.of_cards(view, DEALER, [card("9C")])
            stated.append(chances[card("9C")].success)
            game.submit(choose(game, DEALER, Level.CARDSHARP))
            game.play(str(max(game.hand(), key=lambda held: view.score(ADA, held).strength)))
    assert fmean(by_turn[-1]) > fmean(by_turn[0]) + 0.1


@pytest.mark.parametrize("level", [Level.REGULAR, Level.CARDSHARP])
def test_the_dealer_keeps_the_henchmans_card_that_makes_the_hand(game, level):
    boss = game.boss(henchmen=1)
    game.stack(dealer=TWOS, deck="AH 2D").showdown(boss, Suit.HEARTS)
    assert choose(game, DEALER, level) == do.Keep(seat=DEALER, card=card("2D"))


@pytest.mark.parametrize("level", [Level.REGULAR, Level.CARDSHARP])
@pytest.mark.parametrize(("dealers", "move"), [("KS KC KD KH", do.Show), (TWOS, do.DealerFolds)])
def test_an_outbid_dealer_calls_with_a_good_hand_whatever_the_player_holds(level, dealers, move):
    for own in ("3S 3C 5H 8D 10S", "AS AC AD AH"):
        game = Saloon.of(outbid_choice="dealer").stack(p1=own, dealer=dealers)
        game.showdown(game.boss())
        game.lay(stake=4)
        assert choose(game, DEALER, level) == move(seat=DEALER)


@pytest.mark.parametrize(
    ("outbid_choice", "own", "moves"),
    [
        ("player", TWOS, [do.Lay, do.Raise, do.Raise, do.DealerFolds]),
        ("dealer", TWOS, [do.StandAside]),
        ("dealer", "AS AC AD AH", [do.Lay, do.Raise, do.Show]),
    ],
)
def test_a_companion_bets_by_the_hand_and_the_house_rule(outbid_choice, own, moves):
    game = Saloon.of(1, outbid_choice=outbid_choice).stack(p1=own)
    game.showdown(game.boss(chips=2))
    made = []
    while game.view().in_challenge:
        made.append(choose(game, ADA, Level.REGULAR))
        game.submit(made[-1])
    assert list(map(type, made)) == moves


def test_a_seat_that_is_not_awaited_has_no_choice_to_make(game):
    with pytest.raises(ValueError, match="not waiting"):
        choose(game, DEALER, Level.REGULAR)
