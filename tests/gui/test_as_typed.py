"""What people type, paste and search for means what they meant."""

import json
import textwrap
from datetime import date
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

from engine import Suit, load
from engine.commands import EndEvening, Narrate, SetScene
from engine.storage import adventures
from engine.storage.settings import default_setting, settings_for
from gui.solo.adventure_choice import AdventureChoice
from tests.fixtures import FOLDER
from tests.gui.panels.test_journal import texts
from tests.gui.projector.test_window import put_up, words

PROSE = (
    "The stage comes in an hour late, with no driver and its lamps still burning. José Marlow walks"
    " out to meet it, and finds the strongbox open on the seat. Nothing has been taken from it. "
) * 3 + "Somebody has put something in."
FROM_A_PDF = textwrap.fill(PROSE, 32)


def paste(box, text):
    QApplication.clipboard().setText(text)
    QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def test_the_journal_is_searched_without_accents(sit_down):
    you = sit_down(
        "fistful", 2, *(Narrate(seat="p1", text=f"{n} rides in.") for n in ("José", "Bo"))
    )
    you.tab("Journal")
    you.type("Search", "jose")
    assert texts(you) == ["José rides in."]


def test_the_rules_are_searched_and_marked_without_accents(sit_down):
    setting = default_setting("fistful")
    suits = setting.suits | {Suit.HEARTS: "José’s élan"}
    you = sit_down(setting=setting.model_copy(update={"suits": suits}))
    you.tab("Rules")
    you.type("Search the rules", "jose's")
    marks = you.play.tabs["Rules"].reader.pages.extraSelections()
    assert {mark.cursor.selectedText() for mark in marks} == {"José’s"}


def test_a_pasted_passage_loses_its_line_ends_until_that_is_undone(sit_down):
    you = sit_down()
    you.tab("Scenes")
    you.press("Improvise")
    paste(box := you.find(QPlainTextEdit, "To read aloud"), f"{FROM_A_PDF}\n\n{FROM_A_PDF}")
    assert box.toPlainText() == f"{PROSE}\n\n{PROSE}"
    QTest.keyClick(box, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert box.toPlainText() == f"{FROM_A_PDF}\n\n{FROM_A_PDF}"


def test_a_pasted_tale_loses_its_line_ends(sit_down):
    you = sit_down()
    paste(field := you.find(QLineEdit, "Narration"), FROM_A_PDF.replace("\n", "\r\n"))
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert next(you.play.laptop.session.journal.latest()).text == PROSE


def test_a_scene_that_was_stored_with_its_line_ends_is_whole_on_the_projector(sit_down):
    projected = put_up(sit_down("fistful", 3, SetScene(title="The stage", text=FROM_A_PDF)))
    assert PROSE in words(projected.table.scene())


@pytest.mark.parametrize("typed", ["spare", "spare v1.2"])
def test_a_copy_gets_its_ending_and_replaces_nothing_unasked(sit_down, pick_file, tmp_path, typed):
    you = sit_down()
    pick_file(tmp_path / typed)
    for name in (f"{typed}.json", f"{typed} 2.json"):
        you.choose("File", "Save a copy")
        assert load(tmp_path / name).name == you.play.laptop.session.name


def test_the_next_evening_is_dated_when_it_begins(sit_down, monkeypatch):
    you = sit_down("fistful", 2, EndEvening())
    you.button("Begin the next evening")
    monkeypatch.setattr("gui.presenter.rulings.date", Mock(today=lambda: date(2031, 1, 1)))
    you.press("Begin the next evening")
    assert you.play.laptop.session.journal.evening(2).title == "Evening 2, 1 January 2031"


def test_a_written_tale_is_offered_in_the_setting_that_has_its_skills(window):
    modern, *_, other = settings = settings_for("draw")
    tale = json.loads((FOLDER / "typed" / "draw-otherwise-unknown.json").read_bytes())
    needed = [skill for skill in other.skills if all(skill not in s.skills for s in settings[:-1])]
    tale["scenes"][0]["approaches"][0]["challenge"]["skill"] = needed[0]
    adventures.folder().mkdir(parents=True)
    (path := adventures.folder() / "one.json").write_text(json.dumps(tale), "utf-8")
    choice = AdventureChoice("draw", settings)
    assert choice.setting is modern
    choice.adventures.choose(path)
    assert choice.setting is other
