"""Choosing an approach: what the player is told, what the coach says, and what the level does."""

from random import Random

import pytest

from engine.commands import AdjustChips
from engine.commands.tale import Choose
from engine.core.audience import Viewer
from engine.core.chips import Chip
from engine.core.levels import Level
from engine.games import GAMES
from engine.games.cards_rpg import commands as cards
from engine.games.fistful import commands as fistful
from engine.solo.approach_advice import counsel
from engine.solo.review import Retrospect, decisions
from engine.solo.starting import start_solo
from tests.contract.playouts import with_secrets_shuffled
from tests.engine.solo.players import RandomHero, copy, play_out, run_on, steps, written
from tests.engine.stacking import stack

HERO = "p1"
VETCH = written("fistful").members["Coroner Vetch"]
FIGHT = {"kind": "task", "suit": "clubs", "against": VETCH.name, "injures": True}
POKER = {"kind": "showdown", "suit": "clubs", "against": VETCH.name}


def finale(game, *challenges, cast=(), **terms):
    ends = {"success": {"ending": "won"}, "failure": {"ending": "lost"}}
    ways = [{"label": f"Way {n}", "challenge": c, **ends} for n, c in enumerate(challenges)]
    adventure = written(game).revised(cast=cast, scenes=[{"title": "Only", "approaches": ways}])
    run_on(campaign := start_solo(game, adventure=adventure, seed=1, **terms))
    return campaign


def advice(campaign, effort=0.04):
    return counsel(campaign.rules, campaign.adventure, campaign.view(HERO), Random(0), effort)


def offered(campaign):
    return campaign.view().story.tale.choices


@pytest.mark.parametrize("game", GAMES)
def test_the_odds_of_each_approach_are_the_same_wherever_the_hidden_cards_lie(game):
    tables = [table for table, command in steps(game) if isinstance(command, Choose)]
    for campaign in tables[::3]:
        twin = copy(campaign, with_secrets_shuffled(campaign, Viewer(HERO), Random(1)))
        assert advice(campaign) == advice(twin)
        assert advice(campaign).options and not campaign.refusal(advice(campaign).best)


@pytest.mark.parametrize(
    ("game", "challenge"),
    [
        ("fistful", {"kind": "task", "suit": "diamonds"}),
        ("cards", {"kind": "task", "suit": "spades", "target": 9}),
    ],
)
def test_an_approach_has_the_odds_that_the_best_card_turns_out_to_have(game, challenge):
    campaign = finale(game, challenge, cast=[VETCH] * (game == "fistful"))
    (before,) = advice(campaign).options
    campaign.submit(before.command)
    run_on(campaign)
    assert before.chance == max(option.chance for option in advice(campaign).options)


def test_a_fight_is_rated_by_its_chips_and_preferred_to_poker_once_it_is_all_but_won():
    def rated(own, theirs):
        campaign = finale(
            "fistful", FIGHT, POKER, cast=[VETCH.model_copy(update={"chips": theirs})]
        )
        campaign.submit(AdjustChips(player=HERO, change=own - 5))
        run_on(stack(campaign, p1="AC KS KH KD 9C 4D 2H" if own > 1 else "2C 3S 4H 6D 7C 8D 9H"))
        return advice(campaign)

    ahead, behind = rated(4, 1), rated(1, 8)
    assert ahead.best.approach == 0 and ahead.options[0].chance > 0.9 > ahead.options[1].chance
    assert behind.options[0].chance < 0.1 and "to win the fight" in behind.options[0].prospect


def test_the_coach_does_not_know_a_hidden_target_any_better_than_its_hint():
    tasks = ({"kind": "task", "suit": "clubs", "target": t, "hint": "Who knows?"} for t in (4, 10))
    easy, hard = advice(finale("cards", *tasks)).options
    assert easy.chance == hard.chance


def test_a_hopeless_approach_is_advised_against_and_heads_the_review():
    tasks = ({"kind": "task", "suit": "clubs", "target": target} for target in (30, 3))
    campaign = finale("fistful", *tasks)
    campaign.submit(AdjustChips(player=HERO, change=-5))  # Or insurance would do.
    run_on(campaign)
    assert advice(campaign).reason == "“Way 1” is your best bet: 100%."
    campaign.submit(Choose(seat=HERO, approach=0, who=HERO))
    play_out(campaign, RandomHero(0))
    review = Retrospect(campaign.rules, campaign.adventure, decisions(campaign, HERO))
    while not review.is_done:
        review.step()
    assert review.lapses[0].words == "“Way 0” had no chance.\n“Way 1” was sure to succeed."


@pytest.mark.parametrize(
    ("game", "challenge", "edge"),
    [
        ("fistful", {"kind": "task", "suit": "clubs", "specialities": ["riding"]}, "riding"),
        ("draw", {"skill": "Shooting", "suit": "clubs"}, "rank 3"),
        ("cards", {"kind": "task", "suit": "clubs", "target": 6}, "the knack"),
    ],
)
def test_an_approach_says_what_the_hero_brings_to_it(game, challenge, edge):
    assert offered(finale(game, challenge))[0].terms.endswith(f" · your edge: {edge}")


def test_a_cardsharps_villain_plays_no_poker_while_there_are_chips_to_fight_for():
    def ways(*challenges, level=Level.CARDSHARP):
        return len(offered(finale("fistful", *challenges, cast=[VETCH], level=level)))

    assert (ways(FIGHT, POKER), ways(FIGHT, POKER, level=Level.REGULAR), ways(POKER)) == (1, 2, 1)


@pytest.mark.parametrize(
    ("level", "ways", "ending"),
    [
        (Level.GREENHORN, (POKER, FIGHT), None),
        (Level.GREENHORN, (POKER,), "lost"),
        (Level.REGULAR, (POKER, FIGHT), "lost"),
    ],
)
def test_a_greenhorn_forgives_a_lost_hand_if_there_is_another_way(level, ways, ending):
    campaign = finale("fistful", *ways, cast=[VETCH], level=level)
    campaign.submit(Choose(seat=HERO, approach=0))
    run_on(campaign)
    campaign.submit(advice(campaign).options[0].command)
    run_on(campaign)
    campaign.submit(fistful.Fold(seat=HERO))
    assert run_on(campaign).ending == ending
    assert not any("second chance" in choice.risk for choice in offered(campaign))


def test_the_coach_keeps_no_gold_back_from_a_last_chance():
    campaign = finale("draw", {"skill": "Shooting", "suit": "clubs", "difficulty": 2})
    campaign.submit(AdjustChips(player=HERO, change=1, chip=Chip.GOLD))
    campaign.submit(Choose(seat=HERO, approach=0))
    run_on(campaign)
    as_it_stands, lowered = (hint := advice(campaign, effort=0.2)).options
    assert hint.best == lowered.command and lowered.chance - as_it_stands.chance < 0.12


def test_a_party_has_only_so_many_rounds_for_a_struggle_that_one_hero_fights_to_the_finish():
    foe = written("cards").members["Wax maid"]
    struggle = {"kind": "struggle", "against": [foe.name]}
    assert "To the finish" in offered(finale("cards", struggle, cast=[foe]))[0].risk
    campaign = finale("cards", struggle, cast=[foe], heroes=2)
    assert "Win in 4 rounds" in offered(campaign)[0].risk

    class Pacifist(RandomHero):
        def play(self, campaign, view):
            return cards.Pass(seat=view.seat)

    assert play_out(campaign, Pacifist(0)).ending == "lost"
    assert campaign.view().phase.last.round == 5
