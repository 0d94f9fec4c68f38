"""Stated odds against outcomes played through the rules, and what the hints say."""

import subprocess
import sys
from math import sqrt
from random import Random
from statistics import fmean

import pytest

from engine import DEALER, Suit
from engine.commands import Redeal
from engine.commands.rulings import LeaveFoesToTable
from engine.core.audience import Viewer
from engine.core.levels import Level
from engine.core.zones import DISCARDS
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Person, Rival, Thing
from tests.contract.playouts import with_secrets_shuffled
from tests.engine.games.fistful.saloon import ADA, BO, Saloon, card
from tests.engine.stacking import editing

HAND = "2S 5H 7D 9C 9S QH AS"


def advise(game, seat=ADA):
    return game.rules.advise(game.view(seat), Random(1))


def option_for(game, text):
    return next(option for option in advise(game).options if card(text) in option.cards)


def succeeds(game, *commands):
    """Play on from some commands, as a Regular would, to Ada's result."""
    for command in commands:
        game.submit(command)
    while game.view().result is None:
        view = game.view(next(iter(game.view().awaited)))
        game.submit(game.rules.tactics(view, Level.REGULAR, Random(1)))
    return game.view().result.outcomes[ADA] == "success"


def assert_matches(stated, outcomes):
    assert 0.1 < stated < 0.9, "A near certainty would prove little."
    assert fmean(outcomes) == pytest.approx(stated, abs=3 * sqrt(0.25 / len(outcomes)))


def replays(game, commands, times):
    """Ada's outcomes, with all that she cannot see dealt anew each time."""
    random = Random(2)
    twins = (with_secrets_shuffled(game, Viewer(ADA), random) for _ in range(times))
    return [succeeds(twin, *commands) for twin in twins]


def test_the_odds_against_a_person_count_the_cards_that_are_left():
    game = Saloon.of(1).stack(p1="2C", deck="2D")
    game.task(Thing(target=5))
    game.play("2C")
    game.stack(p1="4S 2D AS KS QS JS 10S").task(Person())
    option = option_for(game, "4S")
    assert option.exact
    assert option.chance == pytest.approx((2 + 4) / 46)  # Two twos and four threes.


def test_with_the_pile_empty_the_top_card_is_one_of_the_discards():
    game = Saloon.of(1).stack(p1=HAND, dealer="3C 3D 3H 3S 4C 4D 4H")
    game.run_down_pile(0)
    with editing(game) as state:
        state.table.zones[DISCARDS].shown = list(state.table.cards(DISCARDS))
    game.task(Person(), Suit.DIAMONDS)
    assert option_for(game, "5H").chance == pytest.approx((3 + 1 + 3) / 40)  # Twos, 4♠, fives.


@pytest.mark.slow
@pytest.mark.parametrize(("foe", "text"), [("person", "7D"), ("gang", "9C"), ("boss", "QH")])
def test_stated_odds_for_a_card_match_outcomes(foe, text):
    game = Saloon.of(2).stack(p1=HAND)
    against = {
        "person": lambda: Person(extra=game.gang(high_suit=Suit.HEARTS).extra),
        "gang": game.gang,
        "boss": game.boss,
    }[foe]()
    game.submit(LeaveFoesToTable(level=Level.REGULAR))
    game.task(against)
    option = option_for(game, text)
    assert option.exact == (foe in ("person", "gang"))
    assert_matches(option.chance, replays(game, [option.command], 500))


@pytest.mark.slow
def test_stated_odds_stay_true_as_a_fight_wears_the_dealers_hand_down():
    stated, outcomes = [], []
    for seed in range(60):
        game, random = Saloon.of(1, seed=seed), Random(seed)
        game.submit(LeaveFoesToTable(level=Level.REGULAR))
        boss = game.boss()
        for turn in range(8):
            game.task(boss, random.choice(list(Suit)))
            option = sorted(advise(game).options, key=lambda option: option.chance)[-2]
            outcome = succeeds(game, option.command)
            if turn >= 3:
                stated.append(option.chance)
                outcomes.append(outcome)
    assert_matches(fmean(stated), outcomes)


