import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QColorDialog, QPlainTextEdit

from engine import Suit
from engine.content.settings import Look
from engine.games import GAMES
from engine.solo.generator import generate
from engine.storage import settings
from engine.storage.settings import default_setting, own_settings

WEST = default_setting("fistful")


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_loses_nothing_on_any_page(gm, game):
    gm.press(GAMES[game].title, "Copy and edit")
    gm.press(*gm.dialog.tabs.buttons, "Save")
    original = default_setting(game)
    assert gm.saved(game) == original.model_copy(update={"name": f"My {original.name}"})


def test_a_new_look_and_deck_reach_the_table(gm, monkeypatch):
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("#102030"))
    gm.press("Copy and edit")
    gm.type("Setting’s name", "<b>Moon & Stars")
    gm.type("Felt", " navy")
    gm.press("Tarot", "Pick the back colour", "Stars", "Future")
    look = Look(
        felt="#000080",
        back_colour="#102030",
        back_pattern="stars",
        title_face="future",
        wardrobe="frontier",
    )
    assert gm.dialog.page.preview.look == look
    gm.press("Suits and rules", "Rule")
    gm.type("Swords", "Grit")
    gm.press("Save", "Next", "Deal")
    assert (gm.view.deck.name, gm.view.suits[Suit.SPADES]) == ("tarot", "Grit")
    assert (gm.scene.model.look, gm.view.house_rules.trumps) == (look, "rule")
    assert "<b>Moon & Stars" in gm.words()


@pytest.mark.parametrize(
    ("field", "text", "fault"),
    [
        ("Setting’s name", " ", "Give the setting a name."),
        ("Setting’s name", "wuxia", "Another setting is called wuxia."),
        ("Felt", "#12", "Felt: “#12” is not a colour"),
    ],
)
def test_a_fault_keeps_its_page_open(gm, field, text, fault):
    gm.press("Copy and edit")
    gm.type(field, text)
    gm.press("Cast", "Save")
    assert gm.fault.startswith(fault)
    assert (gm.dialog.tabs.value, own_settings("fistful")) == ("Name and look", {})


def test_renamed_skills_follow_into_the_characters_and_tables(gm):
    gm.press("Draw!", "Copy and edit", "Suits and rules")
    gm.type("Skill 1", "Brawling")
    gm.press("Save")
    saved = gm.saved("draw").model_dump_json()
    assert saved.count('"Brawling"') > 2 and '"Fighting"' not in saved


def test_characters_are_added_and_removed_but_never_left_half_made(gm):
    first, second, *rest = default_setting("cards").characters
    gm.press("CARDS", "Copy and edit", "Characters", "Remove", "New character", "Mage")
    gm.type("Name", second.name)
    gm.open_person(rest[0].name)
    assert gm.fault == f"Two of them are called {second.name}."
    assert [i.text() for i in gm.dialog.page.list.selectedItems()] == [second.name]
    gm.type("Name", "Quill")
    gm.press("Save")
    *kept, new = gm.saved("cards").characters
    assert first not in kept and kept == [second, *rest]
    assert (new.name, new.calling) == ("Quill", "mage")


def test_a_villain_can_be_renamed_but_not_removed(gm):
    plot = WEST.tables.plots[0]
    gm.press("Copy and edit", "Cast")
    gm.open_person(plot.villain)
    gm.type("Name", "Mister Moon")
    gm.open_person(WEST.cast[0].name)
    gm.open_person("Mister Moon")
    gm.press("Remove")
    assert f"has a part in “{plot.name}”" in gm.fault
    gm.press("Save")
    assert gm.saved().tables.plots[0].villain == "Mister Moon"
    assert plot.villain not in gm.saved().model_dump_json()


def test_the_generator_tells_what_is_written_in_the_tables(gm):
    gm.press("Copy and edit", "Tables")
    gm.press(*["Remove"] * len(WEST.tables.plots))
    assert gm.fault == "The generator needs 1 or more here."
    gm.type("Title", "The Last Train")
    gm.open_entry(1, 0, 0)
    gm.press("Duplicate")
    gm.type("Approach", "Bribe {vilain}")
    gm.press("Save")
    assert "{vilain} is none of" in gm.fault
    gm.type("Approach", "Bribe {villain}")
    gm.type("Specialities", "cash, charm,")
    QTest.keyClicks(gm.find(QPlainTextEdit, "On success"), "Done. ")
    gm.type("Success leaves", "ferryman, clock")
    gm.press("Save")
    was, new, *_ = gm.saved().tables.early[0].ways
    assert (new.skills, new.success) == (("cash", "charm"), f"Done. {was.success}")
    assert new.success_leaves == ("ferryman", "clock")
    assert generate(gm.saved(), 1).name == "The Last Train"


def test_escape_asks_only_if_something_would_be_lost(gm):
    gm.press("Copy and edit")
    QTest.keyClick(gm.dialog, Qt.Key.Key_Escape)
    assert not gm.wait().dialog
    gm.press("Copy and edit", "Rings", "Cast")
    QTest.keyClick(gm.dialog, Qt.Key.Key_Escape)
    gm.wait().press("Keep editing", "Cancel", "Discard the changes")
    assert not gm.dialog and not own_settings("fistful")


def test_work_that_cannot_be_saved_stays_open(gm):
    gm.press("Copy and edit", "Rings")
    settings.folder().parent.mkdir(parents=True, exist_ok=True)
    settings.folder().write_text("in the way")
    gm.press("Save")
    assert gm.fault.startswith("My Old West cannot be saved")
    settings.folder().unlink()
    gm.press("Save")
    assert gm.saved().look.back_pattern == "rings"


@pytest.mark.parametrize("game", GAMES)
def test_a_setting_can_start_blank(gm, game):
    gm.press(GAMES[game].title, "New…", "Characters", "Tables", "Save")
    setting = gm.saved(game)
    assert not (setting.characters or setting.members or setting.tables or setting.opening)
    gm.press("Next: the characters")
    assert gm.window.showing.party.isVisible()


def test_everybody_can_be_removed_from_a_copy(gm):
    gm.press("Copy and edit…", "Characters", "Remove all", "Cast", "Remove all", "Save")
    assert not (gm.saved().characters or gm.saved().members or gm.saved().tables)


def test_without_the_tables_anybody_can_be_removed(gm):
    villain = gm.choice.setting.tables.plots[0].villain
    gm.press("Copy and edit…", "Tables", "Remove the tables", "Cast")
    gm.open_person(villain)
    gm.press("Remove", "Save")
    names = [member.name for member in gm.saved().members]
    assert names and villain not in names
