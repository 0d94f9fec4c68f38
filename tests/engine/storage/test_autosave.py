import errno
import json
import os
import shutil
import threading
from pathlib import Path

import pytest

from engine import StorageError, load, save
from engine.content import limits
from engine.content.errors import Damaged, InUse
from engine.core.story import Scene
from engine.storage import autosave as keeping
from engine.storage import disk, document, listing
from engine.storage.autosave import Autosaver
from engine.storage.backups import backups
from engine.storage.error_log import log_file
from engine.storage.paths import recovery_of
from tests.campaigns import act, essence, played, png, prepare


@pytest.fixture
def autosaver(path):
    with Autosaver.open(path) as autosaver:
        yield autosaver


def play(autosaver, actions=1):
    for _ in range(actions):
        act(autosaver.campaign)
        autosaver.keep()


def is_saved(autosaver):
    return autosaver.trouble is None and essence(load(autosaver.path)) == essence(
        autosaver.campaign
    )


def no_space(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_an_action_is_kept_without_rewriting_the_full_file(autosaver, path):
    before = path.read_bytes()
    play(autosaver, 5)
    assert is_saved(autosaver)
    assert path.read_bytes() == before


def test_once_closed_the_file_is_complete_by_itself(autosaver, path, tmp_path_factory):
    prepare(autosaver.campaign, "Map", picture=png())
    play(autosaver, 3)
    autosaver.close()
    assert list(path.parent.iterdir()) == [path]
    sent = shutil.copy(path, tmp_path_factory.mktemp("elsewhere"))
    assert essence(load(sent)) == essence(autosaver.campaign)


def test_looking_at_a_campaign_writes_nothing_beside_it(path):
    before = path.stat().st_mtime_ns
    with Autosaver.open(path) as autosaver:
        autosaver.keep()
        assert list(path.parent.iterdir()) == [path]
    assert path.stat().st_mtime_ns == before


def test_undo_notes_and_a_new_name_are_kept(autosaver):
    play(autosaver)
    for change in (
        lambda c: c.undo(say_so=True),
        lambda c: c.note("Remember the mule."),
        lambda c: setattr(c, "name", "Dustier"),
    ):
        change(autosaver.campaign)
        autosaver.keep()
        assert is_saved(autosaver)


def test_play_goes_on_and_is_kept_while_the_full_file_is_rewritten(autosaver, path, monkeypatch):
    monkeypatch.setattr(keeping, "REWRITE_ENTRIES", 2)
    whole, carry_on = document.Writer.whole, threading.Event()
    monkeypatch.setattr(document.Writer, "whole", lambda *a: carry_on.wait(20) and whole(*a))
    before = path.read_bytes()
    play(autosaver, 8)
    assert is_saved(autosaver)
    assert path.read_bytes() == before
    carry_on.set()
    autosaver.settle()
    assert path.read_bytes() != before
    assert is_saved(autosaver)


def test_a_picture_is_kept_at_once_but_not_written_with_every_action(autosaver, path):
    prepare(autosaver.campaign, "Map", picture=png(padding=100_000))
    autosaver.keep()
    assert is_saved(autosaver)
    autosaver.settle()
    play(autosaver)
    assert recovery_of(path).stat().st_size < 20_000
    assert is_saved(autosaver)


def test_a_line_in_the_table_of_parts_is_enough_to_keep_a_new_part(path, monkeypatch):
    monkeypatch.setitem(document.PARTS, "teaser", lambda rules: Scene)
    monkeypatch.setattr("engine.campaign.Campaign.teaser", None, raising=False)
    with Autosaver.open(path) as autosaver:
        for teaser in (Scene(title="Next week"), None, Scene(title="The week after")):
            autosaver.campaign.teaser = teaser
            autosaver.keep()
            assert load(path).teaser == teaser
    assert load(path).teaser.title == "The week after"


def test_a_campaign_opens_in_one_window_at_a_time(autosaver, path):
    with pytest.raises(InUse, match="already open"):
        Autosaver.open(path.parent / ".." / path.parent.name / path.name)
    with pytest.raises(InUse):
        save(played(actions=0), path)
    autosaver.close()
    Autosaver.open(path).close()


def test_a_file_that_does_not_open_is_left_as_it_was_and_its_backup_is_there(autosaver, path):
    play(autosaver, 2)
    autosaver.close()
    path.write_bytes(wreck := path.read_bytes()[:900])
    for _ in range(2):  # The first try must not leave it locked.
        with pytest.raises(Damaged, match="cut short"):
            Autosaver.open(path)
    assert path.read_bytes() == wreck
    assert essence(load(backups(path)[0].path)) == essence(autosaver.campaign)


@pytest.mark.parametrize("content", [b"\0" * 50, b'{"format": 1, "follows": ["another"]}'])
def test_an_unusable_recovery_file_is_set_aside_and_announced(campaign, path, content):
    recovery_of(path).write_bytes(content)
    with Autosaver.open(path) as autosaver:
        assert "could not be recovered" in autosaver.notice
        assert essence(autosaver.campaign) == essence(campaign)
    assert path.with_name("Dust.json.recovery.unused").read_bytes() == content


def test_a_full_disk_gives_a_warning_that_lasts_until_saving_works(autosaver, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", no_space)
        for _ in range(3):
            play(autosaver)
            assert "no space left" in autosaver.trouble
    autosaver.keep()
    assert is_saved(autosaver)


def test_a_rewrite_that_fails_on_the_other_thread_is_a_warning_too(autosaver, monkeypatch):
    monkeypatch.setattr(keeping, "REWRITE_ENTRIES", 1)
    with monkeypatch.context() as full:
        full.setattr(document.Writer, "whole", no_space)
        play(autosaver, 3)
        autosaver.settle()
        play(autosaver)
        assert "no space left" in autosaver.trouble
        assert essence(load(autosaver.path)) == essence(autosaver.campaign)
        autosaver.settle()
    autosaver.keep()
    autosaver.settle()
    assert is_saved(autosaver)


def test_a_read_only_file_is_not_replaced(autosaver, path):
    before = path.read_bytes()
    path.chmod(0o444)
    play(autosaver)
    assert "read-only" in autosaver.trouble
    autosaver.close()
    assert path.read_bytes() == before
    assert autosaver.path.parent == listing.folder()
    assert is_saved(autosaver)


def test_a_vanished_stick_warns_and_saving_resumes_when_it_is_back(autosaver, path):
    away = path.parent.rename(f"{path.parent}-away")
    play(autosaver, 2)
    assert "folder is not there" in autosaver.trouble
    assert not path.parent.exists()
    away.rename(path.parent)
    autosaver.keep()
    assert is_saved(autosaver)


def test_a_deleted_file_is_written_again(autosaver, path):
    path.unlink()
    play(autosaver)
    assert is_saved(autosaver)


def test_saving_elsewhere_ends_the_trouble_and_carries_on_there(autosaver, path, tmp_path_factory):
    shutil.rmtree(path.parent)
    play(autosaver)
    with pytest.raises(StorageError, match="cannot be saved"):
        autosaver.move_to(path.parent / "nor here.json")
    assert autosaver.path == path
    assert autosaver.trouble
    autosaver.move_to(other := tmp_path_factory.mktemp("other") / "Safe.json")
    play(autosaver)
    assert autosaver.path == other
    assert is_saved(autosaver)
    with pytest.raises(InUse):
        Autosaver.open(other)


def test_moving_leaves_the_old_file_complete_and_free(autosaver, path):
    play(autosaver, 2)
    autosaver.move_to(path.with_name("New.json"))
    assert not recovery_of(path).exists()
    with Autosaver.open(path) as old:
        assert essence(old.campaign) == essence(autosaver.campaign)


def test_a_file_changed_on_disk_is_not_overwritten_and_neither_version_is_lost(
    autosaver, path, edit
):
    edit(lambda document: document["cover"].update(name="Theirs"))
    theirs = path.read_bytes()
    play(autosaver)
    assert "something else has changed" in autosaver.trouble
    autosaver.close()
    assert path.read_bytes() == theirs
    assert autosaver.path == listing.folder() / "Dust (rescued).json"
    assert listing.shelf()[0].name.endswith("(rescued)")
    assert is_saved(autosaver)


def test_a_change_on_disk_in_the_middle_of_a_rewrite_is_noticed(autosaver, path, monkeypatch):
    def whole(*_):
        yield b"{"
        path.write_bytes(b"theirs")

    monkeypatch.setattr(document.Writer, "whole", whole)
    prepare(autosaver.campaign, "Map", picture=png())
    autosaver.keep()
    autosaver.settle()
    assert "something else has changed" in autosaver.trouble
    assert path.read_bytes() == b"theirs"


def test_choosing_to_overwrite_a_changed_file_backs_it_up_first(autosaver, path, edit):
    edit(lambda document: document["cover"].update(name="Theirs"))
    autosaver.move_to(path)
    play(autosaver)
    assert is_saved(autosaver)
    assert "Theirs" in [backup.name for backup in backups(path)]


def test_a_file_that_was_only_touched_is_no_trouble(autosaver, path):
    os.utime(path, (1, 1))
    play(autosaver)
    assert is_saved(autosaver)


def test_a_library_that_cannot_be_made_does_not_stop_a_new_campaign(campaign, home):
    home.write_text("in the way")
    with Autosaver.create(campaign) as autosaver:
        assert "not being saved" in autosaver.trouble
    assert autosaver.trouble


def test_an_unexpected_error_is_logged_and_leaves_the_file_as_it_was(autosaver, path, monkeypatch):
    before = essence(load(path))
    monkeypatch.setattr(disk, "write", lambda *_: 1 / 0)
    play(autosaver)
    assert "unexpected error" in autosaver.trouble
    assert "ZeroDivisionError" in log_file().read_text("utf-8")
    assert essence(load(path)) == before


def test_a_warning_comes_before_the_file_outgrows_what_can_be_opened(autosaver, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", len(autosaver.campaign.journal) + 1)
    autosaver.keep()
    assert "nearly full" in autosaver.trouble


@pytest.mark.skipif(os.name == "nt", reason="Links need special rights on Windows.")
def test_links_left_beside_a_campaign_lead_nowhere(path, tmp_path_factory):
    target = tmp_path_factory.mktemp("private") / "diary.txt"
    target.write_text(secret := json.dumps({"format": 99}))
    for name in ("Dust.json.part", "Dust.json.recovery", "Dust.json.recovery.part"):
        path.with_name(name).symlink_to(target)
    with Autosaver.open(path) as autosaver:
        play(autosaver)
    assert is_saved(autosaver)
    assert target.read_text() == secret


@pytest.mark.parametrize("held", ["Dust.json", "Dust.json.recovery"])
def test_a_reader_that_holds_a_file_for_a_moment_causes_no_trouble(
    autosaver, path, held, monkeypatch
):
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
    play(autosaver)
    assert is_saved(autosaver)
    waited.clear()
    autosaver.close()
    assert is_saved(autosaver)
    assert (list(path.parent.iterdir()), listing.shelf()) == ([path], [])
