"""The table as a screen reader has it: through ``QAccessible``, and never a widget."""

import pytest
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from engine import Suit
from engine.games.fistful.commands import CallTask
from engine.games.fistful.phases import Thing

TASK = CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=7))


class Reader:
    def __init__(self, window, qtbot):
        self.root, self.heard, self._qtbot = QAccessible.queryAccessibleInterface(window), [], qtbot

    def nodes(self, node=None):
        node = node or self.root
        if not node.state().invisible:
            yield node.text(QAccessible.Text.Name), node
            for number in range(node.childCount()):
                yield from self.nodes(node.child(number))

    def names(self):
        return [name for name, _ in self.nodes() if name]

    def press(self, words):
        nodes = (node for _, node in self.nodes() if node.role() == QAccessible.Role.Button)
        node = next(node for node in nodes if words in node.text(QAccessible.Text.Name))
        with self._qtbot.waitSignal(node.object().clicked):  # Qt holds the button down a moment.
            node.actionInterface().doAction(QAccessibleActionInterface.pressAction())


@pytest.fixture
def reader(window, qtbot, monkeypatch):
    reader = Reader(window, qtbot)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: reader.heard.append(event.message())
    )
    return reader


def test_cards_chips_and_seats_are_there_and_a_hand_only_while_it_is_up(reader, sit_down):
    you = sit_down("fistful", 2, TASK)
    assert not [name for name in reader.names() if " of Hearts" in name or " of Spades" in name]
    reader.press("pick")
    hand = set(map(you.view.deck.spoken, you.view.hand))
    names = reader.names()
    assert set(names[names.index("The table") + 1 :][:7]) == hand
    for player in you.view.playing:
        assert f"{you.view.names[player]}, 7 cards" in names
        assert [n for n in names if n.startswith(f"{you.view.names[player]}: ") and "chip" in n]
    you.keys("Escape")
    assert not hand & set(reader.names())


def test_a_task_is_played_by_press_alone_and_told_once(reader, sit_down):
    you = sit_down("fistful", 2, TASK, p1="KH")
    felt = you.scene.model.felt
    assert felt.challenge in reader.heard[-1] and felt.terms in reader.heard[-1]
    for words in ("pick", "King of Hearts", "Play"):
        reader.press(words)
    assert "succeeds" in you.wait().view.result.headline
    assert sum(you.view.result.headline in words for words in reader.heard) == 1
    assert sum(felt.terms in words for words in reader.heard) == 1


def test_a_chip_is_moved_by_two_presses_and_a_refusal_is_heard(reader, sit_down):
    you = sit_down("fistful", 2)
    name, chips = you.view.names["p1"], you.view.chips("p1", "real")
    reader.press("The Bank’s chips")
    assert reader.heard[-1] == "Now choose where it goes."
    reader.press(f"{name}, 7 cards")
    assert you.view.chips("p1", "real") == chips + 1
    you.shortcut("Z")
    you.shortcut("Z")
    assert reader.heard[-1] == "There is nothing to undo."
