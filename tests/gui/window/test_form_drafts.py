"""Whatever is half typed is there again on coming back."""

import shutil

import pytest
from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from engine.games import GAMES
from gui.window.main_window import Window
from tests.campaigns import png
from tests.gui.person import Person

TALE = 'Three riders, "come" <b>to</b>; town = @here'


@pytest.fixture
def restart(window, qtbot):
    def restart(leave=window.shut_down):
        path = window.play and window.laptop.session.path
        leave()
        window.close()
        qtbot.addWidget(again := Window(path))
        again.show()
        return Person(again).wait()

    return restart


def typed(you, name):
    return you.find(QLineEdit, name).text()


def escape(you):
    QTest.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Escape)
    you.wait()


@pytest.mark.parametrize("way", ["close", "shut_down", "show_library"])
def test_a_tale_and_a_scene_outlast_the_window(sit_down, window, restart, way):
    you = sit_down()
    you.select("Who is speaking", "Bo")
    you.type("Narration", TALE)
    you.press("Boast")
    you.tab("Scenes")
    you.type("Title", "The bank")
    scene = you.play.tabs["Scenes"].improvised
    QTest.keyClicks(scene.text.box, "It is noon.")
    scene.picture.display(png())

    you = restart(getattr(window, way))
    you.press("Tell")
    assert [(b.speaker, b.text) for b in you.view.story.boasts] == [("Bo Tanner", TALE)]
    you.tab("Scenes")
    you.press("Set the scene")
    assert (you.view.story.scene.title, you.view.story.scene.text) == ("The bank", "It is noon.")
    assert you.play.laptop.session.picture(you.view) == png()

    path = you.play.laptop.session.path
    you.window.show_library()
    you.window.open(path)
    you.wait().tab("Scenes")
    you.press("Improvise")
    assert typed(you, "Narration") == typed(you, "Title") == ""


def test_a_tale_stays_with_its_own_campaign(sit_down, window, home):
    sit_down().type("Narration", TALE)
    first = window.laptop.session.path
    you = sit_down()
    assert typed(you, "Narration") == ""
    window.show_library()
    for folder in [each for each in home.iterdir() if each.is_dir()]:
        shutil.rmtree(folder)
    assert typed(sit_down(), "Narration") == "" and window.laptop.session.path == first


@pytest.mark.parametrize("game", GAMES)
def test_escape_keeps_a_whole_sheet_and_cancel_does_not(sit_down, game):
    you = sit_down(game, 1)
    you.tab("Party")
    you.press("Seat a latecomer…")
    dialog = QApplication.activeModalWidget()
    usual = dialog.editor.sheet()
    dialog.editor.fill(you.play.laptop.setting.characters[-1], new=True)
    you.type("Name", "Zed")
    wanted = dialog.editor.sheet()
    escape(you)
    you.press("Seat a latecomer…")
    assert QApplication.activeModalWidget().editor.sheet() == wanted
    you.press("Cancel", "Seat a latecomer…")
    assert QApplication.activeModalWidget().editor.sheet() == usual
    you.press("Cancel")


def test_changes_to_one_sheet_outlast_a_shutdown_and_reach_no_other(sit_down, restart):
    you = sit_down()
    you.tab("Party")
    you.press("Edit sheet…")
    you.type("Name", "Zed")
    dialog = QApplication.activeModalWidget()
    you = restart()
    dialog.close()
    you.tab("Party")
    you.press("Bo", "Edit sheet…")
    assert typed(you, "Name") == "Bo Tanner"
    escape(you)
    you.press("Ada", "Edit sheet…", "Done")
    assert you.view.names["p1"] == "Zed"


def test_a_party_that_was_never_dealt_is_kept_until_it_is(window, restart):
    you = Person(window)
    you.press("New campaign")
    you.type("Campaign name", "Dust")
    you.press("Next: the characters", "Add a player")
    you.type("Name", "Zed")
    you = restart()
    you.press("New campaign", "Next: the characters", "Deal")
    assert (you.play.laptop.session.name, you.view.names["p4"]) == ("Dust", "Zed")
    you.window.show_new_campaign()
    assert typed(you.wait(), "Campaign name") == ""


def test_a_solo_hero_is_kept(window):
    you = Person(window)
    you.press("Play solo")
    you.type("Name", "Zed")
    you.press("Back", "Play solo")
    assert typed(you, "Name") == "Zed"


@pytest.mark.parametrize("damage", ["{", "[]", '{"QLineEdit Narration 1": 7}'])
def test_a_damaged_draft_is_passed_over(sit_down, window, home, damage):
    you = sit_down()
    you.type("Narration", TALE)
    path = window.laptop.session.path
    window.show_library()
    store = QSettings(str(home / "drafts.ini"), QSettings.Format.IniFormat)
    (key,) = store.allKeys()
    store.setValue(key, damage)
    window.open(path)
    assert typed(you.wait(), "Narration") == ""
