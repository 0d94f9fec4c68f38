"""What the first release left in Windows’ AppData, shared or private to a Python of the Store’s."""

import shutil

import platformdirs
import pytest

from engine import Campaign, load
from engine.storage import disk, listing
from engine.storage.autosave import Autosaver
from engine.storage.backups import back_up, backups
from engine.storage.old_homes import bring_over

SHARED = "jokers-in"
PRIVATE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/jokers-in"


@pytest.fixture
def leave(tmp_path, monkeypatch):
    """Leave a campaign called Dust there, with a backup and a note."""
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / name)

    def leave(folder, note):
        with monkeypatch.context() as then:
            then.setenv("JOKERS_IN_HOME", str(tmp_path / folder))
            campaign = Campaign.start("fistful", 2, name="Dust", seed=1)
            campaign.note(note)
            (saver := Autosaver.create(campaign)).close()
            back_up(saver.path)
        (tmp_path / folder / "preferences.ini").write_text(note)
        return saver.path

    return leave


def last_note(path):
    return next(load(path).journal.latest()).text


def test_every_campaign_comes_over_with_its_own_backups(leave, home):
    originals = [leave(SHARED, "shared"), leave(PRIVATE, "private")]
    assert str(home) in bring_over()
    brought = [each.path for each in listing.shelf()]
    assert sorted(map(last_note, brought)) == ["private", "shared"]
    for path in brought:
        assert last_note(backups(path)[0].path) == last_note(path)
    assert (home / "preferences.ini").exists() and all(path.exists() for path in originals)


def test_the_stores_python_sees_its_files_in_both_places_and_they_come_once(leave, tmp_path):
    leave(PRIVATE, "private")
    shutil.copytree(tmp_path / PRIVATE, tmp_path / SHARED)
    bring_over()
    assert len(listing.shelf()) == 1


def test_what_is_deleted_afterwards_stays_deleted(leave):
    assert bring_over() == ""
    leave(SHARED, "shared")
    bring_over()
    listing.shelf()[0].path.unlink()
    assert bring_over() == "" and not listing.shelf()


def test_a_full_disk_is_named_and_the_next_start_finishes(leave, monkeypatch):
    def write(path, chunks, real=disk.write):
        if path.name == "preferences.ini":
            raise OSError(28, "No space left on device")
        real(path, chunks)

    leave(SHARED, "shared")
    with monkeypatch.context() as full:
        full.setattr(disk, "write", write)
        assert "no space left" in bring_over()
    assert "have been copied" in bring_over()
    assert [last_note(each.path) for each in listing.shelf()] == ["shared"]
