import json

import pytest

from engine import StorageError, games
from engine.resources import ASSETS
from engine.storage import settings
from engine.storage.settings import default_setting, load_setting, settings_for


@pytest.fixture
def typed(tmp_path):
    """Write the Old West with some changes, as its author might."""

    def typed(**changes):
        data = json.loads((ASSETS / "settings" / "old-west.json").read_bytes()) | changes
        (tmp_path / "mine.json").write_text(json.dumps(data))
        return tmp_path / "mine.json"

    return typed


def names():
    return [setting.name for setting in settings_for("fistful")]


@pytest.mark.parametrize("game", games.GAMES)
def test_the_default_comes_first_and_survives_saving(game):
    assert settings_for(game)[0] == default_setting(game)
    assert load_setting(settings.save_setting(default_setting(game))) == default_setting(game)


def test_a_setting_may_be_typed_loosely(typed):
    suits = {"♠": "Prowess", "Club": " Skill", "HEARTS": "Social", "diamonds ": "Smarts"}
    path = typed(game=" A Fistful of Aces", deck="Standard", suits=suits)
    assert load_setting(path) == default_setting("fistful")


def test_an_imported_setting_is_offered_once_after_those_that_ship(typed):
    shipped = names()
    for _ in range(2):
        settings.import_setting(typed(name="../Mine"))
    assert names() == [*shipped, "../Mine"]
    assert [path.name for path in settings.folder().iterdir()] == ["Mine.json"]


def test_a_broken_setting_hides_no_other(typed):
    settings.import_setting(typed(name="Mine"))
    (settings.folder() / "Broken.json").write_text('{"game": "fistful",}')
    assert names()[-1] == "Mine"
    own = settings.own_settings("fistful").values()
    (complaint,) = (str(found) for found in own if isinstance(found, StorageError))
    assert complaint.startswith("Broken.json is not valid JSON at line 1")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"game": "fistfull"}, "Did you mean “fistful”?"),
        ({"look": {"felt": "green"}}, "look > felt: “green” is not a colour"),
        (
            {"game": "cards", "deck": "tarot", "characters": [], "cast": [], "tables": None},
            "CARDS has no rules for the tarot deck",
        ),
        ({"cast": [{"kind": "extra", "name": "Al"}] * 2, "tables": None}, "has the same name"),
        ({"state": {}}, "is a campaign, not a setting"),
        (
            {"characters": [{"name": "Al", "specialities": {"clubs": ["riding"]}}]},
            "characters > item 1 (“Al”): Al needs 3 specialities",
        ),
    ],
)
def test_a_setting_that_could_not_be_played_is_refused(typed, changes, cause):
    with pytest.raises(StorageError) as raised:
        settings.import_setting(typed(**changes))
    assert cause in str(raised.value)
    assert not settings.folder().exists()


def test_tables_are_judged_with_their_blanks_filled_in(typed):
    tables = default_setting("fistful").tables.model_dump(mode="json")
    tables["plots"][0]["prize"] = "the golden spike " * 3
    tables["late"][0]["omen"] = "{prize}" * 5
    with pytest.raises(StorageError, match="over 200 letters once filled in"):
        load_setting(typed(tables=tables))
