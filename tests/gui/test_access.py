"""Each game from the library to the evening's end, with no mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from engine.games import GAMES
from tests.gui.person import Person


class Typist(Person):
    def press(self, name):
        button = self.button(name)
        for _ in range(120):
            if button.hasFocus():
                return self.keys("Space")
            focus = QApplication.focusWidget()
            is_sibling = button.autoExclusive() and focus.parent() is button.parent()
            self.keys("Right" if is_sibling else "Tab")
        raise AssertionError(f"Tab never reaches {name}.")

    def pick_up(self):
        self.keys("Space")

    def put_forward(self, place):
        self.keys(str(place + 1))

    def end_the_evening(self):
        self.keys(self.view.dealer_title[0], modifier=Qt.KeyboardModifier.AltModifier)
        menu = QApplication.activePopupWidget()
        for _ in menu.actions():
            if menu.activeAction().text() != "End the evening":
                QTest.keyClick(menu, Qt.Key.Key_Down)
        QTest.keyClick(menu, Qt.Key.Key_Return)


class Finger(Person):
    def __init__(self, window):
        super().__init__(window)
        self.screen = QTest.createTouchDevice()

    def tap(self, widget, point):
        device, window = self.screen, widget.window().windowHandle()
        point = widget.mapTo(widget.window(), point)
        QTest.touchEvent(window, device).press(0, point, window).commit()
        QTest.touchEvent(window, device).release(0, point, window).commit()
        self.wait()

    def press(self, name):
        self.tap(button := self.button(name), button.rect().center())

    def click(self, point):
        self.tap(self.felt, point)

    def put_forward(self, place):
        self.click(self.card(self.play.seat_session.hand[place]))

    def end_the_evening(self):
        bar, menu = self.window.menuBar(), self.window.menus.dealer
        self.tap(bar, bar.actionGeometry(menu.menuAction()).center())
        item = next(action for action in menu.actions() if action.text() == "End the evening")
        self.tap(menu, menu.actionGeometry(item).center())


@pytest.fixture(autouse=True)
def unhurried(qapp):
    """Qt takes any two quick taps for a double one, however far apart they are."""
    usual = qapp.doubleClickInterval()
    qapp.setDoubleClickInterval(0)
    yield
    qapp.setDoubleClickInterval(usual)


@pytest.mark.parametrize("way", ["New campaign", "Play solo"])
def test_tab_reaches_every_button_on_the_way_to_the_table(window, way):
    you, reached = Typist(window), set()
    you.press(way)
    while (focus := QApplication.focusWidget()) not in reached:
        reached.add(focus)
        you.keys("Tab")
    buttons = window.showing.findChildren(QPushButton)
    assert {button for button in buttons if button.isVisible() and button.isEnabled()} <= reached


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("person", [Typist, Finger])
def test_an_evening_is_played(window, monkeypatch, person, game):
    monkeypatch.setattr("secrets.token_hex", lambda _: "6")
    you = person(window)
    you.press(GAMES[game].title)
    you.press("Quick start")
    if game == "cards":
        you.press("2")  # The target.
    you.press("Call it")
    you.pick_up()
    hand = you.play.seat_session.hand
    you.put_forward(0)  # A Spade, which is the suit of the first call.
    you.press("Play")
    assert you.view.result and you.view.seat is None
    assert any(hand[0] in cards for cards in you.view.picture.values())
    you.end_the_evening()
    assert you.wait().view.story.evening_over
