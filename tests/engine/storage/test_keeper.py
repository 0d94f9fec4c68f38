import errno
import json
import os
import shutil
import threading
from pathlib import Path

import pytest

from engine import StorageError, load, save
from engine.storage import disk, document, library, limits
from engine.storage import keeper as keeping
from engine.storage.backups import backups
from engine.storage.errors import Damaged, InUse
from engine.storage.keeper import Keeper
from engine.storage.mishaps import log_file
from engine.storage.places import recovery_of
from engine.story.scenes import Scene
from tests.campaigns import act, essence, played, png, prepare


@pytest.fixture
def keeper(path):
    with Keeper.open(path) as keeper:
        yield keeper


def play(keeper, actions=1):
    for _ in range(actions):
        act(keeper.campaign)
        keeper.keep()


def is_saved(keeper):
    return keeper.trouble is None and essence(load(keeper.path)) == essence(keeper.campaign)


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_an_action_is_kept_without_rewriting_the_full_file(keeper, path):
    before = path.read_bytes()
    play(keeper, 5)
    assert is_saved(keeper)
    assert path.read_bytes() == before


def test_once_closed_the_file_is_complete_by_itself(keeper, path, tmp_path_factory):
    prepare(keeper.campaign, "Map", picture=png())
    play(keeper, 3)
    keeper.close()
    assert list(path.parent.iterdir()) == [path]
    sent = shutil.copy(path, tmp_path_factory.mktemp("elsewhere"))
    assert essence(load(sent)) == essence(keeper.campaign)


def test_looking_at_a_campaign_writes_nothing_beside_it(path):
    before = path.stat().st_mtime_ns
    with Keeper.open(path) as keeper:
        keeper.keep()
        assert list(path.parent.iterdir()) == [path]
    assert path.stat().st_mtime_ns == before


def test_undo_notes_and_a_new_name_are_kept(keeper):
    play(keeper)
    for change in (
        lambda c: c.undo(say_so=True),
        lambda c: c.note("Remember the mule."),
        lambda c: setattr(c, "name", "Dustier"),
    ):
        change(keeper.campaign)
        keeper.keep()
        assert is_saved(keeper)


def test_play_goes_on_and_is_kept_while_the_full_file_is_rewritten(keeper, path, monkeypatch):
    monkeypatch.setattr(keeping, "REWRITE_ENTRIES", 2)
    whole, carry_on = document.Scribe.whole, threading.Event()
    monkeypatch.setattr(document.Scribe, "whole", lambda *a: carry_on.wait(20) and whole(*a))
    before = path.read_bytes()
    play(keeper, 8)
    assert is_saved(keeper)
    assert path.read_bytes() == before
    carry_on.set()
    keeper.settle()
    assert path.read_bytes() != before
    assert is_saved(keeper)


def test_a_picture_is_kept_at_once_but_not_written_with_every_action(keeper, path):
    prepare(keeper.campaign, "Map", picture=png(padding=100_000))
    keeper.keep()
    assert is_saved(keeper)
    keeper.settle()
    play(keeper)
    assert recovery_of(path).stat().st_size < 20_000
    assert is_saved(keeper)


def test_a_line_in_the_table_of_parts_is_enough_to_keep_a_new_part(path, monkeypatch):
    monkeypatch.setitem(document.PARTS, "teaser", lambda rules: Scene)
    monkeypatch.setattr("engine.campaign.Campaign.teaser", None, raising=False)
    with Keeper.open(path) as keeper:
        for teaser in (Scene(title="Next week"), None, Scene(title="The week after")):
            keeper.campaign.teaser = teaser
            keeper.keep()
            assert load(path).teaser == teaser
    assert load(path).teaser.title == "The week after"


def test_a_campaign_opens_in_one_window_at_a_time(keeper, path):
    with pytest.raises(InUse, match="already open"):
        Keeper.open(path.parent / ".." / path.parent.name / path.name)
    with pytest.raises(InUse):
        save(played(actions=0), path)
    keeper.close()
    Keeper.open(path).close()


def test_a_file_that_does_not_open_is_left_as_it_was_and_its_backup_is_there(keeper, path):
    play(keeper, 2)
    keeper.close()
    path.write_bytes(wreck := path.read_bytes()[:900])
    for _ in range(2):  # The first try must not leave it locked.
        with pytest.raises(Damaged, match="cut short"):
            Keeper.open(path)
    assert path.read_bytes() == wreck
    assert essence(load(backups(path)[0].path)) == essence(keeper.campaign)


@pytest.mark.parametrize("content", [b"\0" * 50, b'{"format": 1, "follows": ["another"]}'])
def test_an_unusable_recovery_file_is_set_aside_and_announced(campaign, path, content):
    recovery_of(path).write_bytes(content)
    with Keeper.open(path) as keeper:
        assert "could not be recovered" in keeper.notice
        assert essence(keeper.campaign) == essence(campaign)
    assert path.with_name("Dust.json.recovery.unused").read_bytes() == content


