"""Editing leaves an adventure's branches leading where they led."""

from itertools import product

import pytest

from engine.core.command import Refused
from gui.adventure_editor import edits
from tests.gui.adventure_editor.adventures import adventure


def routes(tale):
    def goal(number, branch):
        after = tale.after(number, branch)
        return branch.ending or tale.scenes[after].title, branch.text, branch.reward

    return {
        scene.title: [goal(n, branch) for each in scene.approaches for branch in each.branches]
        for n, scene in enumerate(tale.scenes)
    }


def test_every_reordering_keeps_every_route(game):
    tale = adventure(game)
    for number, place in product(range(3), repeat=2):
        assert routes(edits.moved(tale, number, place)) == routes(tale)


def test_a_scene_put_in_between_diverts_nothing():
    tale = adventure("fistful")
    longer = routes(edits.with_scene(tale, 1, tale.scenes[0]))
    assert longer.pop("Gate 2") == longer["Gate"]
    assert longer == routes(tale)


def test_branches_follow_a_new_title_even_one_that_clashes():
    tale = edits.retitled(adventure("draw"), 2, "Gate")
    assert edits.titles(tale) == ["Gate", "Belfry", "Gate 2"]
    assert tale.scenes[0].approaches[0].failure.next == "Gate 2"


def test_scenes_and_challenges_follow_a_new_name(game):
    tale = adventure(game)
    member = tale.cast[0].model_copy(update={"name": "Stalker"})
    renamed = edits.with_member(tale, member, "Lurker")
    assert renamed.model_dump_json() == tale.model_dump_json().replace("Lurker", "Stalker")


def test_a_member_whom_a_challenge_needs_stays():
    with pytest.raises(Refused, match="Lurker is needed for “Fight it out”, in “Belfry”"):
        edits.without_member(adventure("cards"), "Lurker")
    assert edits.without_member(adventure("draw"), "Lurker").scenes[1].cast == ()


def test_joining_keeps_both_adventures_whole():
    ours = adventure("cards")
    theirs = ours.revised(cast=[ours.cast[0].model_copy(update={"attack": 9})], blurb="Dark")
    both = edits.joined(ours, theirs)
    assert both.scenes[:3] == ours.scenes
    assert [(foe.name, foe.attack) for foe in both.cast] == [("Lurker", 5), ("Lurker 2", 9)]
    assert [goal for goal, *_ in routes(both)["Gate 2"]] == ["Belfry 2", "Crypt 2"]
    assert (both.scenes[4].present, both.blurb) == (["Lurker 2"], "Dark")


def test_notes_opened_again_change_only_words_and_new_scenes_take_their_places():
    ours = adventure("fistful")
    notes = ours.revised(cast=[], scenes=[{"title": "Belfry", "text": "Dong."}, {"title": "Roof"}])
    now = edits.updated(ours, notes)
    assert edits.titles(now) == ["Gate", "Belfry", "Roof", "Crypt"]
    assert now.scenes[1] == ours.scenes[1].model_copy(update={"text": "Dong.", "notes": ""})
