import json
from typing import get_args

import pytest
from PySide6.QtCore import Qt

from engine import games
from engine.content.settings import BackPattern, Look, Wardrobe
from engine.content.wardrobes import another_portrait, parts_of
from engine.core.cards import Suit
from engine.core.portrait import Portrait, choices
from engine.resources import ASSETS
from gui.panels.game_widgets import widgets_of
from gui.table.art.portraits import portrait_pixmap

KINDS = [kind for kind in Portrait.model_fields if kind != "picture"]
PLAIN = parts_of("Ada", Portrait(face="oval", hair="cropped", hat="none", accessory="none"), Look())
SHIPPED = sorted([*ASSETS.glob("settings/*.json"), *ASSETS.glob("adventures/*.json")])


def pixels(name="Ada", portrait=None, **look):
    image = portrait_pixmap(name, portrait, Look(**look), 64).toImage()
    return bytes(image.constBits())


@pytest.mark.parametrize("kind", KINDS)
def test_every_choice_of_a_part_looks_different(kind):
    drawn = {pixels(portrait=Portrait(**PLAIN | {kind: name})) for name in choices(kind)}
    assert len(drawn) == len(choices(kind))


def test_the_ground_has_the_pattern_of_the_cards():
    patterns = get_args(BackPattern)
    assert len({pixels(back_pattern=pattern) for pattern in patterns}) == len(patterns)


def test_a_portrait_is_sharp_on_a_dense_screen():
    pixmap = portrait_pixmap("", None, Look(), 32, 1.5)
    assert (pixmap.width(), pixmap.height(), pixmap.devicePixelRatio()) == (48, 48, 1.5)


@pytest.mark.parametrize("wardrobe", get_args(Wardrobe))
def test_any_name_gets_a_whole_face_of_its_own(wardrobe):
    look = Look(wardrobe=wardrobe)
    names = [f"{title} {name}" for title in ("", "Mr", "Lady") for name in ("Ash", "Zoë", "李")]
    faces = {Portrait(**parts_of(name, None, look)) for name in [*names, "7", "Old wolves"]}
    faces |= {another_portrait("Ash", look, seed) for seed in range(30)}
    assert len(faces) == len(names) + 32
    assert all(getattr(face, kind) for face in faces for kind in KINDS)


def test_words_in_a_name_are_heeded_unless_a_part_is_chosen():
    assert parts_of("Skeletons", None, Look())["face"] == "skull"
    assert parts_of("Queen Mab", None, Look())["hat"] == "crown"
    assert parts_of("Queen Mab", Portrait(hat="none"), Look())["hat"] == "none"
    assert parts_of("Bandit 1", None, Look()) == parts_of("bandit 2", None, Look())
    assert {parts_of(f"Mrs {n}", None, Look())["beard"] for n in "abcdefgh"} == {"none"}


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_shipped_people_come_with_their_portraits(file):
    document = json.loads(file.read_bytes())
    people = document.get("characters", []) + document.get("cast", [])
    assert len({Portrait(**person["portrait"]) for person in people}) == len(people)
    if look := document.get("look"):  # A campaign saved before wardrobes gets the same one.
        assert Look(title_face=look["title_face"]).worn == look["wardrobe"]


def test_learning_keeps_a_face():
    ada = games.ruleset("fistful").own_setting().characters[0]
    assert ada.portrait
    assert ada.learning(Suit.HEARTS, "singing").portrait == ada.portrait


@pytest.mark.parametrize("game", games.GAMES)
def test_a_form_keeps_a_face_until_another_is_asked_for(game, qtbot):
    setting = games.ruleset(game).own_setting()
    sheet = setting.characters[0]
    qtbot.addWidget(form := widgets_of(game).sheet_editor(setting))
    form.fill(sheet, new=True)
    form.show()
    assert form.sheet().portrait == sheet.portrait

    qtbot.mouseClick(form.portrait.another, Qt.MouseButton.LeftButton)
    assert form.sheet().portrait not in (None, sheet.portrait)

    qtbot.mouseClick(form.portrait.opener, Qt.MouseButton.LeftButton)
    hats = form.portrait.parts["hat"]
    assert hats.isVisible()
    qtbot.keyClicks(hats, "Mitre")
    assert form.sheet().portrait.hat == "mitre"

    form.clear()
    assert form.portrait.value is None