def test_a_full_disk_gives_a_warning_that_lasts_until_saving_works(keeper, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        for _ in range(3):
            play(keeper)
            assert "no space left" in keeper.trouble
    keeper.keep()
    assert is_saved(keeper)


def test_a_rewrite_that_fails_on_the_other_thread_is_a_warning_too(keeper, monkeypatch):
    monkeypatch.setattr(keeping, "REWRITE_ENTRIES", 1)
    with monkeypatch.context() as full:
        full.setattr(document.Scribe, "whole", no_space)
        play(keeper, 3)
        keeper.settle()
        play(keeper)
        assert "no space left" in keeper.trouble
        assert essence(load(keeper.path)) == essence(keeper.campaign)
        keeper.settle()
    keeper.keep()
    keeper.settle()
    assert is_saved(keeper)


def test_a_read_only_file_is_not_replaced(keeper, path):
    before = path.read_bytes()
    path.chmod(0o444)
    play(keeper)
    assert "read-only" in keeper.trouble
    keeper.close()
    assert path.read_bytes() == before
    assert keeper.path.parent == library.folder()
    assert is_saved(keeper)


def test_a_vanished_stick_warns_and_saving_resumes_when_it_is_back(keeper, path):
    away = path.parent.rename(f"{path.parent}-away")
    play(keeper, 2)
    assert "folder is not there" in keeper.trouble
    assert not path.parent.exists()
    away.rename(path.parent)
    keeper.keep()
    assert is_saved(keeper)


def test_a_deleted_file_is_written_again(keeper, path):
    path.unlink()
    play(keeper)
    assert is_saved(keeper)


def test_saving_elsewhere_ends_the_trouble_and_carries_on_there(keeper, path, tmp_path_factory):
    shutil.rmtree(path.parent)
    play(keeper)
    with pytest.raises(StorageError, match="cannot be saved"):
        keeper.move_to(path.parent / "nor here.json")
    assert keeper.path == path
    assert keeper.trouble
    keeper.move_to(other := tmp_path_factory.mktemp("other") / "Safe.json")
    play(keeper)
    assert keeper.path == other
    assert is_saved(keeper)
    with pytest.raises(InUse):
        Keeper.open(other)


def test_moving_leaves_the_old_file_complete_and_free(keeper, path):
    play(keeper, 2)
    keeper.move_to(path.with_name("New.json"))
    assert not recovery_of(path).exists()
    with Keeper.open(path) as old:
        assert essence(old.campaign) == essence(keeper.campaign)


def test_a_file_changed_on_disk_is_not_overwritten_and_neither_version_is_lost(keeper, path, edit):
    edit(lambda document: document["cover"].update(name="Theirs"))
    theirs = path.read_bytes()
    play(keeper)
    assert "something else has changed" in keeper.trouble
    keeper.close()
    assert path.read_bytes() == theirs
    assert keeper.path == library.folder() / "Dust (rescued).json"
    assert library.shelf()[0].name.endswith("(rescued)")
    assert is_saved(keeper)


def test_a_change_on_disk_in_the_middle_of_a_rewrite_is_noticed(keeper, path, monkeypatch):
    def whole(*_):
        yield b"{"
        path.write_bytes(b"theirs")

    monkeypatch.setattr(document.Scribe, "whole", whole)
    prepare(keeper.campaign, "Map", picture=png())
    keeper.keep()
    keeper.settle()
    assert "something else has changed" in keeper.trouble
    assert path.read_bytes() == b"theirs"


def test_choosing_to_overwrite_a_changed_file_backs_it_up_first(keeper, path, edit):
    edit(lambda document: document["cover"].update(name="Theirs"))
    keeper.move_to(path)
    play(keeper)
    assert is_saved(keeper)
    assert "Theirs" in [backup.name for backup in backups(path)]


def test_a_file_that_was_only_touched_is_no_trouble(keeper, path):
    os.utime(path, (1, 1))
    play(keeper)
    assert is_saved(keeper)


def test_a_library_that_cannot_be_made_does_not_stop_a_new_campaign(campaign, home):
    home.write_text("in the way")
    with Keeper.create(campaign) as keeper:
        assert "not being saved" in keeper.trouble
    assert keeper.trouble


def test_an_unexpected_error_is_logged_and_leaves_the_file_as_it_was(keeper, path, monkeypatch):
    before = essence(load(path))
    monkeypatch.setattr(disk, "write", lambda *_: 1 / 0)
    play(keeper)
    assert "unexpected error" in keeper.trouble
    assert "ZeroDivisionError" in log_file().read_text("utf-8")
    assert essence(load(path)) == before


def test_a_warning_comes_before_the_file_outgrows_what_can_be_opened(keeper, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", len(keeper.campaign.journal) + 1)
    keeper.keep()
    assert "nearly full" in keeper.trouble


@pytest.mark.skipif(os.name == "nt", reason="Links need special rights on Windows.")
def test_links_left_beside_a_campaign_lead_nowhere(path, tmp_path_factory):
    target = tmp_path_factory.mktemp("private") / "diary.txt"
    target.write_text(secret := json.dumps({"format": 99}))
    for name in ("Dust.json.part", "Dust.json.recovery", "Dust.json.recovery.part"):
        path.with_name(name).symlink_to(target)
    with Keeper.open(path) as keeper:
        play(keeper)
    assert is_saved(keeper)
    assert target.read_text() == secret


@pytest.mark.parametrize("held", ["Dust.json", "Dust.json.recovery"])
def test_a_reader_that_holds_a_file_for_a_moment_causes_no_trouble(keeper, path, held, monkeypatch):
    """As on Windows, the file cannot be replaced or removed until the reader has had 0.3 s."""
    waited = []

    def guard(name):
        real = getattr(Path, name)

        def guarded(*paths, **options):
            if paths[-1].name == held and sum(waited) < 0.3:
                raise PermissionError(errno.EACCES, "It is being used by another process")
            return real(*paths, **options)

        monkeypatch.setattr(Path, name, guarded)

    monkeypatch.setattr(disk.time, "sleep", waited.append)
    guard("replace")
    guard("unlink")
    play(keeper)
    assert is_saved(keeper)
    waited.clear()
    keeper.close()
    assert is_saved(keeper)
    assert (list(path.parent.iterdir()), library.shelf()) == ([path], [])
