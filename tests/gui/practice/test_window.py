"""Practice, by pointer and keys."""

from random import Random

import pytest
from PySide6.QtWidgets import QLabel

from engine.core.levels import Level
from engine.games import GAMES
from engine.storage import listing
from gui.play.bot_runner import BotRunner
from gui.practice import screen
from gui.window.main_window import SMALLEST
from tests.engine.solo.test_practice import DRILLS
from tests.gui.fitting import clipped
from tests.gui.person import Person

RECORD = """{"runs": {
  "a": {"game": "draw", "adventure": "One", "level": "cardsharp", "ending": "won"},
  "b": {"game": "draw", "adventure": "Two", "level": "cardsharp", "ending": "lost"}}}"""


class Pupil(Person):
    def __init__(self, window, qtbot):
        super().__init__(window)
        self._qtbot = qtbot

    def open(self, game):
        self.press(GAMES[game].title, "Practice")

    def settle(self):
        play = self.wait().play
        self._qtbot.waitUntil(
            lambda: not (play.bots.is_busy or play.judge.is_busy or play.worker.is_busy),
            timeout=30_000,
        )

    def follow_hints_to_the_end(self):
        for _ in range(60):
            self.settle()
            if self.play.laptop.outcome:
                return
            self.keys("H")
            self.settle()
            self.keys("Return")
        raise AssertionError("The deal does not end.")

    def read(self):
        labels = self.wait().window.findChildren(QLabel)
        return "\n".join(each.text() for each in labels if each.isVisible())


@pytest.fixture
def you(window, qtbot, monkeypatch):
    monkeypatch.setattr(BotRunner, "reading_time", lambda _: 0)
    monkeypatch.setattr(screen, "Random", lambda: Random(1))
    return Pupil(window, qtbot)


@pytest.mark.parametrize("name", ["showdown", "targets"])
def test_a_drill_is_two_clicks_away_fits_a_small_window_and_enter_deals_the_next(you, name):
    game, drill = DRILLS[name]
    you.window.resize(SMALLEST)
    you.open(game)
    assert clipped(you.window) == []
    you.press(drill.title)
    table = you.play
    you.follow_hints_to_the_end()
    assert "Press Enter for the next deal" in you.words()
    assert "Well played" in you.read()
    assert clipped(you.window) == []
    hand = you.view.hand
    you.keys("Return")
    assert you.play is table
    assert you.view.hand != hand
    assert you.view.seat in you.view.awaited
    assert not any(you.scene.model.new.values())
    you.press("Leave", "Back")
    assert list(listing.shelf()) == []


def test_a_blunder_is_explained_and_plotted_and_an_honest_match_is_silent(you):
    you.open("cards")
    you.press("Hidden targets", "Pass")
    you.settle()
    (judged,) = you.play.laptop.verdicts
    assert all(words in you.read() for words in ("A blunder", judged.verdict.why, "later day"))
    assert max(you.play.laptop.costs) <= 1
    you.tab("Progress")
    charts = you.play.tabs["Progress"].charts
    assert "over 1 decision" in charts.trend.accessibleDescription()
    assert "Regular: 0 of 1." in charts.wins.accessibleDescription()
    you.tab("Practice")
    you.press("Judge my decisions")
    you.keys("Return", "H")
    assert "no hints" in you.play.bar.note.text()
    you.press("Pass")
    you.settle()
    assert "A blunder" not in you.read()
    assert "0 won, 2 lost." in you.read()


def test_the_setting_level_and_own_character_are_played_and_remembered(you):
    you.open("fistful")
    you.select("Setting", "Arcana")
    you.press("Cardsharp", "Edit")
    you.type("Name", "<b>Zed & Co")
    you.press("Done", "A gang", "Leave")
    you.keys("Return")
    tale = you.view.story.tale
    assert (tale.name, tale.level) == ("A gang", Level.CARDSHARP)
    assert (you.view.names["p1"], you.play.laptop.setting.deck) == ("<b>Zed & Co", "tarot")


def test_the_record_of_adventures_is_shown_and_left_as_it_was(you, home):
    home.mkdir(exist_ok=True)
    (home / "record.json").write_text(RECORD)
    you.open("draw")
    assert "Adventures won: Cardsharp 1 of 2." in you.read()
    you.press("A hand", "Deal", "Play nothing")
    assert you.play.laptop.outcome
    assert (home / "record.json").read_text() == RECORD


def test_enter_cuts_the_pause_between_tasks_short(you, qtbot, monkeypatch):
    monkeypatch.setattr(BotRunner, "reading_time", lambda _: 3_600_000)
    you.open("cards")
    you.press("Hidden targets", "Hint")
    you.settle()
    you.keys("Return")
    qtbot.waitUntil(you.play.bots._pause.isActive)
    you.keys("Return")
    you.settle()
    assert "The second of three Tasks" in you.words()
