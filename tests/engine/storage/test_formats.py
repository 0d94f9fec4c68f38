import json
from typing import Annotated, Literal

import pytest
from pydantic import Field, create_model

from engine import Campaign, games, load, save
from engine.content.errors import Damaged, TooNew
from engine.storage.autosave import Autosaver
from engine.storage.migrations import FORMAT, migrate
from tests.campaigns import act, essence
from tests.fixtures import FOLDER, folder_of, shapes
from tests.fixtures.phases import phases_of

FROZEN = sorted(FOLDER.glob("format-*/*.json"))


@pytest.mark.slow
@pytest.mark.parametrize("frozen", FROZEN, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_frozen_campaign_loads_and_plays_on(frozen, tmp_path):
    campaign = load(frozen)
    assert "It begins well." in [entry.text for _, entry in campaign.journal.read()]
    assert len(campaign.pictures) == 1
    act(campaign, 15)
    save(campaign, tmp_path / "again.json")
    assert essence(load(tmp_path / "again.json")) == essence(campaign)


@pytest.mark.parametrize("game", games.GAMES)
def test_every_phase_is_frozen(game):
    wanted = {f"{game}-{phase}" for phase in phases_of(games.ruleset(game))}
    frozen = {path.stem for path in folder_of(FORMAT).glob("*.json")}
    assert len(wanted) > 1
    assert wanted <= frozen, "Run `python -m tests.fixtures`."


def test_the_models_accept_all_that_this_format_has_accepted():
    frozen = json.loads((folder_of(FORMAT) / "shape.txt").read_bytes())
    broken = list(shapes.breaks(frozen, shapes.current()))
    assert not broken, "Add a step to migrations.STEPS, then run `python -m tests.fixtures`."


@pytest.mark.parametrize(
    ("fields", "compatible"),
    [
        ({"a": (Literal["x", "y"], ...), "n": (int, 0), "new": (int, 0)}, True),
        ({"a": (str | None, None), "n": (int, 0)}, True),
        ({"a": (Literal["x", "y"], ...), "n": (int, 0), "new": (int, ...)}, False),
        ({"a": (Literal["x"], ...), "n": (int, 0)}, False),
        ({"a": (Literal["x", "y"], ...), "m": (int, 0)}, False),
        ({"a": (Literal["x", "y"], ...), "n": (Annotated[int, Field(le=9)], 0)}, False),
    ],
)
def test_the_comparison_tells_a_compatible_change_from_a_breaking_one(fields, compatible):
    old = shapes.shape(create_model("Old", a=(Literal["x", "y"], ...), n=(int, 0)), "")
    new = shapes.shape(create_model("New", **fields), "")
    assert (not list(shapes.breaks(old, new))) == compatible


def test_migrations_run_in_order_from_the_format_of_the_file(path):
    steps = [lambda d: d | {"seen": d["seen"] + "a"}, lambda d: d | {"seen": d["seen"] + "b"}]
    migrated = [migrate({"format": n, "seen": ""}, path, steps) for n in (1, 2, 3)]
    assert migrated == [{"format": 3, "seen": seen} for seen in ("ab", "b", "")]
    with pytest.raises(Damaged, match="not a whole campaign of format 1"):
        migrate({"format": 1}, path, steps)


def test_a_newer_format_is_refused_by_name_and_left_alone(path, edit):
    edit(lambda document: document.update(format=FORMAT + 1, state="something new"))
    before = path.read_bytes()
    with pytest.raises(TooNew, match=f"format {FORMAT + 1}, from a newer Jokers In"):
        Autosaver.open(path)
    assert path.read_bytes() == before


def test_the_format_is_the_first_key(path):
    assert next(iter(json.loads(path.read_bytes()).items())) == ("format", FORMAT)


def test_the_case_of_a_campaigns_keys_does_not_matter(tmp_path):
    save(campaign := Campaign.start("draw", 2), path := tmp_path / "typed.json")
    path.write_bytes(path.read_bytes().replace(b'\n  "setting"', b'\n  "Setting"'))
    assert b'"Setting"' in path.read_bytes() and load(path).setting == campaign.setting
