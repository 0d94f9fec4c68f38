"""Settings and adventures as people type them: what reads must also play."""

import json

import pytest

from engine import StorageError
from engine.commands.tale import OpenScene
from engine.core.tale import Step
from engine.games.cards_rpg.commands import BringIn
from engine.solo.starting import start_solo
from engine.storage.adventures import load_adventure
from engine.storage.settings import load_setting
from tests.engine.solo.players import RandomHero, moves, play_out, run_on, setting_of, written
from tests.fixtures import FOLDER

TYPED = FOLDER / "typed"


@pytest.fixture
def retyped(tmp_path):
    def retyped(name, *changes):
        text = json.dumps(json.loads((TYPED / name).read_bytes()))
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return retyped


def hero_called(name, game):
    return setting_of(game).characters[0].model_copy(update={"name": name})


@pytest.mark.parametrize(("foe", "billed"), [("Bob", "Bob 2"), ("GM", "GM 2")])
def test_a_foe_with_the_name_of_someone_at_the_table_comes_on_once(retyped, foe, billed):
    adventure = load_adventure(retyped("foe-named-as-hero.json", ("Bob", foe)))
    campaign = start_solo("cards", [hero_called("Bob", "cards")], adventure=adventure, seed=1)
    assert run_on(campaign).step is Step.CHOOSING
    view = campaign.view()
    assert [view.names[who] for who in view.on_stage] == [billed]
    assert play_out(campaign, RandomHero(1)).ending


@pytest.mark.parametrize("game", ["fistful", "cards"])
def test_a_hero_who_shares_a_name_with_the_cast_is_always_told_apart(game):
    adventure = written(game)
    name = next(name for scene in adventure.scenes for name in scene.present)
    campaign = start_solo(game, [hero_called(name, game)], adventure=adventure, seed=1)
    for _ in moves(campaign, RandomHero(1)):
        assert list(campaign.view().names.values()).count(name) == 1


def test_a_tale_that_was_saved_with_its_stage_full_of_namesakes_goes_on():
    adventure = load_adventure(TYPED / "foe-named-as-hero.json")
    campaign = start_solo("cards", [hero_called("Bob", "cards")], adventure=adventure, seed=1)
    campaign.submit(OpenScene(title="Here"))
    for number in range(2, 14):
        foe = adventure.cast[0].model_copy(update={"name": f"Bob {number}"})
        campaign.submit(BringIn(member=foe))
    assert run_on(campaign).step is Step.CHOOSING


@pytest.mark.parametrize("changes", [[], [(', "specialities": {"clubs": ["a"]}', "")]])
def test_f32_a_villain_needs_no_more_than_a_name(retyped, changes):
    setting = load_setting(retyped("villain-too-few.json", *changes))
    campaign = start_solo("fistful", adventure=1, setting=setting, seed=1)
    assert play_out(campaign, RandomHero(1)).ending
    assert any(entry.text.startswith("Enter Vex, with") for _, entry in campaign.journal.read())


def test_a_skill_is_known_in_any_letter_case(retyped):
    (al,) = load_setting(TYPED / "skill-case.json").characters
    assert al.skills == {"Fighting": 3, "Shooting": 3}
    with pytest.raises(StorageError, match="no skill called FIGHTING"):
        load_setting(retyped("skill-case.json", ("shooting", "fighting")))


def test_an_adventure_calls_for_a_skill_in_any_letter_case(retyped):
    changes = ("Fighting", "computer"), ("Nope", "FIGHTING")
    adventure = load_adventure(retyped("draw-otherwise-unknown.json", *changes))
    setting = load_setting(TYPED / "skill-case.json")
    campaign = start_solo("draw", adventure=adventure, setting=setting, seed=1)
    assert run_on(campaign).choices[0].terms.startswith("Fighting")
    assert play_out(campaign, RandomHero(1)).ending


def test_a_no_break_space_from_a_web_page_is_a_space(retyped):
    setting = load_setting(retyped("skill-case.json", ("Research", "First aid")))
    path = retyped("draw-otherwise-unknown.json", ("Fighting", "First\xa0aid"))
    assert load_adventure(path).misfit(setting) is None


def test_the_cast_and_the_scenes_are_known_in_any_letter_case(retyped):
    changes = ('["Bob"]', '["BOB"]'), ('"ending": "lost"', '"next": "here"')
    (approach,) = load_adventure(retyped("foe-named-as-hero.json", *changes)).scenes[0].approaches
    assert (approach.challenge.against, approach.failure.next) == (("Bob",), "Here")
    setting = load_setting(
        retyped("villain-too-few.json", ('"villain": "Vex"', '"villain": "vex"'))
    )
    assert setting.tables.plots[0].villain == "Vex"


@pytest.mark.parametrize(
    ("typed", "meant"), [("true", "on"), ("false", "off"), ('"Yes"', "on"), ('"no"', "off")]
)
def test_a_switch_may_be_true_or_false(retyped, typed, meant):
    setting = load_setting(retyped("rule-true.json", ("true", typed)))
    assert setting.house_rules == {"long_shot": meant}


def test_true_is_no_answer_to_a_choice_of_two_ways(retyped):
    with pytest.raises(StorageError, match="board: true is not one of the choices"):
        load_setting(retyped("rule-true.json", ("long_shot", "board")))
