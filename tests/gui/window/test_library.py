import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel

from engine import Campaign, load, save
from engine.commands import Narrate, SetScene
from engine.storage import listing
from engine.storage.autosave import Autosaver
from engine.storage.paths import backups_of
from tests.gui.person import Person

NAME = "<b>Bo</b>, *Ace* and R&B {0}"


def shelved(name=NAME, game="fistful"):
    with Autosaver.create(Campaign.start(game, 2, name=name, seed=1)) as autosaver:
        autosaver.campaign.submit(SetScene(title="The bank"))
    return autosaver.path


def names():
    return sorted(listing.name for listing in listing.shelf())


def said(window):
    return window.showing.shelf.message.text.text()


@pytest.fixture(autouse=True)
def samples(tmp_path, monkeypatch):
    (folder := tmp_path / "samples").mkdir()
    for module in ("engine.storage.listing", "gui.window.files"):
        monkeypatch.setattr(f"{module}.SAMPLES", folder)
    return folder


@pytest.fixture
def path():
    return shelved()


@pytest.fixture
def you(path, window):
    window.show_library()
    return Person(window).wait()


def test_the_library_is_painted_in_full_without_pydantic_numpy_or_a_game(path):
    program = """
import sys
from gui.app import Window, application
app, window = application(), Window()
window.show()
while "gui.library.backdrop" not in sys.modules:
    app.processEvents()
print(len(window.showing.shelf.rows) > 0)
late = "pydantic", "numpy", "engine.games.", "gui.practice"
print([name for name in sys.modules if name.startswith(late)])
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert ran.stdout.split() == [b"True", b"[]"], ran.stderr


def test_a_groups_table_is_painted_without_solo_play_unseen_tabs_or_the_faces(path):
    program = """
import sys
from gui.app import Window, application
from engine.resources import SAMPLES
app, window = application(), Window(SAMPLES / "fistful.json")
window.grab()
print(window.play is not None, *sys.modules)
window.close()
"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    is_laid, *loaded = ran.stdout.decode().split()
    unwanted = ("numpy", "engine.solo.starting", "gui.panels.journal", "gui.table.art.faces")
    assert is_laid == "True", ran.stderr
    assert not [name for name in loaded if name.startswith(unwanted)]


def test_quick_start_deals_the_chosen_game_and_the_choice_is_remembered(window):
    you = Person(window)
    you.press("Draw!", "Players: one more", "Quick start")
    assert (window.laptop.rules.name, len(you.view.seats)) == ("draw", 4)
    you.shortcut("W")
    assert (window.showing.game, window.showing.players.value) == ("draw", 4)


def test_the_other_ways_in_carry_the_chosen_game(window, qtbot):
    you = Person(window)
    you.press("CARDS", "New campaign")
    assert window.showing.game.setting().game == "cards"
    you.press("Back")
    with qtbot.waitSignal(window.showing.play_solo, timeout=0) as solo:
        you.press("Play solo")
    assert solo.args == ["cards"]


def test_an_empty_shelf_says_what_to_do(window):
    Person(window).wait()
    assert any("Quick start" in words.text() for words in window.findChildren(QLabel))


def test_a_row_describes_its_campaign_and_opens_it(you, window, path):
    about = you.button(NAME).accessibleDescription()
    assert all(fact in about for fact in ("Fistful", "Ada", "Evening 1", "The bank", "Today"))
    you.press(NAME)
    assert window.laptop.session.path == path


def test_a_sample_opens_as_a_copy(window, samples):
    save(Campaign.start("fistful", name="Showdown"), sample := samples / "sample.json")
    before = sample.read_bytes()
    window.show_library()
    Person(window).wait().press("Showdown")
    assert (names(), sample.read_bytes()) == (["Showdown"], before)


def test_a_file_from_elsewhere_is_listed_until_it_is_taken_off(window, tmp_path, pick_file):
    save(Campaign.start("fistful", name="On a stick"), stick := tmp_path / "stick.json")
    pick_file(stick)
    you = Person(window)
    you.press("Open a file…")
    you.shortcut("W")
    you.choose("More for On a stick", "Take off this list")
    assert stick.exists() and not window.showing.shelf.rows


