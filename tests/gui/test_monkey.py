"""Random input at the real window. An error in any handler fails the test."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QTabBar

from engine import Campaign
from engine.games import GAMES
from engine.storage.settings import shipped_settings
from gui.play.bot_runner import BotRunner
from gui.preferences import preferences
from gui.projector.placement import Showing
from tests.engine.solo.players import generated_run
from tests.gui.person import LEFT, Person

STEPS = int(os.environ.get("MONKEY_STEPS", "60"))
KEYS = ("Space", "Return") * 2 + (*"12370SHX", "Backspace", "Escape", "Left", "Right", "Tab")
SIZES = (910, 480), (1280, 720), (1366, 768), (1920, 1080)
LEAVES_THE_TABLE = "Another", "again", "Export", "picture", "Prepare", "Edit"


class Monkey(Person):
    def __init__(self, window, seed):
        super().__init__(window)
        self.random = Random(seed)

    def somewhere(self):
        hit_targets = self.scene.hit_targets
        if hit_targets and self.random.random() < 0.85:
            cards = [target for target in hit_targets if target.card]
            target = self.random.choice(
                cards if cards and self.random.random() < 0.5 else hit_targets
            )
            return QPointF(*target.box.centre).toPoint()
        return QPoint(*(self.random.randrange(1, n) for n in self.felt.size().toTuple()))

    def poke(self):
        self.click(self.somewhere())

    def strike(self):
        self.play.table.setFocus()
        self.keys(self.random.choice(KEYS))

    def haul(self):
        """A drag, during which anything else may happen."""
        start = self.somewhere()
        self.carry(start, self.random.choice([start, self.somewhere()]))
        self.random.choice([self.strike, self.strike, self.take_back, self.resize, self.wait])()
        QTest.mouseMove(self.felt, end := self.somewhere())
        self.let_go(end)

    def push(self):
        buttons = [
            button
            for button in self.play.findChildren(QAbstractButton)
            if button.isVisible() and button.property("role") != "proxy"
            if not any(words in button.text() for words in LEAVES_THE_TABLE)
        ]
        gold = [button for button in buttons if button.property("role") == "primary"]
        button = self.random.choice(gold if gold and self.random.random() < 0.5 else buttons)
        QTest.mouseClick(button, LEFT)
        while menu := QApplication.activePopupWidget():
            for _ in range(self.random.randrange(1, 4)):
                QTest.keyClick(menu, Qt.Key.Key_Down)
            QTest.keyClick(menu, Qt.Key.Key_Return)
            if QApplication.activePopupWidget() is menu:
                menu.close()
        if dialog := QApplication.activeModalWidget():
            dialog.close()
        self.window.activateWindow()

    def play_on(self):
        self.play.table.setFocus()
        self.keys("Space", self.random.choice("123"), "Return")

    def turn_the_tab(self):
        bar = self.play.findChild(QTabBar)
        tabs = [tab for tab in range(bar.count()) if bar.isTabVisible(tab)]
        bar.setCurrentIndex(self.random.choice([tabs[0], self.random.choice(tabs)]))

    def take_back(self):
        self.play.table.setFocus()
        self.shortcut(self.random.choice("ZZY"))

    def resize(self):
        self.window.resize(*self.random.choice(SIZES))
        self.wait()

    def project(self):
        projector = self.window.projector
        if self.random.random() < 0.4:
            projector.toggle_blank()
        else:
            projector.toggle(Showing.IN_A_WINDOW)
        self.window.activateWindow()

    def change_preferences(self):
        choose = self.random.choice
        preferences().change(pace=choose([0.0, 0.5]), open_hands=choose([False, False, True]))

    def romp(self, steps):
        habits = {
            self.poke: 6,
            self.strike: 6,
            self.haul: 6,
            self.push: 8,
            self.play_on: 5,
            self.turn_the_tab: 1,
            self.take_back: 1,
            self.resize: 0.5,
            self.project: 1,
            self.change_preferences: 0.5,
        }
        for habit in self.random.choices(list(habits), list(habits.values()), k=steps):
            habit()
            self.wait()


@pytest.mark.parametrize("is_solo", [False, True], ids=["hot-seat", "solo"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "1"))))
def test_a_monkey_causes_no_error(window, monkeypatch, pick_file, game, is_solo, seed):
    monkeypatch.setattr(BotRunner, "reading_time", lambda _: 0)
    pick_file()
    monkey = Monkey(window, f"{game} {seed}")
    setting = monkey.random.choice(shipped_settings(game))
    if is_solo:
        campaign = generated_run(game, seed + 1, companions=seed % 2, setting=setting)
    else:
        campaign = Campaign.start(game, monkey.random.randint(2, 5), seed=seed, setting=setting)
    window.begin(campaign)
    before = len(campaign.journal.entries)
    monkey.wait().romp(STEPS)
    assert len(campaign.journal.entries) > before or campaign.history.undone
