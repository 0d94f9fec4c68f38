import json
import re
from collections import Counter

import pytest

from engine import Refused, StorageError
from engine.core.cards import Suit
from engine.games import GAMES
from engine.solo.generator import generate
from engine.storage.settings import default_setting, load_setting, settings_for
from tests.engine.solo.players import RandomHero, generated_run, play_out

SETTINGS = {s.name: s for game in GAMES for s in settings_for(game)}


def settings_of(game):
    return [name for name, setting in SETTINGS.items() if setting.game == game]


@pytest.fixture(params=SETTINGS)
def setting(request):
    return SETTINGS[request.param]


def test_a_villain_goes_by_the_short_name_once_introduced_unless_renamed():
    plot = SETTINGS["Old West"].tables.plots[0]
    twice = "{Villain} lied, as {villain} will."
    assert plot.filled(twice, introduces=True) == "Colonel Thaddeus Crake lied, as Crake will."
    assert plot.model_copy(update={"villain": "Jo"}).filled(twice) == "Jo lied, as Jo will."


def test_each_adventure_is_a_playable_tale_that_says_nothing_twice(setting):
    roads = set()
    for seed in range(5):
        adventure = generate(setting, seed)
        assert (adventure.solo_faults(), adventure.misfit(setting)) == ([], None)
        assert 8 <= len(adventure.scenes) <= 18
        assert all(2 <= len(scene.approaches) <= 5 for scene in adventure.scenes)
        approaches = [approach for scene in adventure.scenes for approach in scene.approaches]
        lines = [scene.text for scene in adventure.scenes]
        lines += [branch.text for approach in approaches for branch in approach.branches]
        assert max(Counter(lines).values()) == 1
        assert not re.search("{(villain|prize|victim)}", adventure.model_dump_json(), re.I)
        roads.add(tuple(scene.title for scene in adventure.scenes))
    assert len(roads) == 5


@pytest.mark.slow
def test_a_seed_always_gives_the_same_adventure_and_it_can_be_finished(setting):
    assert generate(setting, 7) == generate(setting, 7)
    assert play_out(generated_run(setting.game, 7, setting=setting), RandomHero(7)).ending


def test_the_tables_have_enough_for_tales_to_differ(setting):
    fewest = {"plots": 3, "early": 4, "middle": 5, "late": 3, "detours": 2, "finales": 2}
    assert [part for part in fewest if len(getattr(setting.tables, part)) < fewest[part]] == []


def test_no_outcome_is_told_in_two_places_of_any_settings():
    ways = [way for s in SETTINGS.values() for place in s.tables.places for way in place.ways]
    told = Counter(text for way in ways for text in (way.success, way.failure))
    assert [text for text, count in told.items() if count > 1] == []


@pytest.mark.parametrize("setting", settings_of("fistful"), indirect=True)
def test_every_speciality_of_a_ready_made_character_has_its_moment(setting):
    called = {
        skill for place in setting.tables.places for way in place.ways for skill in way.skills
    }
    held = {name for character in setting.characters for name in character.every_speciality}
    assert held - called == set()


@pytest.mark.parametrize("setting", settings_of("draw"), indirect=True)
def test_every_weakness_has_a_temptation(setting):
    assert all(setting.temptations[suit] for suit in Suit)


def test_the_opposition_rises_to_the_villain():
    setting = default_setting("draw")
    adventure = generate(setting, 1)
    first, *_, last = (
        sum(a.challenge.difficulty for a in s.approaches if not a.needs)
        / sum(not a.needs for a in s.approaches)
        for s in adventure.scenes
    )
    assert first < last
    (plot,) = (plot for plot in setting.tables.plots if plot.name == adventure.name)
    assert adventure.scenes[-1].cast == (plot.villain,)


def test_a_dealers_own_skills_are_used_in_the_tables():
    setting = default_setting("draw").with_skills(list("ABCDEFGHI"))
    assert generate(setting, 1).scenes[0].approaches[0].challenge.skill in "ABCDEFGHI"


def test_a_setting_without_tables_says_so():
    with pytest.raises(Refused, match="no tables"):
        generate(default_setting("cards").model_copy(update={"tables": None}), 1)


@pytest.mark.parametrize(
    ("game", "change", "message"),
    [
        ("cards", {"foe": "Nobody"}, "“Nobody”, who is not in the cast"),
        ("fistful", {"foe": None}, "but no “foe”"),
        ("draw", {"text": "{vilain} waits."}, "{vilain} is none of"),
    ],
)
def test_a_mistake_in_the_tables_is_explained(game, change, message, tmp_path):
    data = default_setting(game).model_dump(mode="json")
    data["tables"]["early"][0].update(change)
    (tmp_path / "mine.json").write_text(json.dumps(data))
    with pytest.raises(StorageError, match=message):
        load_setting(tmp_path / "mine.json")
