"""Nothing in a tale can be milked for chips or cards."""

from contextlib import suppress
from itertools import islice

import pytest

from engine import Refused
from engine.commands.oracle import AskOracle, Likelihood
from engine.commands.tale import OpenScene, Recount
from engine.core.chips import Chip
from engine.games import GAMES
from engine.games.cards_rpg import commands as cards
from engine.games.fistful import commands as fistful
from tests.engine.solo.players import (
    RandomHero,
    copy,
    generated_run,
    moves,
    one_scene,
    play_out,
    run_on,
    steps,
    written,
)

HERO = "p1"


def wealth(view):
    return sum(view.chips(seat, chip) for seat in view.seats for chip in Chip)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_a_player_does_unasked_brings_a_chip_or_a_fresh_card(game):
    tried = set()
    for campaign, _ in steps(game)[::2]:
        before = campaign.view(HERO)
        if HERO in before.awaited:
            continue
        offers = filter(None, (campaign.rules.offer(k, before) for k in campaign.rules.commands))
        oracle = AskOracle(seat=HERO, question="Is it raining?", odds=Likelihood.EVEN)
        for command in (oracle, *(offer.commands[0] for offer in offers)):
            twin = copy(campaign)
            with suppress(Refused):
                twin.submit(command)
                tried.add(type(command))
            after = twin.view(HERO)
            assert wealth(after) <= wealth(before)
            if isinstance(command, fistful.Help):
                assert twin.refusal(command), "Help replaces a card, so it is given only once."
            else:
                assert after.hand == before.hand, command
    assert AskOracle in tried and len(tried) > 1


@pytest.mark.parametrize("game", GAMES)
def test_no_scene_is_set_twice_or_pays_twice(game):
    given = [command for _, command in steps(game)]
    titles = [command.title for command in given if isinstance(command, OpenScene)]
    assert len(set(titles)) == len(titles) > 8
    is_paid = False
    for command in given:
        if isinstance(command, Recount) and command.dues:
            assert not is_paid
            is_paid = True
        is_paid &= not isinstance(command, OpenScene)


@pytest.mark.parametrize("game", GAMES)
def test_throwing_every_challenge_to_draw_new_cards_loses_the_tale(game):
    class Idler(RandomHero):
        def play(self, campaign, view):
            kinds = (kind for kind in campaign.rules.commands if kind.answers_wait)
            offers = filter(None, (campaign.rules.offer(kind, view) for kind in kinds))
            plays = (command for offer in offers for command in offer.commands)
            plays = (play for play in plays if not isinstance(play, fistful.SkipTurn))
            return min(plays, key=lambda command: len(getattr(command, "cards", ())))

    tale = play_out(generated_run(game, 2, adventure=written(game)), Idler(2))
    assert tale.ending == "lost" and tale.scene <= 12


def test_a_failed_task_cannot_be_tried_again_before_the_gm_closes_it():
    campaign = one_scene("cards", {"kind": "task", "suit": "clubs", "target": 10})
    attempt = campaign.rules.offer(cards.Attempt, campaign.view(HERO)).commands[0]
    campaign.submit(cards.Pass(seat=HERO))
    assert campaign.refusal(attempt) == "In an adventure, a Task allows one attempt."
    assert run_on(campaign).ending == "lost"


@pytest.mark.parametrize("seed", range(3))
def test_a_fight_cannot_be_spun_out_by_insuring_and_losing(seed):
    villain = written("fistful").members["Coroner Vetch"]
    fight = {"kind": "task", "suit": "clubs", "against": villain.name, "injures": True}
    campaign = one_scene("fistful", fight, [villain], seed)
    chips = campaign.view().chips(HERO)

    class Staller(RandomHero):
        def play(self, campaign, view):
            if view.has_turn(HERO):
                return fistful.TakeTurn(seat=HERO, foe=view.weakest_foe)
            if not campaign.refusal(insure := fistful.Insure(seat=HERO)):
                return insure
            return fistful.Play(
                seat=HERO, card=min(view.hand, key=lambda c: view.score(HERO, c).strength)
            )

    rounds = 0
    for command in islice(moves(campaign, Staller(seed)), 200):
        rounds += isinstance(command, fistful.Play) and command.seat == HERO
        assert campaign.view().chips(HERO) <= chips
    tale = campaign.view().story.tale
    assert (tale.ending, tale.narration) == ("lost", "Alas.")
    assert rounds <= chips + villain.chips + 2
