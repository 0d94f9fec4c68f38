"""The ways from the window to a campaign's backups."""

import json

import pytest

from engine import Campaign
from engine.commands import SetScene
from engine.games.fistful.commands import CallTask
from engine.storage.autosave import Autosaver
from tests.gui.person import Person


@pytest.fixture
def path():
    with Autosaver.create(Campaign.start("fistful", 2, name="Dust", seed=1)) as autosaver:
        autosaver.campaign.submit(SetScene(title="The bank"))
        autosaver.campaign.submit(CallTask(player="p1", suit="clubs", against={"kind": "person"}))
    return autosaver.path


def at_the_library(window):
    window.show_library()
    return Person(window).wait()


def test_a_campaign_deleted_outside_the_program_comes_back(window, path):
    path.unlink()
    you = at_the_library(window)
    you.press("Find a missing campaign…")
    you.keys("Return", "Return", "Return")
    assert (window.laptop.session.name, you.view.story.scene.title) == (
        "Dust (restored)",
        "The bank",
    )


def test_an_impossible_phase_is_refused_with_its_backups_and_leaves_no_lock(window, path):
    document = json.loads(good := path.read_bytes())
    document["state"]["phase"]["against"] = {"kind": "adversary", "leader": "AS"}
    path.write_text(json.dumps(document))
    you = at_the_library(window)
    you.press("Dust")
    assert "state > phase" in window.notice.text.text() and not window.play
    you.press("Restore a backup…")
    assert window.showing.shelf.rows
    path.write_bytes(good)
    Autosaver.open(path).close()


@pytest.mark.parametrize(
    "failing", ["play.screen.PlayScreen.__init__", "window.main_window.Window._show_table"]
)
def test_a_table_that_cannot_be_laid_frees_the_campaign(window, path, monkeypatch, failing):
    def fail_once(*_, **__):
        broken.undo()
        raise KeyError("AS")

    you = at_the_library(window)
    with monkeypatch.context() as broken:
        broken.setattr(f"gui.{failing}", fail_once)
        you.press("Dust")
    assert "cannot be laid" in window.notice.text.text() and not window.play
    assert you.button("Restore a backup…")
    you.press("Dust")
    assert you.view.story.scene.title == "The bank"
