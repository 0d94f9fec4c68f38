"""Whatever the first release stored opens whole, and is told as that release told it."""

import hashlib
import json
import os
import shutil
import sys
from base64 import b64decode

import pytest
from pydantic_core import to_jsonable_python

from engine import load, save
from tests.fixtures import FOLDER, folder_of
from tests.promises import unreleased

RELEASED = FOLDER / "released"
CAMPAIGNS = sorted((RELEASED / "home/campaigns").glob("*.json"))
GAMES = ["fistful", "draw", "cards"]

each_campaign = pytest.mark.parametrize("name", [path.stem for path in CAMPAIGNS])


@pytest.fixture(autouse=True)
def library(home):
    """The user's folder as that release left it."""
    return shutil.copytree(RELEASED / "home", home) / "campaigns"


def read(path):
    return json.loads(path.read_bytes())


def said(name):
    return read(RELEASED / "said" / f"{name}.json")


def stored(path):
    """A campaign file of format 1, with what its recovery file adds."""
    file, recovery = read(path), path.with_suffix(".json.recovery")
    if not recovery.exists():
        return file
    later = read(recovery)
    journal = file["journal"][: later["from"]] + later["journal"]
    return file | later | {"journal": journal, "pictures": file["pictures"] | later["pictures"]}


def lost(old, new, place=""):
    """The places in old JSON whose values the new does not hold. It may hold more."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [gone for key in old for gone in lost(old[key], new.get(key), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return lost(dict(enumerate(old)), dict(enumerate(new)), place)
    return [] if old == new else [place]


def assert_whole(campaign, file):
    held = {
        "state": json.loads(campaign.snapshot),
        "journal": list(campaign.journal.entries),
        "setting": campaign.setting,
        "adventure": campaign.adventure,
    }
    phase = campaign.view().phase
    for task, now in (
        (phase, held["state"]["phase"]),
        (getattr(phase, "last", None), held["state"]["phase"].get("last")),
    ):
        if hasattr(task, "insured"):  # Format 2 lists who has insured.
            now["insured"] = task.insured
    assert not lost({part: file.get(part) for part in held}, to_jsonable_python(held))
    assert campaign.name == file["cover"]["name"]
    assert dict(campaign.pictures) == {key: b64decode(p) for key, p in file["pictures"].items()}


@pytest.mark.parametrize(
    "path", [*CAMPAIGNS, *sorted(folder_of(1).glob("*.json"))], ids=lambda path: path.stem
)
def test_a_campaign_opens_whole_and_stays_so_when_saved(path, tmp_path):
    assert_whole(campaign := load(path), stored(path))
    save(campaign, tmp_path / "again.json")
    assert_whole(load(tmp_path / "again.json"), stored(path))


@each_campaign
@pytest.mark.parametrize(("suffix", "flags"), [(".md", []), (".gm.md", ["--gm"])])
def test_the_recap_is_as_it_was(name, suffix, flags, library, tmp_path):
    expected = (RELEASED / "said" / f"{name}{suffix}").read_text(encoding="utf-8")
    save(load(library / f"{name}.json"), tmp_path / "again.json")
    for file in (library / f"{name}.json", tmp_path / "again.json"):
        assert unreleased.main(["export", str(file), str(tmp_path / "recap.md"), *flags]) == 0
        assert (tmp_path / "recap.md").read_text(encoding="utf-8") == expected


@each_campaign
def test_last_time_is_as_it_was(name, library):
    assert unreleased.last_time_lines(load(library / f"{name}.json")) == said(name)["last time"]


@pytest.mark.parametrize("name", [f"{game}-prepared" for game in GAMES])
def test_what_was_played_is_still_marked(name, library):
    assert unreleased.marks(load(library / f"{name}.json")) == said(name)["marks"]


@pytest.mark.parametrize("game", GAMES)
def test_a_solo_tale_plays_on_to_its_end(game, library):
    campaign = load(library / f"{game}-solo.json")
    assert campaign.view().in_challenge
    unreleased.play_to_the_end(campaign)
    assert campaign.view().story.tale.ending


def test_the_library_lists_every_campaign():
    assert sorted(path.name for path in unreleased.library_files()) == [p.name for p in CAMPAIGNS]


def test_a_recovery_file_is_taken_up_at_the_table(library):
    path = library / "interrupted.json"
    file = stored(path)
    assert len(file["journal"]) > len(read(path)["journal"])
    with unreleased.Autosaver.open(path) as autosaver:
        assert (autosaver.notice, autosaver.trouble) == (None, None)
    assert_whole(load(path), file)


def test_a_backup_is_found_and_opens_whole(library, home):
    """Its folder is named after the campaign's whole path, so it cannot be frozen in place."""
    path = (library / "interrupted.json").resolve()
    name = str(path).casefold() if sys.platform == "darwin" else os.path.normcase(path)
    label = f"interrupted {hashlib.sha256(os.fsencode(name)).hexdigest()[:12]}"
    shutil.copytree(RELEASED / "backups", home / "backups" / label)
    (backup,) = unreleased.backups(path)
    assert_whole(load(backup.path), read(path))


def test_a_setting_is_offered_whole(home):
    path = home / "settings/Our own.json"
    assert not lost(read(path), to_jsonable_python(unreleased.own_settings("cards")[path]))


def test_an_adventure_is_offered_whole(home):
    file = read(path := home / "adventures/Our own.json")
    assert list(file.pop("pictures")) == [file["scenes"][0]["picture"]]
    assert not lost(file, to_jsonable_python(unreleased.adventures_for("fistful")[path]))


def test_the_solo_record_is_whole(home):
    assert not lost(read(home / "record.json"), to_jsonable_python(unreleased.load_record()))


def test_the_preferences_are_kept():
    chosen = {"four_colour": True, "large_indices": True, "text_size": 1.3, "high_contrast": True}
    chosen |= {"pace": 0.5, "sound": False, "open_hands": True, "coach": True}
    now = unreleased.Preferences().now
    assert {name: getattr(now, name) for name in chosen} == chosen
