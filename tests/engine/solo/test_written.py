"""The adventures that ship."""

from collections import Counter
from functools import cache

import pytest

from engine import Suit
from engine.content import routes
from engine.core.levels import Level
from engine.games import GAMES
from tests.engine.solo.players import (
    RandomHero,
    SensibleHero,
    generated_run,
    play_out,
    setting_of,
    written,
)

each_game = pytest.mark.parametrize("game", GAMES)


def approaches(game):
    return [approach for scene in written(game).scenes for approach in scene.approaches]


def challenges(game):
    return [approach.challenge for approach in approaches(game)]


@each_game
def test_every_path_is_eight_to_twelve_scenes_and_every_scene_is_on_one(game):
    adventure = written(game)

    @cache
    def lengths(place):
        branches = (b for a in adventure.scenes[place].approaches for b in a.branches)
        heads = {adventure.after(place, branch) for branch in branches}
        onward = {then for head in heads for then in routes.possible(adventure.scenes, head)}
        return {1 + n for then in onward for n in ({0} if then is None else lengths(then))}

    assert adventure.solo_faults() == []
    assert list(routes.oversights(adventure.scenes, adventure.facts)) == []
    assert adventure.misfit(setting_of(game)) is None
    assert 8 <= min(lengths(0)) < max(lengths(0)) <= 12
    assert lengths.cache_info().currsize == len(adventure.scenes)


@each_game
def test_each_scene_offers_a_real_choice_and_hints_at_the_next(game):
    for scene in written(game).scenes:
        different = {approach.challenge for approach in scene.approaches}
        assert len(different) == len(scene.approaches), scene.title
        assert 2 <= sum(not approach.needs for approach in scene.approaches) <= 3, scene.title
        is_finale = scene.approaches[0].success.ending
        assert bool(scene.hint) != bool(is_finale), scene.title


@each_game
def test_it_forks_and_whatever_is_won_comes_up_again(game):
    adventure = written(game)
    asked = {term for scene in adventure.scenes for needs, _ in scene.terms() for term in needs}
    assert {fact.id for fact in adventure.facts if not fact.size} <= asked
    assert sum(scene.fork for scene in adventure.scenes) >= 2


@each_game
def test_the_words_fit_on_the_felt_and_none_are_said_twice(game):
    told = [branch.text for approach in approaches(game) for branch in approach.branches]
    assert all(0 < len(text) <= 220 for text in told)
    assert all(0 < len(scene.text) <= 320 for scene in written(game).scenes)
    assert all(len(approach.label) < 45 for approach in approaches(game))
    assert max(Counter(told).values()) == 1


@pytest.mark.slow
@each_game
def test_bots_finish_it_and_a_sensible_one_can_win(game):
    def ending(hero, seed, level, companions=0):
        campaign = generated_run(game, seed, level, companions, written(game))
        return play_out(campaign, hero(seed)).ending

    assert ending(RandomHero, 0, Level.CARDSHARP, companions=2)
    assert any(ending(SensibleHero, seed, Level.REGULAR) == "won" for seed in range(8))


def test_the_fistful_adventure_has_every_sort_of_challenge_and_opposition():
    adventure, ready = written("fistful"), challenges("fistful")

    def opposition(each):
        if each.against:
            return "henchmen" if each.henchmen else adventure.members[each.against].kind
        return "thing" if each.target else "stranger"

    assert {(each.kind, opposition(each)) for each in ready} == {
        *(("task", sort) for sort in ("thing", "stranger", "extra", "named", "henchmen")),
        *(("showdown", sort) for sort in ("extra", "named", "henchmen")),
        *(("fight", sort) for sort in ("named", "henchmen")),
        ("gang", "extra"),
        ("initiative", "named"),
    }
    assert {each.injures for each in ready if each.kind == "task"} == {True, False}
    assert {each.suit for each in ready} == set(Suit)
    assert any(each.their_speciality for each in ready)
    present = (adventure.members[name] for scene in adventure.scenes for name in scene.present)
    assert any(member.kind == "named" and member.ally for member in present)


def test_the_draw_adventure_has_every_skill_and_weakness_and_a_way_for_everybody():
    adventure, ready, setting = written("draw"), challenges("draw"), setting_of("draw")
    assert {each.skill for each in ready} == set(setting.skills)
    assert {each.suit for each in ready} == set(adventure.temptations) == set(Suit)
    assert {each.difficulty for each in ready} >= {1, 2, 3, 4, 5}
    assert {each.everyone for each in ready} == {True, False}
    for hero in setting.characters:
        suited = [
            scene
            for scene in adventure.scenes
            if any(hero.rank(a.challenge.skill) >= 2 for a in scene.approaches if not a.needs)
        ]
        assert len(adventure.scenes) / 3 <= len(suited) < len(adventure.scenes), hero.name
        assert any(scene.approaches[0].success.ending for scene in suited), hero.name


def test_the_cards_adventure_has_every_sort_of_task_and_struggle():
    adventure = written("cards")
    tasks, struggles = (
        [each for each in challenges("cards") if each.kind == kind] for kind in ("task", "struggle")
    )
    assert {task.suit for task in tasks} == set(Suit)
    assert {task.hidden for task in tasks} == {True, False}
    assert {len(task.factors) for task in tasks} == {0, 1, 2}
    assert {len(struggle.against) for struggle in struggles} == {1, 2}
    foes = {adventure.members[name].kind for struggle in struggles for name in struggle.against}
    assert foes == {"rated", "card-playing"}
    assert len({struggle.stance for struggle in struggles}) > 2
    assert any(approach.success.reward for approach in approaches("cards"))
