"""Everything fits, from a small laptop at 150% to a 4K screen."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QApplication

from engine import Campaign, Suit
from engine.core.model import NAME_LENGTH
from engine.games import GAMES
from engine.games.fistful.commands import CallTask
from engine.storage.settings import settings_for
from gui.panels.journal.list_view import JournalList
from tests.contract.playouts import RandomPlayer
from tests.gui.fitting import clipped
from tests.gui.person import Person

SMALL, USUAL, LARGE, HUGE = (910, 480), (1280, 720), (1920, 1080), (3840, 2160)
TASK = CallTask(player="p1", suit=Suit.CLUBS, against={"kind": "thing", "target": 2})


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def at(size, window):
    window.resize(*size)
    you = Person(window).wait()
    assert window.size().toTuple() == size
    return you


def with_long_names(game, players):
    sheets = next(iter(settings_for(game))).characters
    names = (f"{letter}olfeschlegelsteinhausen Bergerdorff the Younger" for letter in "BCDGHMRW")
    party = [
        sheets[0].model_copy(update={"name": next(names)[:NAME_LENGTH].strip()})
        for _ in range(players)
    ]
    return Campaign.start(game, party, seed=players)


@pytest.mark.parametrize(
    ("size", "players", "actions"), [(SMALL, 1, 2), (SMALL, 8, 12), (LARGE, 8, 1)]
)
def test_nothing_at_the_table_is_cut_off(window, game, size, players, actions):
    window.begin(campaign := with_long_names(game, players))
    you, bot = at(size, window), RandomPlayer(seed=players)
    bar = you.play.tabs.tabBar()
    for title in [bar.tabText(n) for n in reversed(range(bar.count())) if bar.isTabVisible(n)]:
        you.tab(title)
        assert not clipped(window), title
    for _ in range(actions):
        command = bot.choose(campaign)
        if command.seat in you.view.awaited:
            you.play.laptop.pick_up(command.seat)
        you.play.laptop.submit(command)
        assert not clipped(you.wait().window), command
        felt = you.scene.layout.whole.rect
        assert all(felt.contains(p.box.rect) for p in you.scene.pieces if hasattr(p, "text"))


def test_the_screens_before_the_table_fit_a_small_window(window, game):
    you = at(SMALL, window)
    you.press(GAMES[game].title)
    for step in ("New campaign", "Next", "Back", "Back", "Play solo", "Back", "Learn to play"):
        assert not clipped(window), f"Before {step}"
        you.press(step)
    assert not clipped(window)
    assert you.button("Next")


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_dialogs_fit(window, sit_down, game, size):
    sit_down(game)
    you = at(size, window)
    you.tab("Party")
    dealer = you.view.dealer_title
    for path in (
        ("Seat a latecomer",),
        ("Edit", "Preferences"),
        ("Help", "Keys"),
        ("File", "Export"),
        (dealer, "automated"),
    ):
        you.choose(*path)
        dialog = QApplication.activeModalWidget()
        assert window.rect().contains(dialog.rect()), path
        assert not clipped(dialog), path
        dialog.close()
        you.wait()


def test_on_a_small_screen_the_panels_make_way_for_a_challenge(window, sit_down):
    sit_down()
    you = at(SMALL, window)
    assert you.button("Call it")
    you.play.laptop.submit(TASK)
    assert you.wait().felt.width() == window.width()
    you.press("Show panels")
    assert you.play.tabs.isVisible()
    you.press("Hide panels")
    assert not you.play.tabs.isVisible()
    you.pick_up()
    you.keys("1", "Return")
    assert you.button("Call it")


def test_folded_panels_come_out_for_the_keyboard(window, sit_down):
    sit_down("fistful", 3, TASK)
    you = at(SMALL, window)
    for there, back in (("F6", "F6"), ("F1", "F6"), ("T", "Return")):
        assert not you.play.tabs.isVisible()
        you.keys(there)
        assert you.play.side.isAncestorOf(window.focusWidget()), there
        assert you.play.tabs.isVisible()
        you.keys(back)
    assert not you.play.tabs.isVisible()


def test_the_panels_stay_put_where_there_is_room(window, sit_down):
    sit_down("fistful", 3, TASK)
    assert not at(SMALL, window).play.tabs.isVisible()
    you = at(USUAL, window)
    assert you.play.tabs.isVisible()
    assert not you.play.side.handle.isVisible()


def test_text_beside_the_felt_grows_with_it(window, sit_down):
    sit_down()
    heights = []
    for size in (USUAL, LARGE, HUGE, USUAL):
        heights.append(at(size, window).button("Call it").font().pixelSize())
        assert not clipped(window), size
    assert heights[3] == heights[0] < heights[1] < 2 * heights[0] < heights[2]


def test_the_latest_lines_fit_their_box_from_the_start(sit_down):
    latest = sit_down("fistful", 8).play.narration.latest
    assert "Hal" in latest.toPlainText()
    assert latest.document().size().height() <= latest.viewport().height()


def test_the_journal_grows_too(window, sit_down):
    sit_down("fistful", 3, TASK).tab("Journal")
    lines = window.findChild(JournalList).lines
    usual = lines.document(0).defaultFont().pixelSize()
    at(LARGE, window)
    assert lines.document(0).defaultFont().pixelSize() > usual


@pytest.mark.parametrize("words", ["WWWWWWWW", "illillillill"])
def test_a_tag_is_as_wide_as_its_words(sit_down, words):
    you = sit_down("fistful", 3, TASK)
    you.pick_up()
    you.scene.show(replace(you.scene.model, marks={you.view.hand[0]: words}))
    (tag,) = (piece for piece in you.scene.pieces if getattr(piece, "text", "") == words)
    font, text = tag.fitted()
    assert (text, font.pixelSize()) == (words, round(tag.size))
    assert tag.box.width < 1.4 * QFontMetricsF(font).horizontalAdvance(words)
