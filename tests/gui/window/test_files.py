import shutil
import sys

import pytest
from PySide6.QtWidgets import QFileDialog

from engine import Campaign, load, save
from engine.commands import BeginEvening, EndEvening, Narrate
from engine.games.fistful.commands import CallTask
from engine.games.fistful.phases import Thing
from engine.storage import listing
from engine.storage.error_log import log_file
from gui.window.error_report import ErrorReport
from gui.window.main_window import Window
from tests.gui.person import Person


def tell(you, tale):
    you.type("Narration", tale)
    you.keys("Return")


def last_line(path):
    return load(path).journal.entries[-1].text


@pytest.fixture
def stick(tmp_path):
    (folder := tmp_path / "stick").mkdir()
    save(Campaign.start("fistful", 2, name="R&B", seed=1), folder / "R&B.json")
    return folder


@pytest.fixture
def you(window, stick):
    """At a table whose folder has gone, with a tale told since."""
    window.open(stick / "R&B.json")
    shutil.rmtree(stick)
    tell(you := Person(window).wait(), "Unsaved.")
    yield you
    window.leave_table()


def test_the_warning_lasts_until_the_campaign_is_saved_elsewhere(you, window, tmp_path, pick_file):
    warning = window.files.unsaved
    assert warning.isVisible() and "R&B.json is not being saved" in warning.text.text()
    for nowhere in ("", tmp_path / "missing" / "a.json"):
        pick_file(nowhere)
        you.press("Save elsewhere…")
        assert warning.isVisible()
    assert "a.json cannot be saved" in window.notice.text.text()
    pick_file(safe := tmp_path / "safe.json")
    you.press("Save elsewhere…")
    tell(you, "Saved.")
    assert not warning.isVisible() and not window.notice.isVisible()
    assert last_line(safe) == "Saved."
    you.shortcut("W")
    assert window.showing.shelf.rows[0].listing.path == safe


def test_the_warning_goes_when_the_folder_comes_back(you, window, stick):
    stick.mkdir()
    tell(you, "Back.")
    assert not window.files.unsaved.isVisible() and last_line(stick / "R&B.json") == "Back."


def test_closing_while_unsaved_asks_first(you, window, tmp_path, pick_file):
    you.shortcut("Q")
    you.press("Keep playing")
    assert window.isVisible() and window.files.unsaved.isVisible()
    pick_file()
    you.shortcut("Q")
    you.press("Save elsewhere…")
    assert window.play and window.files.unsaved.isVisible()
    pick_file(safe := tmp_path / "safe.json")
    you.shortcut("Q")
    you.press("Save elsewhere…")
    assert not window.isVisible() and last_line(safe) == "Unsaved."


def test_leaving_anyway_says_where_the_play_was_rescued_to(you, window):
    you.shortcut("W")
    you.press("Leave anyway")
    (rescued,) = listing.shelf()
    assert rescued.path.name in window.notice.text.text()
    assert last_line(rescued.path) == "Unsaved."


def test_leaving_anyway_says_so_if_nowhere_would_take_it(you, window):
    listing.folder().write_text("not a folder")
    you.shortcut("W")
    you.press("Leave anyway")
    assert "could not be saved anywhere" in window.notice.text.text()


def test_an_unexpected_error_is_told_and_logged_and_play_goes_on(window, sit_down, monkeypatch):
    you = sit_down()
    before = window.laptop.session.path.read_bytes(), len(window.laptop.session.journal)

    def fail(self, state):
        state.story.evening = 9
        raise KeyError("the Queen of Clubs")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", ErrorReport(window).catch)
        patch.setattr(Narrate, "perform", fail)
        you.type("Narration", "A tale.")
        you.press("Tell")
    message = window.notice.text.text()
    assert window.notice.isVisible() and str(log_file()) in message and "Queen" not in message
    assert "Queen of Clubs" in log_file().read_text("utf-8")
    assert (window.laptop.session.path.read_bytes(), len(window.laptop.session.journal)) == before
    you.press("Tell")
    assert you.view.story.evening == 1 and last_line(window.laptop.session.path) == "A tale."


def test_the_size_of_the_window_is_remembered(window, qtbot):
    window.resize(window.width(), 666)
    Person(window).wait().shortcut("Q")
    qtbot.addWidget(again := Window())
    assert again.height() == 666


def exported(window, qtbot):
    qtbot.waitUntil(lambda: not window.news.text.text().startswith("Writing"), timeout=60_000)
    return window.news.text.text()


def test_one_evening_is_exported_for_the_players_while_play_goes_on(
    window, sit_down, tmp_path, pick_file, qtbot, monkeypatch
):
    you = sit_down("fistful", 2, Narrate(seat="p1", text="Long ago."), EndEvening(), BeginEvening())
    tell(you, "<b>Bo</b> and R&B")
    window.laptop.note("The mayor did it.", secret=True)
    pick_file(tmp_path / "story")
    you.choose("File", "Export the story")
    you.select("What to export", "Evening 2")
    you.press("Web page", "Save as…")
    assert window.news.text.text().startswith("Writing story.html")
    assert exported(window, qtbot).startswith("The story is in")
    page = (tmp_path / "story.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Bo&lt;/b&gt; and R&amp;B" in page
    assert "mayor" not in page and "Long ago" not in page

    offered = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *a: offered.append(a[2]) or ("", ""))
    you.choose("File", "Export the story")
    you.press("Save as…", "Cancel")
    assert offered == [str(tmp_path / "Old West.html")]  # The folder and the format of last time.


def test_the_dealers_copy_asks_first_in_a_players_turn(window, sit_down, tmp_path, pick_file):
    you = sit_down("fistful", 2, CallTask(player="p1", suit="clubs", against=Thing(target=7)))
    pick_file(tmp_path / "story.md")
    you.choose("File", "Export the story")
    you.press("The Dealer’s", "Markdown", "Save as…")
    assert you.play.question.isVisible() and not window.news.isVisible()


def test_the_dealers_copy_has_the_secrets_and_unsaved_play(you, window, tmp_path, pick_file, qtbot):
    window.laptop.note("The mayor did it.", secret=True)
    pick_file(story := tmp_path / "story.md")
    you.tab("Journal")
    you.press("Export…", "The Dealer’s", "Markdown", "Save as…")
    exported(window, qtbot)
    assert all(words in story.read_text(encoding="utf-8") for words in ("mayor", "Unsaved"))


def test_an_export_that_fails_says_why(window, sit_down, tmp_path, pick_file, qtbot, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # As a pipe is on Windows.
    you = sit_down()
    pick_file(tmp_path / "missing" / "récit 三.md")
    you.shortcut("E")
    you.press("Save as…")
    assert exported(window, qtbot).startswith("récit 三.md cannot be written: no such file")
