"""A hidden target shows only while the GM's cards are up (C7)."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget


def look(you):
    """Every pixel, and every word that a tooltip, a menu or a screen reader could give."""
    QTest.mouseMove(you.window.windowHandle(), you.felt.mapTo(you.window, you.place("dealer")))
    widgets = [
        (w.toolTip(), w.accessibleName(), w.accessibleDescription(), w.property("text"))
        for w in you.wait().play.findChildren(QWidget)
    ]
    menus = [(action.text(), action.toolTip()) for action in you.window.findChildren(QAction)]
    hit_targets = [(target.name, target.details) for target in you.scene.hit_targets]
    return you.window.grab().toImage(), widgets, menus, hit_targets


def test_the_target_changes_no_pixel_tooltip_or_name_for_anybody_else(sit_down):
    def looks(target):
        you = sit_down("cards", 2)
        you.press(target)
        yield look(you)
        you.press("show it")
        you.keys("Escape")
        yield look(you)
        you.press("Call it")
        yield look(you)
        you.press("show the target", "I am the GM")
        assert f"{target} | GM only" in you.words()
        you.keys("Escape")
        you.pick_up()
        you.keys("1")
        yield look(you)
        you.press("Pass", "Close the Task")
        yield look(you)
        you.tab("Journal")
        yield look(you)

    assert list(looks("3")) == list(looks("9"))


def test_the_form_marks_the_target_only_while_the_gm_is_looking(sit_down):
    gm = sit_down("cards", 2)
    gm.press("8")
    assert not gm.button("8").isChecked()
    gm.press("show it")
    assert gm.button("8").isChecked()
    gm.keys("Escape")
    assert not gm.button("8").isChecked()


def test_a_target_typed_after_choosing_a_suit_does_not_land_in_the_tale(sit_down):
    gm = sit_down("cards", 2)
    tale = gm.play.narration.tale
    gm.type(tale.accessibleName(), "The door")
    gm.press("Finesse")
    gm.keys("8")
    assert tale.text() == "The door"


def test_unticking_hidden_forgets_the_target_rather_than_show_it(sit_down):
    you = sit_down("cards", 2)
    you.press("8", "Hidden", "Call it")
    assert not you.button("8").isChecked()
    assert you.play.bar.note.text() == "Choose a target from 2 to 10."


def test_choosing_by_keyboard_leaves_no_focus_ring_on_the_number(sit_down):
    gm = sit_down("cards", 2)
    gm.button("8").setFocus(Qt.FocusReason.TabFocusReason)
    gm.keys("Space")
    assert QApplication.focusWidget() is gm.button("Hidden")
    gm.keys("Return")
    gm.press("show the target", "I am the GM")
    assert gm.view.target == 8


def test_a_target_can_be_typed_so_that_the_pointer_gives_nothing_away(sit_down):
    gm = sit_down("cards", 2)
    gm.press("Finesse")
    gm.keys("0")
    gm.type("Description", "climb 3 walls")
    gm.press("Call it", "show the target", "I am the GM")
    assert (gm.view.target, gm.view.phase.description) == (10, "climb 3 walls")
