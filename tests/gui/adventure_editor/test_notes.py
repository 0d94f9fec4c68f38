"""Bringing in notes written in Markdown, seeing them as such, and printing."""

import shutil

import pytest
from PySide6.QtGui import QImage, QTextDocument

from engine import load
from engine.commands import SetScene
from gui.__main__ import main
from gui.export import pages
from tests.fixtures import FOLDER
from tests.gui.person import Person

TITLES = ["The ford", "The mill", "The wheel pit"]


@pytest.fixture
def notes(tmp_path):
    picture = QImage(40, 30, QImage.Format.Format_RGB32)
    picture.fill(0x336699)
    picture.save(str(tmp_path / "ford.png"))
    return shutil.copy(FOLDER / "notes.md", tmp_path / "notes.md")


def seen(label):
    (document := QTextDocument()).setHtml(label.text())
    return document.toPlainText()


@pytest.mark.parametrize("way", ["Open a file…", "Import…"])
def test_notes_lead_from_the_library_to_a_table_in_their_game(window, notes, pick_file, way):
    pick_file(notes)
    (you := Person(window)).press(way)
    assert window.laptop.rules.name == "draw" and you.view.story.scene.title == "The Drowned Mill"
    assert "mill.jpg is missing" in window.notice.text.text()
    you.press("The ford")
    shown = seen(you.play.tabs["Scenes"].prepared.notes)
    assert "who has apples." in shown and "*" not in shown
    assert window.notice.isVisible()
    you.press("Put down")
    assert not window.notice.isVisible()
    path = window.laptop.session.path
    window.show_library()
    saved = load(path)
    assert [scene.title for scene in saved.adventure.scenes] == TITLES
    assert saved.view().story.scene.picture in saved.pictures


def test_notes_that_name_no_game_are_played_in_the_chosen_one(window, notes, pick_file):
    notes.write_text("> Rain.")
    pick_file(notes)
    (you := Person(window)).press("CARDS", "Open a file…")
    assert window.laptop.rules.name == "cards" and you.view.story.scene.text == "Rain."


def test_check_lists_the_scenes_and_names_a_missing_picture(notes, capsys):
    assert main(["check", str(notes)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split(":")[0].strip() for line in lines[2:5]] == TITLES
    assert lines[2].endswith("a picture") and "mill.jpg is missing" in lines[5]


def test_the_editor_adds_notes_in_any_game_and_prints_them(
    prepared, edit, answer, notes, tmp_path, monkeypatch
):
    author = edit(prepared("fistful"))
    answer(notes)
    author.choose("Open ▾", "From a file…")
    author.press("Add to mine")
    assert author.titles[-3:] == TITLES and "mill.jpg is missing" in author.told

    printed, paginate = [], pages._pages
    monkeypatch.setattr(
        pages, "_pages", lambda page, height: printed.append(page) or paginate(page, height)
    )
    answer(pdf := tmp_path / "evening.pdf")
    author.press("Print to a PDF…")
    assert pdf.read_bytes().startswith(b"%PDF")
    words, first = printed[0].toPlainText(), author.adventure.scenes[0]
    for part in (*author.titles, first.notes, first.approaches[0].label, "who has apples."):
        assert part in words
    assert "<b>NO CROSSING</b>" in words


def on_the_felt(you):
    (piece,) = (p for p in you.scene.pieces if getattr(p, "text", "").startswith("A *red*"))
    return piece.fitted()[1]


def test_the_felt_shows_markdown_as_such_and_other_text_as_typed(sit_down):
    you, text = sit_down("draw"), "A *red* <b>door</b>"
    for markdown, shown in ((False, text), (True, "A red <b>door</b>")):
        you.play.laptop.submit(SetScene(title="Here", text=text, markdown=markdown))
        assert on_the_felt(you.wait()) == shown
    you.play.laptop.submit(SetScene(title="Here", text=text + "\n- item" * 99, markdown=True))
    assert on_the_felt(you.wait()).endswith("\nitem…")
