"""Dragging, clicking and keys do the same things, and nothing dangles."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from engine import parse_cards
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing
from gui.preferences import preferences

HAND = "2S 5S 9C 3H 7H KD JK"


@pytest.fixture
def you(sit_down):
    call = do.CallTask(player="p1", suit="hearts", against=Thing(target=9))
    you = sit_down("fistful", 3, call, p1=HAND)
    you.pick_up()
    return you


def held(you):
    return " ".join(str(sprite.card) for sprite in you.scene.sprites.zones["hand/p1"])


def by_drag(you):
    you.drag(you.card("7H"), you.place("play/p1"))
    you.press("Play")


def by_clicks(you):
    you.click(you.card("2S"))
    you.click(you.card("7H"))
    you.press("Play")


def by_arrows(you):
    you.keys(*["Right"] * 5, "Space", "Return")


def by_number(you):
    you.keys("1", "Backspace", "5", "Return")


def by_touch(you):
    screen, window = QTest.createTouchDevice(), you.window.windowHandle()
    button = you.button("Play")
    start, end = (you.felt.mapTo(you.window, p) for p in (you.card("7H"), you.place("play/p1")))
    QTest.touchEvent(window, screen).press(0, start, window).commit()
    for step in range(1, 6):
        QTest.touchEvent(window, screen).move(0, start + (end - start) * step / 5, window).commit()
    QTest.touchEvent(window, screen).release(0, end, window).commit()
    point = button.mapTo(you.wait().window, button.rect().center())
    QTest.touchEvent(window, screen).press(0, point, window).commit()
    QTest.touchEvent(window, screen).release(0, point, window).commit()
    you.wait()


@pytest.mark.parametrize("play", [by_drag, by_clicks, by_arrows, by_number, by_touch])
def test_one_task_is_finished_in_every_way(you, play):
    play(you)
    assert you.view.result.reasons == ("7♥ + 2 suit = 9 against 9",)


def test_dragging_only_stages_and_lights_the_drop_zone(you):
    revision = you.view.revision
    you.carry(you.card("7H"), you.place("play/p1"))
    assert you.scene.model.inviting == {"play/p1"}
    you.let_go(you.place("play/p1"))
    assert "7♥ + 2 suit = 9" in you.words()
    assert (you.view.revision, you.scene.model.inviting) == (revision, set())


def test_a_wrong_drop_goes_back(you):
    home = you.card("7H")
    you.drag(home, you.place("p2"))
    assert (held(you), you.play.seat_session.draft.cards) == (HAND, ())
    assert all(sprite.pose == sprite.goal for _, _, sprite in you.scene.sprites)


def test_a_staged_card_is_dragged_or_clicked_back(you):
    for take_back in (you.click, lambda point: you.drag(point, you.hand())):
        you.click(you.card("7H"))
        take_back(you.card("7H"))
        assert held(you) == HAND


def test_the_hand_is_reordered_by_drag_or_keys_and_sorted(you):
    you.drag(you.card("JK"), you.card("2S") - QPoint(45, 0))
    assert held(you) == "JK 2S 5S 9C 3H 7H KD"
    you.keys("Right")
    you.keys("Right", "Right", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert held(you) == "2S 5S JK 9C 3H 7H KD"
    you.keys("S")
    assert held(you) == HAND
    you.press("Sort by rank")
    assert held(you) == "2S 3H 5S 7H 9C KD JK"


def test_a_chip_goes_to_the_pot_by_keys_alone(you):
    while not (you.play.table.proxies.current and you.play.table.proxies.current.chip):
        you.keys("Right")
    you.keys("Space")
    while you.play.table.proxies.current.key != "pot":
        you.keys("Right")
    you.keys("Space")
    assert you.view.chips("pot") == 1


def test_the_dealer_drags_a_chip_from_the_bank_and_it_is_journaled(you):
    you.drag(you.chips("bank"), you.place("p2"))
    assert "The Dealer gives Bo Tanner 1 chip." in you.play.narration.latest.toPlainText()


def test_a_chip_dropped_where_it_may_not_go_says_why(you):
    you.drag(you.chips("p2"), you.place("pot"))
    assert you.play.bar.note.text() == "Only the acting player can insure a task."


@pytest.mark.parametrize("thing", ["card", "chip"])
@pytest.mark.parametrize("upset", ["undo", "resize", "escape", "reopen"])
def test_nothing_dangles_when_the_table_changes_in_mid_drag(you, thing, upset):
    you.drag(you.chips("p2"), you.place("p3"))
    path, end = you.play.laptop.session.path, you.place("pot")
    you.carry(you.card("7H") if thing == "card" else you.chips("p1"), end)
    assert you.play.table.pointer.is_dragging
    if upset == "undo":
        you.shortcut("Z")
    elif upset == "resize":
        you.window.resize(1500, 900)
    elif upset == "escape":
        you.keys("Escape")
    else:
        you.window.show_library()
        you.window.open(path)
    you.wait().let_go(end)
    sprites = [sprite for _, _, sprite in you.scene.sprites]
    assert len(you.scene.items()) == len(sprites) + len(you.scene.pieces)
    assert all(sprite.pose == sprite.goal for sprite in sprites)
    assert (you.play.seat_session.draft.cards, you.view.chips("pot")) == ((), 0)


def test_input_during_an_animation_finishes_it_and_counts(you):
    preferences().change(pace=1.0)
    you.press("Call it off")
    you.press("Person", "Call it")
    you.keys("Space", "1", "Return")
    assert you.scene.timeline.is_playing
    assert you.view.result.headline not in you.words()
    you.pick_up()
    assert you.view.result.headline in you.words()
    assert you.play.laptop.holder == "p1"
    you.press("Call it")
    you.keys("Space", "1", "Return", "Space")
    assert you.view.result.headline in you.words()
    assert you.play.laptop.holder is None, "Space hurries a reveal, and opens no hand"


def test_every_card_and_control_has_a_name_and_a_place_in_the_focus_order(you):
    reached = []
    while (focus := QApplication.focusWidget()) not in reached:
        reached.append(focus)
        you.keys("Tab")
    names = [w.accessibleName() or getattr(w, "text", str)() for w in reached]
    deck = you.view.deck
    assert {deck.spoken(card) for card in parse_cards(HAND)} <= set(names)
    assert {"Play", "Call it off", "Narration"} <= set(names)
    assert all(names)
    for widget in you.play.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            assert widget in reached or widget.focusProxy() or widget.parent() in reached


@pytest.mark.parametrize("thing", ["card", "chip"])
def test_a_drag_leaves_no_trail(you, thing):
    def on_screen():
        return you.wait().window.screen().grabWindow(you.window.winId()).toImage()

    def painted_afresh():
        you.felt.repaint()
        return on_screen()

    you.carry(you.card("7H") if thing == "card" else you.chips("p1"), QPoint(400, 300))
    before = on_screen()
    QTest.mouseMove(you.felt, corner := QPoint(150, 280))
    assert before != on_screen() == painted_afresh()
    you.let_go(corner)
    assert on_screen() == painted_afresh()


@pytest.mark.parametrize("key", ["1", "7", "S", "Escape", "Return"])
@pytest.mark.parametrize("has_moved", [False, True])
def test_the_hand_may_change_under_a_held_card(sit_down, key, has_moved):
    you = sit_down("fistful", 3, do.CallTask(player="p1", suit="clubs", against=Thing(target=7)))
    you.pick_up()
    hand = you.play.seat_session.hand
    last, felt = you.card(hand[-1]), you.place("play/p1")
    you.carry(last, (last + felt) / 2 if has_moved else last)
    you.keys(key)
    QTest.mouseMove(you.felt, felt)
    you.let_go(felt)
    staged = {"1": hand[:1], "7": hand[-1:], "Return": hand[-1:]}.get(key, ())
    assert you.play.seat_session.draft.cards == staged
    assert not you.scene.sprites.carried
