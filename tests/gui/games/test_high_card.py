"""A game with no kit, rules book or prepared challenges, in the real window."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from engine import load
from engine.recap.markdown import markdown
from engine.recap.outline import recap
from gui.preferences import preferences
from tests.gui.person import Person

pytestmark = pytest.mark.usefixtures("high_card")


def buttons(widget):
    seen = (each for each in widget.findChildren(QAbstractButton) if each.isVisible())
    return {each.text() for each in seen if each.isEnabled()}


def test_a_challenge_is_called_played_and_saved(sit_down):
    you = sit_down("high_card", 3, p2="KH", deck="9C")
    you.press("Ben", "Call it")
    you.pick_up()
    you.drag(you.card("KH"), you.place("play/p2"))
    you.press("Play")
    assert "Ben succeeds" in you.words() and "K♥ against 9♣." in you.words()
    path = you.play.session.path
    you.choose("File", "Close to the library")
    assert load(path).view().chips("p2") == 1
    story = markdown(recap(load(path)))
    assert "Ben faces a challenge" in story and "published" not in story


def test_the_library_and_the_help_menu_offer_only_what_it_has(window):
    you = Person(window).wait()
    you.press("High Card")
    assert not {"Play solo", "Learn to play"} & buttons(window)
    (lessons,) = (each.menu() for each in window.menus.help.actions() if each.menu())
    assert "High Card" not in [each.text() for each in lessons.actions()]
    you.press("Draw!")
    assert {"Play solo", "Learn to play"} <= buttons(window)
    you.press("High Card", "Quick start")
    assert you.view.story.scene.title == "After closing time"


def test_a_new_campaign_is_set_up(window):
    you = Person(window).wait()
    you.press("High Card", "New campaign", "Next")
    you.type("Name", "Zed")
    you.keys("Return")
    you.press("Deal")
    assert "Zed" in you.view.names.values()


def test_the_table_offers_no_coach_no_automated_dealer_and_nothing_to_keep(sit_down):
    you = sit_down("high_card")
    preferences().change(coach=True)
    assert not you.wait().play.tabs["Call"].odds.isVisible()
    assert "Keep for later" not in buttons(you.window)
    with pytest.raises(StopIteration):
        you.choose("Dealer", "automated")
    you.window.menus.dealer.close()
    you.window.activateWindow()
    you.wait().press("Call it")
    you.pick_up()
    assert "Hint" not in buttons(you.window)
    refusals = []
    you.play.laptop.refused.connect(refusals.append)
    you.keys("H")
    assert refusals == ["This game has no coach."]


def test_every_tab_opens_and_scenes_can_be_prepared(sit_down):
    you = sit_down("high_card")
    for title in ("Party", "Journal", "Rules"):
        you.tab(title)
    rules = you.play.tabs["Rules"].reader.pages.toPlainText()
    assert rules.split("\n") == ["House rules in this campaign", "Ties. A tie is a failure."]
    you.tab("Scenes")
    you.press("Prepare…")
    editor = you.play.tabs["Scenes"].editor
    Person(editor).press("Add a scene")
    assert you.play.session.preparation.adventure.scenes
    assert not {"Add a challenge…", "Cast"} & buttons(editor)
