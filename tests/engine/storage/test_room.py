"""What is written opens again, and holds no picture that nothing uses."""

from itertools import count

import pytest

from engine import DEALER, StorageError, games, load, save
from engine.commands import SetScene
from engine.content import limits
from engine.content.pictures import MEGABYTE
from engine.storage.adventures import load_adventure, save_adventure
from engine.storage.autosave import Autosaver
from tests.campaigns import act, essence, lull, png, prepare


@pytest.fixture
def autosaver(path):
    with Autosaver.open(path) as autosaver:
        yield autosaver


def saga(scenes, approaches=12):
    task = {"kind": "task", "suit": "clubs", "target": 9}
    ways = [{"label": f"Way {number}", "challenge": task} for number in range(approaches)]
    scenes = [{"title": f"Scene {number}", "approaches": ways} for number in range(scenes)]
    return games.ruleset("fistful").adventure(game="fistful", name="Saga", scenes=scenes)


def show(campaign, picture):
    campaign.submit(SetScene(seat=DEALER, title="Look", picture=campaign.pictures.add(picture)))


def test_one_picture_can_be_changed_again_and_again(autosaver, path, monkeypatch):
    monkeypatch.setattr("engine.content.pictures.ALL_PICTURES", MEGABYTE)
    for shade in range(20):
        prepare(autosaver.campaign, "Map", picture=png(shade, 70_000))
        autosaver.keep()
    autosaver.close()
    assert list(load(path).pictures.values()) == [png(19, 70_000)]


def test_a_picture_stays_while_the_journal_or_redo_shows_it(autosaver, path):
    lull(campaign := autosaver.campaign)
    for shade in range(3):
        show(campaign, png(shade))
    campaign.undo(say_so=True)
    autosaver.keep()
    campaign.redo()
    autosaver.keep()
    assert set(load(path).pictures.values()) == {png(0), png(1), png(2)}
    campaign.undo(say_so=True)
    show(campaign, png(3))
    autosaver.close()
    assert set(load(path).pictures.values()) == {png(0), png(1), png(3)}


def test_a_dropped_picture_is_saved_again_when_its_scene_comes_back(autosaver, path):
    prepare(autosaver.campaign, "Map", picture=png(1))
    earlier = autosaver.campaign.adventure
    prepare(autosaver.campaign, "Map", picture=png(2))
    autosaver.keep()
    autosaver.campaign.adventure = earlier
    autosaver.keep()
    autosaver.settle()
    assert load(path).pictures[earlier.scenes[0].picture] == png(1)


def test_a_program_can_save_a_picture_that_it_has_yet_to_use(campaign, path):
    key = campaign.pictures.add(png())
    save(campaign, path)
    assert load(path).pictures[key] == png()


def test_typing_a_scene_does_not_rewrite_the_full_file(autosaver, path):
    before = path.read_bytes()
    for title in ("M", "Ma", "Map"):
        prepare(autosaver.campaign, title)
        autosaver.keep()
        autosaver.settle()
        assert load(path).adventure.scenes[0].title == title
    assert path.read_bytes() == before


def test_an_adventure_too_large_to_open_again_is_warned_of_and_not_written(autosaver, path):
    campaign, before = autosaver.campaign, essence(load(path))
    campaign.adventure = saga(300)
    act(campaign)
    autosaver.keep()
    autosaver.settle()
    assert "the adventure is larger than a file can hold" in autosaver.trouble
    with pytest.raises(StorageError, match="larger than a file can hold"):
        save(campaign, path.with_name("Copy.json"))
    assert (essence(load(path)), list(path.parent.iterdir())) == (before, [path])
    campaign.adventure = saga(3)
    autosaver.keep()
    assert (autosaver.trouble, essence(load(path))) == (None, essence(campaign))


def test_a_growing_adventure_is_warned_of_while_it_is_still_saved(autosaver, path, monkeypatch):
    monkeypatch.setattr(limits, "PART_MARKS", 50_000)
    for scenes in count(1):
        autosaver.campaign.adventure = saga(scenes)
        autosaver.keep()
        if autosaver.trouble:
            break
    assert "nearly full" in autosaver.trouble
    autosaver.close()
    assert len(load(path).adventure.scenes) == scenes


def test_an_adventure_file_that_would_not_open_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PART_MARKS", 2000)
    save_adventure(small := saga(1), file := tmp_path / "saga.json")
    with pytest.raises(StorageError, match="not saved"):
        save_adventure(saga(30), file)
    assert load_adventure(file) == small
