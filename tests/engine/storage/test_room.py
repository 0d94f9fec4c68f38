"""What is written opens again, and holds no picture that nothing uses."""

from itertools import count

import pytest

from engine import DEALER, StorageError, games, load, save
from engine.commands import SetScene
from engine.storage import limits
from engine.storage.adventures import load_adventure, save_adventure
from engine.storage.keeper import Keeper
from engine.story.pictures import MEGABYTE
from tests.campaigns import act, essence, lull, png, prepare


@pytest.fixture
def keeper(path):
    with Keeper.open(path) as keeper:
        yield keeper


def saga(scenes, approaches=12):
    task = {"kind": "task", "suit": "clubs", "target": 9}
    ways = [{"label": f"Way {number}", "challenge": task} for number in range(approaches)]
    scenes = [{"title": f"Scene {number}", "approaches": ways} for number in range(scenes)]
    return games.ruleset("fistful").adventure(game="fistful", name="Saga", scenes=scenes)


def show(campaign, picture):
    campaign.submit(SetScene(seat=DEALER, title="Look", picture=campaign.pictures.add(picture)))


def test_one_picture_can_be_changed_again_and_again(keeper, path, monkeypatch):
    monkeypatch.setattr("engine.story.pictures.ALL_PICTURES", MEGABYTE)
    for shade in range(20):
        prepare(keeper.campaign, "Map", picture=png(shade, 70_000))
        keeper.keep()
    keeper.close()
    assert list(load(path).pictures.values()) == [png(19, 70_000)]


def test_a_picture_stays_while_the_journal_or_redo_shows_it(keeper, path):
    lull(campaign := keeper.campaign)
    for shade in range(3):
        show(campaign, png(shade))
    campaign.undo(say_so=True)
    keeper.keep()
    campaign.redo()
    keeper.keep()
    assert set(load(path).pictures.values()) == {png(0), png(1), png(2)}
    campaign.undo(say_so=True)
    show(campaign, png(3))
    keeper.close()
    assert set(load(path).pictures.values()) == {png(0), png(1), png(3)}


def test_a_dropped_picture_is_saved_again_when_its_scene_comes_back(keeper, path):
    prepare(keeper.campaign, "Map", picture=png(1))
    earlier = keeper.campaign.adventure
    prepare(keeper.campaign, "Map", picture=png(2))
    keeper.keep()
    keeper.campaign.adventure = earlier
    keeper.keep()
    keeper.settle()
    assert load(path).pictures[earlier.scenes[0].picture] == png(1)


def test_a_program_can_save_a_picture_that_it_has_yet_to_use(campaign, path):
    key = campaign.pictures.add(png())
    save(campaign, path)
    assert load(path).pictures[key] == png()


def test_typing_a_scene_does_not_rewrite_the_full_file(keeper, path):
    before = path.read_bytes()
    for title in ("M", "Ma", "Map"):
        prepare(keeper.campaign, title)
        keeper.keep()
        keeper.settle()
        assert load(path).adventure.scenes[0].title == title
    assert path.read_bytes() == before


def test_an_adventure_too_large_to_open_again_is_warned_of_and_not_written(keeper, path):
    campaign, before = keeper.campaign, essence(load(path))
    campaign.adventure = saga(300)
    act(campaign)
    keeper.keep()
    keeper.settle()
    assert "the adventure is larger than a file can hold" in keeper.trouble
    with pytest.raises(StorageError, match="larger than a file can hold"):
        save(campaign, path.with_name("Copy.json"))
    assert (essence(load(path)), list(path.parent.iterdir())) == (before, [path])
    campaign.adventure = saga(3)
    keeper.keep()
    assert (keeper.trouble, essence(load(path))) == (None, essence(campaign))


def test_a_growing_adventure_is_warned_of_while_it_is_still_saved(keeper, path, monkeypatch):
    monkeypatch.setattr(limits, "PART_MARKS", 20_000)
    for scenes in count(1):
        keeper.campaign.adventure = saga(scenes, approaches=4)
        keeper.keep()
        if keeper.trouble:
            break
    assert "nearly full" in keeper.trouble
    keeper.close()
    assert len(load(path).adventure.scenes) == scenes


def test_an_adventure_file_that_would_not_open_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PART_MARKS", 2000)
    save_adventure(small := saga(1), file := tmp_path / "saga.json")
    with pytest.raises(StorageError, match="not saved"):
        save_adventure(saga(30), file)
    assert load_adventure(file) == small