def test_keys_alone_rename_duplicate_and_move_along_the_shelf(you, window):
    you.button(NAME).setFocus()
    you.keys("F2")
    you.type("New name", "Never mind")
    you.keys("Escape")
    assert names() == [NAME]
    you.keys("F2")
    you.type("New name", "R&B <i>{}</i>")
    you.keys("Return")
    you.shortcut("D")
    assert names() == ["R&B <i>{}</i>", "R&B <i>{}</i> (copy)"]
    you.keys("Down", "Return")
    assert window.laptop.session.name == "R&B <i>{}</i>"


def test_an_empty_name_is_refused(you, window):
    you.choose(f"More for {NAME}", "Rename")
    you.type("New name", " ")
    you.keys("Return")
    assert "Give the campaign a name" in said(window) and names() == [NAME]


def test_importing_copies_a_campaign_and_explains_any_other_file(you, window, tmp_path, pick_file):
    pick_file(file := tmp_path / "sent.json")
    file.write_text("[1,")
    you.press("Import…")
    assert "sent.json" in said(window) and names() == [NAME]
    save(Campaign.start("draw", name="Sent"), file)
    you.press("Import…")
    assert names() == [NAME, "Sent"] and you.button("Sent").hasFocus()


def test_deleting_asks_and_then_uses_the_trash(you, window, path, tmp_path, monkeypatch):
    (trash := tmp_path / "trash").mkdir()
    monkeypatch.setattr("gui.library.shelf._trash", lambda file: bool(shutil.move(file, trash)))
    you.button(NAME).setFocus()
    you.keys("Delete", "Space")
    assert names() == [NAME]
    you.choose(f"More for {NAME}", "Delete")
    you.press("Move to the trash")
    assert said(window) == f"“{NAME}” is in the trash."
    assert not names() and load(trash / path.name).name == NAME


def test_with_no_trash_nothing_goes_until_that_is_asked_for(you, window, path, monkeypatch):
    monkeypatch.setattr("gui.library.shelf._trash", lambda _: False)
    you.choose(f"More for {NAME}", "Delete")
    you.press("Move to the trash")
    assert "still here" in said(window) and names() == [NAME]
    you.press("Delete for good")
    assert not names() and not backups_of(path).exists()


def test_a_campaign_open_in_another_window_is_left_alone(you, window, path):
    with Autosaver.open(path):
        you.press(NAME)
        assert "already open" in window.notice.text.text() and not window.play
        you.choose(f"More for {NAME}", "Delete")
        you.press("Move to the trash")
        assert "already open" in said(window) and path.exists()


def test_an_older_backup_comes_back_beside_the_campaign(you, window, path):
    with Autosaver.open(path) as autosaver:
        autosaver.campaign.submit(Narrate(seat="p1", text="A mistake."))
    you.button(NAME).setFocus()
    you.shortcut("R")
    you.keys("Down", "Return", "Return")
    assert names() == [NAME, f"{NAME} (restored)"]
    assert window.laptop.session.journal.entries[-1].text == "The bank"


def test_a_damaged_file_is_untouched_and_its_backups_are_offered(you, window, path):
    path.write_bytes(damaged := path.read_bytes()[:900])
    you.press(NAME, "Restore a backup…")
    you.keys("Return", "Return")
    assert you.view.story.scene.title == "The bank" and path.read_bytes() == damaged


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (2560, 1440)])
def test_every_control_is_in_sight_and_clear_of_the_others(you, window, size):
    window.resize(*size)
    you.wait()
    screen = window.showing
    controls = [
        each
        for each in screen.findChildren(QAbstractButton)
        if each.isVisible() and not each.property("more")
    ]
    boxes = [QRect(each.mapTo(screen, QPoint()), each.size()) for each in controls]
    assert window.size().toTuple() == size and all(map(screen.rect().contains, boxes))
    assert all(sum(map(box.intersects, boxes)) == 1 for box in boxes)


def test_a_window_too_tall_for_the_screen_opens_maximised(window):
    window.resize(1280, window.screen().availableGeometry().height())
    window.show_on_screen()
    assert window.isMaximized()
