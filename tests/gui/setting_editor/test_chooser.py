import pytest
from PySide6.QtWidgets import QLabel

from engine.resources import SAMPLES
from engine.storage import settings
from engine.storage.settings import default_setting, load_setting, own_settings


def test_each_setting_has_its_own_preview(gm):
    seen = []
    for name in ("Old West", "Arcana", "Wuxia"):
        gm.press(name)
        picture = gm.choice.preview.grab().toImage()
        assert picture not in seen
        seen.append(picture)
    assert gm.choice.preview.deck.name == "mahjongg"


def test_an_own_setting_is_edited_in_place_and_deleted_only_when_confirmed(gm):
    gm.press("Copy and edit", "Save", "Edit…")
    gm.type("Setting’s name", "Dust")
    gm.press("Save", "Delete", "Keep it")
    assert gm.saved().name == gm.choice.setting.name == "Dust"
    gm.press("Delete", "Delete it")
    assert (own_settings("fistful"), gm.choice.setting.name) == ({}, "Old West")


def test_what_is_exported_can_be_changed_and_imported_beside_the_original(gm, pick_file, tmp_path):
    pick_file(tmp_path / "shared")
    gm.press("CARDS", "Export")
    path = tmp_path / "shared.json"
    assert load_setting(path) == default_setting("cards")
    path.write_bytes(path.read_bytes().replace(b'"knot"', b'"Stars"'))
    pick_file(path)
    gm.press("Draw!", "Import", "Import")
    assert gm.notice == "shared.json is among your settings as Dungeon 2."
    assert gm.choice.setting == gm.saved("cards")
    gm.press("Next", "Deal")
    assert gm.scene.model.look.back_pattern == "stars"


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        ((SAMPLES / "draw.json").read_bytes(), "is a campaign, not a setting"),
        (b'{"game": "draw", "name": "Heist", "scenes": []}', "is an adventure, not a setting"),
        (b"Dear diary", "is not valid JSON"),
    ],
    ids=["campaign", "adventure", "text"],
)
def test_a_file_of_another_kind_is_neither_imported_nor_overwritten(
    gm, pick_file, tmp_path, held, cause
):
    (copy := tmp_path / "other.json").write_bytes(held)
    pick_file(copy)
    gm.press("Import")
    assert cause in gm.notice
    gm.press("Export")
    assert "left as it is" in gm.notice
    assert (copy.read_bytes(), own_settings("fistful")) == (held, {})


def test_a_broken_file_in_the_folder_is_explained(gm):
    settings.folder().mkdir(parents=True)
    (settings.folder() / "Mine.json").write_text('{"game": "draw"}')
    gm.press("Draw!")
    said = " ".join(label.text() for label in gm.choice.findChildren(QLabel))
    assert "Mine.json has a fault at the top: the key “name” is missing." in said
