"""What solo play must do in any game, checked along whole adventures."""

import re
from collections import Counter
from random import Random

import pytest

from engine import DEALER, Campaign, Refused, load, save
from engine.commands import SitOut
from engine.commands.oracle import AskOracle
from engine.commands.tale import SOLO, BeginTale, Choose, Dismiss, GoOn, OpenScene, TellTurn
from engine.core.audience import Viewer
from engine.core.levels import Level
from engine.core.tale import Step
from engine.games import GAMES
from engine.solo.director import next_command
from engine.solo.starting import back_to_a_decision, replay, seat_dealer, start_solo
from tests.contract.playouts import rebuilt, state_of, with_secrets_shuffled
from tests.engine.solo.players import (
    RandomHero,
    SensibleHero,
    copy,
    generated_run,
    moves,
    play_out,
    run_on,
    steps,
    written,
)


@pytest.fixture(params=[pytest.param(g, marks=pytest.mark.xdist_group(f"solo-{g}")) for g in GAMES])
def game(request):
    return request.param


@pytest.mark.slow
def test_generated_adventures_are_played_to_an_end_and_some_are_won(game):
    endings = Counter()
    for seed in range(12):
        campaign = generated_run(game, seed, list(Level)[seed % 3], companions=seed % 6 // 5 * 2)
        tale = play_out(campaign, (SensibleHero if seed % 2 else RandomHero)(seed))
        endings[tale.ending] += 1
        assert tale.narration and tale.scene <= 12
    assert set(endings) == {"won", "lost"}


@pytest.mark.slow
def test_each_scene_says_how_many_are_to_come_and_hints_at_them_without_ambiguity(game):
    opened = [command for _, command in steps(game) if isinstance(command, OpenScene)]
    assert opened[0].to_come == 6 and opened[-1].to_come == 0
    assert not any(re.search("poker hand in .(,| or) [♠♣♥♦]", each.hint) for each in opened)


def test_every_step_of_a_tale_is_reached(game):
    given = {type(command) for _, command in steps(game)}
    assert given >= set(SOLO) - {AskOracle, BeginTale, Dismiss, TellTurn}


@pytest.mark.slow
def test_the_dealer_at_any_level_does_the_same_wherever_the_hidden_cards_lie(game):
    checked = 0
    for campaign, command in steps(game):
        if command.seat in (DEALER, *campaign.view().story.tale.bots):
            state = state_of(campaign)
            state.story.tale.level = list(Level)[checked % len(Level)]
            campaign = copy(campaign, rebuilt(campaign, state))
            move = next_command(campaign, Random(2)) or command  # The level may change who moves.
            twin = copy(campaign, with_secrets_shuffled(campaign, Viewer(move.seat), Random(1)))
            assert next_command(twin, Random(2)) == next_command(campaign, Random(2))
            checked += 1
    assert checked > 30


@pytest.mark.slow
def test_saving_and_loading_before_each_sort_of_move_changes_nothing(game, tmp_path):
    way = [(table, command) for table, command in steps(game) if table.adventure is written(game)]
    campaign, seen = copy(way[0][0]), set()
    for unbroken, command in way:
        moment = unbroken.view().story.tale.step, type(command), command.seat
        if moment not in seen:
            seen.add(moment)
            save(campaign, tmp_path / "solo.json")
            campaign = load(tmp_path / "solo.json")
            campaign.revision = unbroken.revision  # It counts from the opening of the file.
            assert next_command(campaign, Random(1)) == next_command(unbroken, Random(1))
        assert campaign.snapshot == unbroken.snapshot
        campaign.submit(command)
    assert {step for step, *_ in seen} == set(Step) - {Step.ENDED}
    assert campaign.view().story.tale.ending


def test_a_command_out_of_its_turn_is_refused_with_a_reason(game):
    solo = {type(command): command for _, command in steps(game) if type(command) in SOLO}
    reasons = set()
    for campaign, _ in steps(game)[::3]:
        twin = copy(campaign)
        for command in solo.values():
            try:
                twin.submit(command.model_copy(update={"revision": None}))
                twin.undo(say_so=True)
            except Refused as refusal:
                reasons.add(str(refusal))
    assert len(reasons) >= 5
    assert all(reason.endswith(".") for reason in reasons)


def test_no_view_holds_a_scene_or_a_branch_before_it_is_told(game):
    campaign = generated_run(game, 3)
    tale = run_on(campaign)
    first, *later = campaign.adventure.scenes
    assert tale.step is Step.CHOOSING and 2 <= len(tale.choices) <= 3
    assert tale.hint.startswith(first.hint)
    secrets = [scene.text for scene in later] + [a.failure.text for a in first.approaches]
    assert not any(secret in campaign.snapshot.decode() for secret in secrets)


def test_undoing_past_a_reveal_makes_the_run_practice_for_good(game):
    campaign = generated_run(game, 1)
    run_on(campaign)
    campaign.submit(Choose(seat="p1", approach=0))
    campaign.undo(back_to_a_decision(campaign))
    assert not campaign.view().story.tale.practice
    for _ in moves(campaign, SensibleHero(1)):
        if campaign.view().story.tale.step is Step.TOLD:
            break
    campaign.undo(back_to_a_decision(campaign), say_so=True)
    assert next_command(campaign, Random(0)) is None
    assert campaign.view().story.tale.practice
    campaign.redo()
    assert campaign.view().story.tale.practice


def test_a_replay_deals_the_same_cards_as_practice(game):
    campaign = start_solo(game, companions=1)
    hand = campaign.view("p1").hand
    play_out(campaign, RandomHero(0))
    again = replay(campaign)
    assert (again.view("p1").hand, again.adventure) == (hand, campaign.adventure)
    assert again.view().story.tale.practice


def test_a_group_can_seat_the_dealer_and_somebody_can_still_sit_out(game):
    campaign = Campaign.start(game, 3, seed=4)
    seat_dealer(campaign, Level.GREENHORN, 4)
    rules = campaign.view().house_rules.model_dump()
    assert rules.items() >= campaign.rules.kit.director.house_rules.items()
    with pytest.raises(Refused, match="already being told"):
        seat_dealer(campaign)
    run_on(campaign)
    campaign.submit(SitOut(player="p3"))
    assert all("p3" not in choice.who for choice in run_on(campaign).choices)
    assert play_out(campaign, SensibleHero(4)).ending


def test_the_dealer_leaves_if_the_adventure_is_taken_away(game):
    campaign = start_solo(game, seed=1)
    campaign.adventure = None
    assert run_on(campaign) is None


def test_an_adventure_that_needs_a_gm_is_refused(game):
    campaign = Campaign.start(game, 1)
    with pytest.raises(Refused, match=r"needs a GM\. It has no scenes"):
        seat_dealer(campaign, adventure=campaign.rules.adventure(name="Notes"))


def test_only_a_player_chooses_or_goes_on():
    campaign = start_solo("fistful", companions=1, seed=1)
    run_on(campaign)
    for command in (Choose(seat="p2", approach=0), GoOn(seat=DEALER)):
        assert campaign.refusal(command) == "That is for a player to decide."
    assert campaign.refusal(Choose(seat="p1", approach=9)) == "That approach is not on offer."