@pytest.mark.slow
def test_stated_odds_for_a_hand_match_outcomes():
    game = Saloon.of(1).stack(p1="KH KD 2S 4C 7C 9S JC")
    game.showdown(game.boss(), specialities={DEALER: "charm"})
    (option,) = advise(game).options
    assert not option.exact
    assert_matches(option.chance, replays(game, [option.command, do.Show(seat=ADA)], 350))


def test_once_the_dealers_hand_is_shown_the_next_players_odds_are_certain():
    game = Saloon.of().stack(p1="3S 3C 5H 8D JH", dealer="10S 10H QS 9S 8C 2D 4D")
    game.stack(p2="AS AH AC").showdown(game.boss(chips=8))
    game.lay()
    game.submit(do.Show(seat=ADA))
    advice = advise(game, BO)
    assert [(option.chance, option.exact) for option in advice.options] == [(1, True)]
    assert advice.best == do.StepUp(seat=BO)


@pytest.mark.slow
@pytest.mark.parametrize("challenge", ["thing", "gang", "boss", "showdown"])
def test_a_typical_hands_chance_matches_fresh_deals(challenge):
    game, terms = Saloon.of(1), {"player": ADA, "suit": Suit.SPADES}
    if challenge == "thing":
        call = do.CallTask(against=Thing(target=13), **terms)
    elif challenge == "gang":
        against = game.gang(high_suit=Suit.SPADES, speciality="robbery")
        call = do.CallTask(against=against, specialities={DEALER: "robbery"}, **terms)
    elif challenge == "boss":
        call = do.CallTask(against=game.boss(henchmen=1), **terms)
    else:
        call = do.CallShowdown(against=game.boss(), **terms)
    stated = game.rules.typical_chance(game.view(DEALER), call, Random(1))
    random, outcomes = Random(2), []
    for _ in range(250):
        twin = with_secrets_shuffled(game, Viewer(), random)
        twin.submit(call)
        view = twin.view(ADA)
        if challenge == "showdown":
            lay = do.Lay(seat=ADA, cards=view.poker_hand(ADA, view.hand).cards)
            outcomes.append(not twin.refusal(lay) and succeeds(twin, lay, do.Show(seat=ADA)))
        else:
            best = max(view.hand, key=lambda held: view.score(ADA, held).strength)
            outcomes.append(succeeds(twin, do.Play(seat=ADA, card=best)))
    assert_matches(stated, outcomes)


def test_only_a_call_that_can_be_made_has_a_typical_chance(game):
    for command in (
        Redeal(),
        do.CallShowdown(player=ADA, suit=Suit.CLUBS, against=Rival(player=BO)),
    ):
        assert game.rules.typical_chance(game.view(DEALER), command, Random(1)) is None


def test_only_an_awaited_player_is_advised(game):
    game.task(game.boss())
    assert [seat for seat in (ADA, BO, DEALER, None) if advise(game, seat)] == [ADA]


@pytest.mark.parametrize(
    ("target", "chips", "injures", "best", "reason"),
    [
        (8, 5, False, "7D", "7♦ is the cheapest card that reaches 8."),
        (13, 1, False, "2S", "No card can win this, so be rid of 2♠."),
        (13, 5, False, None, "Insure first, since you may well fail"),
        (13, 1, True, None, "Insure first, since the chip that an injury would cost"),
    ],
)
def test_the_hint_spends_no_more_than_a_task_needs(game, target, chips, injures, best, reason):
    game.set_chips(ADA, chips)
    game.stack(p1=HAND).task(Thing(target=target), injures=injures)
    advice = advise(game)
    assert advice.best == (do.Play(seat=ADA, card=card(best)) if best else do.Insure(seat=ADA))
    assert advice.reason.startswith(reason)


@pytest.mark.slow
def test_numpy_is_loaded_only_when_odds_are_first_sampled():
    script = """if True:
        import random, sys
        from engine import DEALER, Campaign
        from engine.games.fistful import commands, phases
        from engine.solo.simulation import simulate
        simulate(Campaign.start("fistful", seed=1), 200, random.Random(1))
        print("numpy" in sys.modules)
        campaign = Campaign.start("fistful")
        call = commands.CallTask(player="p1", suit="clubs", against=phases.Person())
        campaign.rules.typical_chance(campaign.view(DEALER), call, random.Random(1))
        print("numpy" in sys.modules)
    """
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert printed.stdout.split() == ["False", "True"], printed.stderr
