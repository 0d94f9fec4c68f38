"""Undo outlasts closing, and a crash."""

import json

import pytest

from engine import Campaign, Refused, games, load, save
from engine.commands import EditSheet, Join, Leave, Narrate
from engine.core.portrait import Portrait
from engine.storage.autosave import Autosaver
from engine.storage.undo import KEPT
from tests.campaigns import act, played
from tests.contract.playouts import RandomPlayer
from tests.engine.solo.players import RandomHero, generated_run, play_out


def steps(history):
    return [
        [getattr(step, name) for name in step.__slots__]
        for step in (*list(history.done)[-KEPT:], *history.undone)
    ]


def reopened(campaign, path):
    save(campaign, path)
    return load(path)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_the_last_200_actions_can_be_undone_after_closing(game, tmp_path):
    campaign, player, states = Campaign.start(game, seed=2), RandomPlayer(2), []
    for _ in range(KEPT + 20):
        states.append(campaign.snapshot)
        campaign.submit(player.choose(campaign))
    again = reopened(campaign, tmp_path / "a.json")
    assert steps(again.history) == steps(campaign.history)
    for state in reversed(states[-200:]):
        again.undo(say_so=True)
        assert again.snapshot == state


@pytest.mark.parametrize("game", games.GAMES)
def test_a_tales_commands_come_back_whole(game, tmp_path):
    play_out(campaign := generated_run(game, 1), RandomHero(1))
    assert steps(reopened(campaign, tmp_path / "a.json").history) == steps(campaign.history)


def test_a_newcomer_keeps_their_sheet(tmp_path):
    campaign = played(actions=0)
    campaign.submit(join := Join(sheet=campaign.view().newcomer("Eve")))
    assert reopened(campaign, tmp_path / "a.json").history.done[-1].command == join


def test_what_was_undone_can_be_redone_after_closing(tmp_path):
    campaign = played(actions=12)
    ahead = campaign.snapshot
    campaign.undo(3, say_so=True)
    again = reopened(campaign, tmp_path / "a.json")
    for _ in range(3):
        again.redo()
    assert again.snapshot == ahead


def test_a_reveal_still_needs_the_say_so_after_closing(tmp_path):
    again = reopened(played(actions=12), tmp_path / "a.json")
    with pytest.raises(Refused, match="Cards have been seen"):
        again.undo(12)


def test_undo_outlasts_a_crash(tmp_path):
    with Autosaver.create(campaign := played(actions=5), tmp_path) as autosaver:
        before = campaign.snapshot
        act(campaign, 3)
        autosaver.keep()
        again = load(autosaver.path)
    again.undo(3, say_so=True)
    assert again.snapshot == before


@pytest.mark.parametrize("harm", ["state", "command", "journal"])
def test_a_damaged_history_costs_only_the_undoing(harm, tmp_path):
    campaign = played(actions=8)
    campaign.submit(Narrate(seat="p1", text="So far"))
    save(campaign, path := tmp_path / "a.json")
    file = json.loads(path.read_bytes())
    step = file["history"]["steps"][3]
    if harm == "state":
        step["after"] = step["after"][:20] + "AAAA" + step["after"][24:]
    elif harm == "command":
        step["command"]["do"] = "Cheat"
    else:
        file["journal"].pop()
    path.write_text(json.dumps(file))
    assert (load(path).snapshot, list(load(path).history.done)) == (campaign.snapshot, [])


def test_undo_after_closing_brings_back_a_portrait():
    campaign = Campaign.start("fistful", 2)
    key, sheet = campaign.pictures.add(b"\x89PNG\r\n\x1a\n"), campaign.view().seats["p1"].sheet
    sheet = sheet.model_copy(update={"portrait": Portrait(picture=key)})
    with Autosaver.create(campaign) as autosaver:
        campaign.submit(EditSheet(player="p1", sheet=sheet))
        campaign.submit(Leave(player="p1"))
        autosaver.keep()
    (again := load(autosaver.path)).undo(say_so=True)
    assert again.view().seats["p1"].sheet.portrait.picture == key and key in again.pictures
