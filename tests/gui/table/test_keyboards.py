"""Real keyboards: held keys, other layouts, and tales that begin with anything."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from engine.games import GAMES
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing
from gui.system.keys import PLACES

Key, Modifier = Qt.Key, Qt.KeyboardModifier
TASK = do.CallTask(player="p1", suit="clubs", against=Thing(target=7))
RACE = do.CallInitiative(party=("p1", "p2", "p3"))
CODES = {key: code for code, key in PLACES.items()}


def strike(you, key, text, *, code=0, modifier=Modifier.NoModifier, repeat=False, time=0):
    codes = (0, code) if sys.platform == "darwin" else (code, 0)
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, modifier, *codes, 0, text, repeat)
        event.setTimestamp(time)
        QApplication.sendEvent(you.window.windowHandle(), event)
    you.wait()


def write(you, text):
    for letter in text:
        strike(you, ord(letter.upper()), letter)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("tale", ["3 riders come", "“Hold it” he says", "…and so on", "Éva runs"])
def test_all_of_a_tale_reaches_the_box_and_no_card_turns(sit_down, game, tale):
    you = sit_down(game)
    write(you, tale)
    assert (you.play.narration.tale.text(), you.faces()) == (tale, set())


def test_a_tale_can_begin_with_altgr_or_an_input_method(sit_down):
    you = sit_down()
    strike(you, ord("Ł"), "ł", modifier=Modifier.ControlModifier | Modifier.AltModifier)
    assert you.play.narration.tale.text() == "ł"
    you.keys("Escape")
    assert you.play.table.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    composed = QInputMethodEvent()
    composed.setCommitString("三人")
    QApplication.sendEvent(you.play.table, composed)
    assert (you.play.narration.tale.text(), you.faces()) == ("ł三人", set())


def test_a_held_enter_plays_the_card_and_calls_nothing(sit_down):
    you = sit_down("fistful", 3, TASK)
    you.keys("Space", "1", "Return")
    played = you.view.revision
    for _ in range(4):
        strike(you, Key.Key_Return, "\r", repeat=True)
    assert you.view.revision == played


def test_a_repeat_that_x11_does_not_flag_is_dropped_too(sit_down):
    you = sit_down("fistful", 3, TASK)
    you.keys("Space", "1")
    strike(you, Key.Key_Return, "\r", code=36, time=500)
    played = you.view.revision
    for _ in range(4):
        strike(you, Key.Key_Return, "\r", code=36, time=500)
    assert you.view.result and you.view.revision == played


def test_neither_a_second_enter_nor_a_held_space_opens_the_next_hand(sit_down):
    you = sit_down("fistful", 3, RACE)
    you.keys("Space", "1", "Return", "Return")
    strike(you, Key.Key_Space, " ", repeat=True)
    assert list(you.view.awaited) == ["p2", "p3"]
    assert not you.faces()


def test_a_held_letter_still_repeats_in_a_tale(sit_down):
    you = sit_down()
    write(you, "No")
    strike(you, Key.Key_O, "o", repeat=True)
    assert you.play.narration.tale.text() == "Noo"


def test_the_top_row_puts_cards_forward_on_azerty(sit_down):
    you = sit_down("fistful", 3, TASK)
    you.keys("Space")
    second = you.play.seat_session.hand[1]
    strike(you, Key.Key_Eacute, "é", code=CODES[Key.Key_2])
    assert you.play.seat_session.draft.cards == (second,)


def test_the_s_key_sorts_on_a_cyrillic_layout(sit_down):
    you = sit_down("fistful", 3, TASK, p1="2S 3H 4S 5H KS 6C 7D")
    you.keys("Space")
    by_suit = you.play.seat_session.hand
    strike(you, ord("Ы"), "ы", code=CODES[Key.Key_S])
    assert you.play.seat_session.hand != by_suit


def test_a_hidden_target_can_be_typed_on_azerty(sit_down):
    gm = sit_down("cards", 2)
    gm.press("Finesse")
    strike(gm, Key.Key_Underscore, "_", code=CODES[Key.Key_8])
    gm.press("Call it", "show the target", "I am the GM")
    assert gm.view.target == 8
