"""Drills, the puzzles that they leave, and the progress that is kept."""

from datetime import date, timedelta
from random import Random

import pytest

from engine import DEALER, Viewer
from engine.core.levels import Level
from engine.core.zones import hand, play
from engine.games import GAMES
from engine.games.cards_rpg.phases import HINTS
from engine.kit.drill import PLAYER
from engine.ruleset import ruleset
from engine.solo.practice.deals import Practice
from engine.solo.practice.progress import MOST_PUZZLES, Progress, load_progress, save_progress
from engine.solo.practice.puzzles import Puzzle
from engine.solo.review import judge
from engine.storage.settings import settings_for
from tests.contract.playouts import rebuilt, state_of, with_secrets_shuffled

DRILLS = {
    drill.name: (game, drill)
    for game in GAMES
    if GAMES[game].has_kit
    for drill in ruleset(game).kit.drills
}
TODAY = date(2027, 1, 5)


def practice_of(name, level=Level.REGULAR):
    game, drill = DRILLS[name]
    setting = ruleset(game).own_setting()
    return Practice(drill, setting, setting.characters[0], level)


def careless(view, rules, random):
    """Any legal move but a claim or the like."""
    offers = [offer for offer in rules.offers(view) if offer.required]
    return random.choice([command for offer in offers for command in offer.commands])


def decisions(practice, campaign, random):
    """Play a deal out, with a pause before each of the player's moves."""
    while not practice.outcome(view := campaign.view(DEALER)):
        if not (move := practice.dealers_move(view, random)):
            yield (move := careless(campaign.view(PLAYER), campaign.rules, random))
        campaign.submit(move)


@pytest.mark.parametrize("name", DRILLS)
def test_a_drill_is_played_to_an_end_in_every_setting_and_in_one_with_no_cast(name):
    (game, drill), random, levels = DRILLS[name], Random(1), list(Level)
    settings = settings_for(game)
    heroes = [random.choice(setting.characters) for setting in settings]
    tables = zip([*settings, settings[0].blank("Bare")], [*heroes, heroes[0]], strict=True)
    for number, (setting, hero) in enumerate(tables):
        practice = Practice(drill, setting, hero, levels[number % len(levels)])
        campaign = practice.deal(random)
        assert PLAYER in campaign.view().awaited
        assert list(decisions(practice, campaign, random))


def with_another_target(campaign):
    state = state_of(campaign)
    if getattr(state.phase, "hint", ""):
        state.target = next(each for each in HINTS[state.phase.hint] if each != state.target)
    return rebuilt(campaign, state)


@pytest.mark.parametrize("name", DRILLS)
def test_no_verdict_or_puzzle_depends_on_anything_hidden(name):
    practice, random, verdicts = practice_of(name), Random(2), []
    while sum(bool(verdict and verdict.cost) for verdict in verdicts) < 2:
        campaign = practice.deal(random)
        rules = campaign.rules
        for move, _ in zip(decisions(practice, campaign, random), range(3), strict=False):
            twin = with_another_target(with_secrets_shuffled(campaign, Viewer(PLAYER), random))
            assert state_of(twin).table.zones != state_of(campaign).table.zones
            ours, theirs = (
                (
                    judge(rules, each.view(PLAYER), move, effort=0.1),
                    Puzzle.of(rules.name, each.snapshot, TODAY),
                )
                for each in (campaign, twin)
            )
            assert ours == theirs
            verdicts.append(ours[0])


@pytest.mark.parametrize("name", DRILLS)
def test_a_puzzle_looks_as_it_did_and_plays_on_with_other_hidden_cards(name):
    practice, random = practice_of(name), Random(3)
    campaign = practice.deal(random)
    for _ in zip(decisions(practice, campaign, random), range(2), strict=False):
        puzzle = Puzzle.of(campaign.rules.name, campaign.snapshot, TODAY)
        again, other = (puzzle.deal(practice.setting, random) for _ in range(2))
        assert rebuilt(campaign, state_of(again)).view(PLAYER) == campaign.view(PLAYER)
        assert state_of(again).table.zones != state_of(other).table.zones
        assert list(decisions(practice, again, random))


def test_in_a_puzzle_the_dealer_has_still_laid_the_best_five():
    practice, random = practice_of("showdown"), Random(4)
    campaign = practice.deal(random)
    lay = next(o for o in campaign.offers(PLAYER) if o.kind.__name__ == "Lay")
    campaign.submit(lay.commands[0])
    puzzle = Puzzle.of("fistful", campaign.snapshot, TODAY)
    for _ in range(5):
        view = puzzle.deal(practice.setting, random).view(DEALER)
        laid, kept = view.faces(play(DEALER)), view.faces(hand(DEALER))
        assert view.poker_hand(DEALER, laid) == view.poker_hand(DEALER, laid + kept)


def test_a_hidden_target_cannot_be_remembered_but_is_true_to_its_hint():
    practice, random = practice_of("targets"), Random(5)
    campaign = practice.deal(random)
    puzzle = Puzzle.of("cards", campaign.snapshot, TODAY)
    targets = {puzzle.deal(practice.setting, random).view(DEALER).target for _ in range(20)}
    assert targets == set(HINTS[campaign.view().phase.hint])


def test_a_puzzle_is_due_on_a_later_day_with_its_own_deck_and_the_oldest_make_room():
    progress, tomorrow = Progress(), TODAY + timedelta(1)
    for number in range(MOST_PUZZLES + 1):
        progress.keep(Puzzle(missed=TODAY, deck="standard", position=str(number)))
    assert progress.due("standard", TODAY) == progress.due("tarot", tomorrow) == []
    due = [int(puzzle.position) for puzzle in progress.due("standard", tomorrow)]
    assert due == list(range(1, MOST_PUZZLES + 1))


def test_a_long_history_is_plotted_whole_in_a_few_points():
    progress = Progress()
    for number in range(995):
        progress.count_decision(0.2 if number < 500 else 0.1, TODAY)
    save_progress("draw", "hand", progress)
    trend = load_progress("draw", "hand").trend(4)
    assert [each.decisions for each in trend] == [250, 250, 250, 245]
    assert [each.mean for each in trend] == pytest.approx([0.2, 0.2, 0.1, 0.1])
