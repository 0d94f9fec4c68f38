import json
import ntpath
import os
import subprocess
import sys
import time
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from engine import StorageError, load
from engine.content.errors import Damaged, InUse
from engine.storage import library, listing
from engine.storage.autosave import Autosaver
from engine.storage.backups import KEPT, back_up, backups
from engine.storage.json_file import write_json
from engine.storage.paths import phones_of, safe_stem
from tests.campaigns import act, essence, played


def shelved(name, **options):
    with Autosaver.create(played(actions=0, name=name, **options)) as autosaver:
        return autosaver.path


def test_namesakes_are_told_apart():
    shelved("Old West")
    shelved("Old West")
    assert {each.name for each in listing.shelf()} == {"Old West", "Old West 2"}


def test_the_shelf_lists_campaigns_newest_first():
    assert listing.shelf() == []
    os.utime(shelved("Old"), (1e9, 1e9))
    shelved("<b>Bo</b> & 七", players=2)
    new, old = listing.shelf()
    assert (new.name, new.game, new.evening, old.name) == ("<b>Bo</b> & 七", "fistful", 1, "Old")
    assert new.players == ("Ada Quill", "Bo Tanner")


def test_the_shelf_shows_the_last_action_of_a_campaign_that_was_not_closed():
    with Autosaver.open(shelved("Before")) as autosaver:
        autosaver.campaign.name = "After"
        autosaver.keep()
        assert [listing.name for listing in listing.shelf()] == ["After"]


def test_a_damaged_file_is_listed_by_its_file_name_and_a_resaved_one_by_its_cover():
    path = shelved("Resaved")
    path.write_text(json.dumps(json.loads(path.read_bytes()), sort_keys=True), encoding="utf-16")
    path.with_name("Wreck.json").write_bytes(b'\xff{"cover": [')
    assert {(each.name, each.game) for each in listing.shelf()} == {
        ("Resaved", "fistful"),
        ("Wreck", ""),
    }


def test_listing_imports_neither_pydantic_nor_a_game_nor_qt():
    shelved("Quick")
    script = (
        "import sys, gui.__main__; from engine.storage import listing;"
        "assert listing.shelf()[0].players; listing.samples(); print(*sys.modules)"
    )
    root = Path(__file__).parents[3]
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    heavy = ("pydantic", "engine.games.", "PySide6", "filelock")
    assert [module for module in modules if module.startswith(heavy)] == []


@pytest.mark.slow
@given(st.text(max_size=300))
@example("con.txt")
@example("COM¹ ")
@example("..")
@example("C:\\x")
@example("🂡" * 200)
def test_any_name_makes_a_file_name_that_windows_accepts(name):
    stem = safe_stem(name)
    assert 0 < len(stem.encode()) < 200
    assert stem == stem.strip(". ")
    assert not set(stem) & {*'<>:"/\\|?*', *map(chr, range(32))}
    is_reserved = getattr(ntpath, "isreserved", None)
    assert not (is_reserved(stem) if is_reserved else PureWindowsPath(stem).is_reserved())


def test_names_that_differ_only_where_a_disk_cannot_tell_get_distinct_files():
    paths = [shelved(name) for name in ("Café", "CAFÉ", "Cafe\u0301", "Café?", "../Café")]
    assert [path.name.casefold() for path in paths] == [
        f"café{number}.json" for number in ("", " 2", " 3", " 4", " 5")
    ]
    assert {path.parent for path in paths} == {listing.folder()}


def test_renaming_changes_the_name_and_the_file_and_keeps_the_backups():
    other, path = shelved("Gold"), shelved("Dust")
    renamed = library.rename(path, " Gold ")
    assert (load(renamed).name, renamed.name, path.exists()) == ("Gold", "Gold 2.json", False)
    assert other.exists()
    assert "Dust" in [backup.name for backup in backups(renamed)]
    with pytest.raises(StorageError, match="Give the campaign a name"):
        library.rename(renamed, "  ")


def test_an_open_campaign_can_be_neither_renamed_nor_thrown_away():
    with Autosaver.open(path := shelved("Busy")):
        with pytest.raises(InUse):
            library.rename(path, "Idle")
        with pytest.raises(InUse), library.discarding(path):
            pass


def test_a_duplicate_has_the_last_action_even_of_an_open_campaign():
    with Autosaver.open(path := shelved("Dust")) as autosaver:
        act(autosaver.campaign, 3)
        autosaver.keep()
        copy = load(library.duplicate(path))
    assert essence(copy) == ("Dust (copy)", *essence(autosaver.campaign)[1:])


def test_importing_copies_a_good_file_and_nothing_of_a_bad_one(campaign, path):
    assert essence(load(library.import_campaign(path))) == essence(campaign)
    path.write_text("{")
    with pytest.raises(Damaged):
        library.import_campaign(path)
    assert len(listing.shelf()) == 1


def test_the_trash_gets_the_campaign_first_and_its_backups_too():
    with library.discarding(path := shelved("Dust")) as files:
        assert files == [path, backups(path)[0].path.parent]


def test_restoring_a_backup_overwrites_nothing():
    path = shelved("Dust")
    good = essence(load(path))
    path.write_text("wrecked")
    restored = load(library.restore(backups(path)[0].path))
    assert essence(restored) == ("Dust (restored)", *good[1:])
    assert path.read_text() == "wrecked"


def test_opening_and_closing_again_adds_no_backup():
    path = shelved("Dust")
    for _ in range(3):
        Autosaver.open(path).close()
    assert len(backups(path)) == 1


def test_a_burst_of_mistakes_does_not_push_out_the_older_backups(path):
    for week in range(8, 0, -1):
        path.write_text(f"week {week}")
        back_up(path)
        then = time.time() - week * 7 * 86_400
        os.utime(backups(path)[0].path, (then, then))
    for mistake in range(30):
        path.write_text(f"mistake {mistake}")
        back_up(path)
    kept = [backup.path.read_text() for backup in backups(path)]
    assert len(kept) == KEPT == 10
    assert (kept[0], kept[-1]) == ("mistake 29", "week 8")
    assert sum(text.startswith("week") for text in kept) >= 7


def test_the_phones_seats_follow_a_renamed_campaign_and_go_with_a_deleted_one():
    write_json(phones_of(path := shelved("Dust")), b"{}", make_folder=True)
    renamed = library.rename(path, "Gold")
    with library.discarding(renamed) as files:
        assert phones_of(renamed) in files and not phones_of(path).exists()
