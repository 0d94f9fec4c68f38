"""Nobody sees another's cards."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from engine import DEALER
from engine.commands import EditSheet
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing
from gui.panels.cover import Cover
from tests.gui.person import LEFT

TASK = do.CallTask(player="p1", suit="clubs", against=Thing(target=7))
RACE = do.CallInitiative(party=("p1", "p2", "p3"))


def hand_of(you, seat):
    return set(you.play.laptop.session._campaign.view(seat).hand)


def test_each_hand_over_shows_that_seat_alone_and_only_once_picked_up(sit_down):
    you = sit_down("fistful", 3, RACE)
    assert "Ada Quill, play a card. Then Bo and Cy." in you.words()
    for seat in ("p1", "p2", "p3"):
        assert not you.faces()
        assert f"{you.view.names[seat]}, pick up your cards" in you.words()
        you.pick_up()
        assert you.faces() == hand_of(you, seat)
        you.keys("1", "Return")


def test_a_double_click_on_play_opens_nothing_and_presses_nothing_else(sit_down):
    you = sit_down("fistful", 3, RACE)
    you.keys("Space", "1")
    button = you.button("Play")
    point = button.mapTo(you.window, button.rect().center())
    QTest.mouseDClick(you.window.windowHandle(), LEFT, pos=point)
    you.wait()
    assert list(you.view.awaited) == ["p2", "p3"]
    assert not you.faces()


@pytest.mark.parametrize(("calls", "words"), [((), "Call it"), ((RACE,), "Go last")])
def test_a_double_click_takes_one_step(sit_down, calls, words):
    you = sit_down("fistful", 3, *calls)
    button, revision = you.button(words), you.view.revision
    point = button.mapTo(you.window, button.rect().center())
    QTest.mouseDClick(you.window.windowHandle(), LEFT, pos=point)
    assert you.wait().view.revision == revision + 1


def test_a_tale_typed_at_the_table_turns_up_no_hand_and_gives_the_keys_back(sit_down):
    you = sit_down("fistful", 3, RACE)
    you.keys("S", "H", "E", "Space", "X")
    assert (you.faces(), you.play.narration.tale.text()) == (set(), "she x")
    you.keys("Return", "Space")
    assert you.faces() == hand_of(you, "p1")


def test_a_hand_left_up_goes_down_when_the_laptop_is_used_for_something_else(sit_down):
    you = sit_down()
    for use in (
        lambda: you.press("Call it"),
        lambda: you.press("Bo"),
        lambda: you.type("Narration", "Then"),
        lambda: you.tab("Cast"),
    ):
        you.pick_up()
        assert you.faces()
        use()
        assert not you.faces()
        if you.view.in_challenge:
            you.press("Call it off")
    you.pick_up()
    you.tab("Rules")
    assert you.faces()


def test_a_double_click_on_the_hand_picks_it_up_and_stages_nothing(sit_down):
    you = sit_down("fistful", 3, TASK)
    QTest.mouseDClick(you.window.windowHandle(), LEFT, pos=you.felt.mapTo(you.window, you.hand()))
    you.wait()
    assert you.faces() == hand_of(you, "p1")
    assert you.play.seat_session.draft.cards == ()


def test_escape_turns_the_hand_and_the_staged_card_down(sit_down):
    you = sit_down("fistful", 3, TASK)
    you.keys("Space", "1", "Escape")
    assert not you.faces()
    assert "=" not in you.words()


@pytest.mark.parametrize("seat", ["p3", DEALER])
def test_anyone_may_look_between_calls_but_it_takes_two_clicks(sit_down, seat):
    you = sit_down()
    you.click(you.place(seat))
    assert not you.faces()
    you.pick_up()
    assert you.faces() == hand_of(you, seat)
    you.press("Call it")
    assert not you.faces()


def test_undo_and_redo_put_the_cards_down(sit_down):
    you = sit_down("fistful", 3, RACE)
    you.keys("Space", "1", "Return", "Space")
    you.shortcut("Z")
    assert (you.faces(), you.play.laptop.focus) == (set(), "p1")
    you.keys("Space")
    you.choose("Edit", "Redo")
    assert (you.faces(), you.play.laptop.focus) == (set(), "p2")


def test_undo_past_a_reveal_waits_for_the_dealer_and_is_announced(sit_down):
    you = sit_down("fistful", 3, TASK)
    you.keys("Space", "1", "Return")
    you.shortcut("Z")
    assert f"Undoing “{you.view.result.headline}”" in you.play.question.text.text()
    you.press("Leave it")
    assert you.view.result
    you.shortcut("Z")
    you.press("The Dealer agrees")
    assert list(you.view.awaited) == ["p1"]
    assert "after a reveal" in you.play.narration.latest.toPlainText()


def test_open_hands_shows_every_players_cards_but_not_the_dealers(sit_down):
    you = sit_down("fistful", 3, TASK)
    you.choose("View", "Open hands")
    assert you.faces() == hand_of(you, "p1") | hand_of(you, "p2") | hand_of(you, "p3")
    you.keys("1", "Return")
    assert you.view.result
    you.choose("View", "Open hands")
    assert len(you.faces()) == 1


def test_only_discards_that_were_shown_can_be_browsed(sit_down):
    you = sit_down("fistful", 3, TASK, p1="KH")
    you.pick_up()
    you.click(you.card("KH"))
    you.press("Play")
    you.click(you.place("discards"))
    cards = QApplication.activePopupWidget().cards
    names = [cards.item(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(cards.count())]
    QApplication.activePopupWidget().close()
    assert names == ["King of Hearts"]


def test_a_call_takes_the_keys_from_a_half_told_tale(sit_down):
    you = sit_down("fistful", 2)
    tale = you.play.narration.tale
    you.type(tale.accessibleName(), "Meanwhile")
    you.press("Call it")
    you.keys("Space")
    assert (tale.text(), you.faces()) == ("Meanwhile", hand_of(you, "p1"))


def test_two_who_share_a_first_name_are_awaited_by_their_whole_names(sit_down):
    you = sit_down("fistful", 3)
    twin = you.view.seats["p3"].sheet.model_copy(update={"name": "Bo Marlow"})
    for command in (EditSheet(player="p3", sheet=twin), RACE):
        you.play.laptop.submit(command)
    assert "Then Bo Tanner and Bo Marlow." in you.wait().words()


@pytest.mark.parametrize("change", ["screenAdded", "screenRemoved", "moved"])
@pytest.mark.parametrize("seat", ["p1", DEALER])
def test_cards_and_secrets_go_down_whenever_the_screens_change(sit_down, change, seat):
    you = sit_down()
    you.tab("Scenes")
    you.click(you.place(seat))
    you.pick_up()
    assert you.faces()
    if change == "moved":
        QApplication.sendEvent(you.play.table, QEvent(QEvent.Type.ScreenChangeInternal))
    else:
        getattr(QApplication.instance(), change).emit(QApplication.primaryScreen())
    covers = you.wait().play.findChildren(Cover)
    assert not you.faces()
    assert covers and not any(cover.secret.isVisible() for cover in covers)
