"""Buttons keep their places, and a click is never taken for a button that has just come."""

import pytest
from PySide6.QtTest import QTest

from engine.games.cards_rpg import commands as cards
from engine.games.fistful import commands as do
from gui.preferences import preferences
from tests.gui.person import LEFT

CLIMB = cards.CallTask(party=("p1", "p2", "p3"), suit="clubs", target=8)


def places(you):
    buttons = you.wait().wait().play.bar.offers.buttons
    return {
        label: button.mapTo(you.window, button.rect().center())
        for label, button in buttons.items()
        if button.isVisible()
    }


def test_no_button_moves_as_a_hand_is_picked_up_played_from_and_put_down(sit_down):
    you = sit_down("fistful", 3, do.CallInitiative(party=("p1", "p2")))
    seen = places(you)
    for key in ("Space", "1", "Escape", "Space"):
        you.keys(key)
        now = places(you)
        assert now.items() <= (now | seen).items()
        seen |= now
    assert len({point.x() for point in seen.values()}) == len(seen) > 2
    you.keys("1", "Return", "Space")
    assert places(you)["Play"] == seen["Play"]


@pytest.mark.parametrize(("settling", "passed"), [(60, 1), (0, 2)])
def test_two_quick_clicks_on_pass_pass_one_player(sit_down, monkeypatch, settling, passed):
    monkeypatch.setattr("gui.play.button_row.SETTLING_SECONDS", settling)
    preferences().change(open_hands=True)
    you = sit_down("cards", 3, CLIMB)
    point, window = places(you)["Pass"], you.window.windowHandle()
    QTest.mouseMove(window, point)
    for _ in range(2):
        QTest.mouseClick(window, LEFT, pos=point)
        assert places(you)["Pass"] == point
    QTest.mouseMove(window, you.felt.rect().center())
    assert len(you.view.awaited) == 3 - passed
