"""After a crash, whatever has become of the file, no play and no preparation is lost."""

import json
import os
import shutil
import time
from contextlib import contextmanager

import pytest

from engine import load, save
from engine.storage import autosave as keeping
from engine.storage import library, listing
from engine.storage.autosave import Autosaver
from engine.storage.backups import KEPT, backups
from engine.storage.paths import backups_of, recovery_of
from tests.campaigns import act, essence, played, prepare


@contextmanager
def killed(path):
    """An open campaign, whose files and backups are left as they were before it closed."""
    with Autosaver.open(path) as autosaver:
        yield autosaver
        autosaver.keep()
        autosaver.settle()
        kept = [backup.path for backup in backups(path)]
        left = {file: file.read_bytes() for file in (path, recovery_of(path), *kept)}
    shutil.rmtree(backups_of(path))
    backups_of(path).mkdir()
    for file, data in left.items():
        file.write_bytes(data)


def titles(campaign):
    return [scene.title for scene in campaign.adventure.scenes]


def rescued():
    return [load(each.path) for each in listing.shelf() if each.name.endswith("(rescued)")]


def prepare_elsewhere(path, *scenes):
    copy = load(shutil.copy(path, path.with_name("Copy.json")))
    prepare(copy, *scenes)
    save(copy, path.with_name("Copy.json"))
    shutil.copy(path.with_name("Copy.json"), path)


def test_preparation_that_is_only_in_the_recovery_file_comes_back(path):
    with killed(path) as autosaver:
        prepare(autosaver.campaign, "Here")
    with Autosaver.open(path) as autosaver:
        assert (titles(autosaver.campaign), autosaver.notice) == (["Here"], None)


def test_scenes_added_to_a_copy_are_not_replaced_by_an_old_recovery_file(path):
    with killed(path) as autosaver:
        prepare(autosaver.campaign, "Here")
    prepare_elsewhere(path, "There", "And there")
    with Autosaver.open(path) as autosaver:
        assert titles(autosaver.campaign) == ["There", "And there"]
        assert "(rescued)" in autosaver.notice
    assert [titles(campaign) for campaign in rescued()] == [["Here"]]


def test_play_here_and_preparation_elsewhere_are_both_kept(path):
    with killed(path) as crashed:
        act(crashed.campaign, 3)
    prepare_elsewhere(path, "There")
    with Autosaver.open(path) as autosaver:
        assert essence(autosaver.campaign) == essence(crashed.campaign)
        assert (titles(autosaver.campaign), autosaver.notice) == (["There"], None)


def test_play_that_diverged_becomes_one_rescued_campaign(path):
    other = load(path)
    other.note("Played on the other laptop.")
    save(other, copy := path.with_name("Copy.json"))
    with killed(path) as crashed:
        act(crashed.campaign, 5)
    copy.replace(path)
    for _ in range(2):
        with Autosaver.open(path) as autosaver:
            assert essence(autosaver.campaign) == essence(other)
    assert [essence(campaign)[1:] for campaign in rescued()] == [essence(crashed.campaign)[1:]]
    assert list(path.parent.iterdir()) == [path]


def test_play_that_the_file_has_gone_on_from_is_not_rescued(path):
    with killed(path) as crashed:
        act(crashed.campaign, 2)
    act(crashed.campaign, 2)
    save(crashed.campaign, copy := path.with_name("Copy.json"))
    copy.replace(path)
    with Autosaver.open(path) as autosaver:
        assert (autosaver.notice, rescued()) == (None, [])


def test_a_recovery_file_set_aside_by_an_earlier_version_is_rescued(path):
    with killed(path) as crashed:
        act(crashed.campaign, 5)
    recovery_of(path).rename(f"{recovery_of(path)}.unused")
    Autosaver.open(path).close()
    assert [essence(campaign)[1:] for campaign in rescued()] == [essence(crashed.campaign)[1:]]


def test_a_recovery_file_of_an_earlier_version_opens_whole(path):
    with killed(path) as crashed:
        act(crashed.campaign, 3)
        crashed.keep()
        prepare(crashed.campaign, "Here")
    recovery = json.loads(recovery_of(path).read_bytes())
    del recovery["replaces"]
    recovery_of(path).write_text(json.dumps(recovery))
    assert (essence(load(path)), titles(load(path))) == (essence(crashed.campaign), ["Here"])


@pytest.mark.parametrize("rewrite_after", [10, 1000])
@pytest.mark.parametrize("ruin", [lambda path: path.write_text("{"), os.unlink])
def test_restoring_after_a_crash_reaches_the_last_action(rewrite_after, ruin, monkeypatch):
    monkeypatch.setattr(keeping, "REWRITE_ENTRIES", rewrite_after)
    with killed(path := library.shelve(played(actions=0))) as crashed:
        for _ in range(15):
            act(crashed.campaign)
            crashed.keep()
    ruin(path)
    restored = load(library.restore(backups(path)[0].path))
    assert essence(restored)[1:] == essence(crashed.campaign)[1:]


def test_restoring_a_campaign_that_opens_goes_back_to_the_backup(path):
    before = essence(load(path))
    with killed(path) as crashed:
        act(crashed.campaign, 3)
    assert essence(load(library.restore(backups(path)[0].path, [path])))[1:] == before[1:]


def test_backups_dated_later_than_now_are_thinned_like_any_others(path):
    backups_of(path).mkdir(parents=True)
    for day in range(KEPT):
        file = backups_of(path) / f"2099-01-1{day} 120000 18f3a{day}.json"
        file.write_text(f"day {day}")
        os.utime(file, (later := time.time() + (400 + day) * 86_400, later))
    for _ in range(5):
        with Autosaver.open(path) as autosaver:
            act(autosaver.campaign)
    kept = [backup.path.read_bytes() for backup in backups(path)]
    assert (len(kept), kept[0], kept[-1]) == (KEPT, path.read_bytes(), b"day 0")
    assert sum(data.startswith(b"day") for data in kept) >= 7
