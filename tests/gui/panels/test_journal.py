from itertools import product

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QComboBox

from engine import DEALER, Campaign, parse_cards
from engine.commands import BeginEvening, EndEvening, Narrate, Redeal, SetScene
from engine.core.journal import Entry, ShownHand
from gui.panels.journal.delegate import JournalLines
from gui.preferences import preferences
from tests.gui.person import LEFT, Person

TALE = "<b>Bo</b> plays R&B for *Ace*"


def texts(you):
    rows = you.play.tabs["Journal"].rows
    return [rows.entry(row).text for row in range(len(rows))]


def in_sight(you):
    lines = you.play.tabs["Journal"].lines
    last = lines.rowAt(lines.viewport().height() - 1)
    return texts(you)[lines.rowAt(0) : last + 1 or None]


def click(you, text):
    lines = you.play.tabs["Journal"].lines
    box = lines.visualRect(lines.rows.index(texts(you).index(text)))
    QTest.mouseClick(lines.viewport(), LEFT, pos=box.center())
    you.wait()


def tell(you, *tales):
    for tale in tales:
        you.type("Narration", tale)
        you.keys("Return")


def read(window, *entries):
    campaign = Campaign.start("fistful", 2, seed=1)
    campaign.submit(SetScene(title="The bank"))
    campaign.journal.extend(entries)
    window.begin(campaign)
    (you := Person(window).wait()).tab("Journal")
    return you


@pytest.fixture
def you(window):
    you = read(window)
    QAbstractItemModelTester(you.play.tabs["Journal"].rows, you.play)
    return you


def test_typed_markup_is_set_as_typed_and_can_be_searched_for(you):
    tell(you, TALE, "Another tale.")
    you.type("Search the journal", "r&b BO")
    assert texts(you) == [TALE] and you.play.tabs["Journal"].place.text() == "1 line found"
    page = you.play.tabs["Journal"].lines.lines.document(0).toPlainText()
    assert page.splitlines() == ["Evening 1 · The bank", "Dealer", TALE]


def test_a_secret_note_shows_only_while_the_dealer_holds_the_cards(you, window):
    you.type("Note", "For all.")
    you.keys("Return")
    window.laptop.pick_up(DEALER)
    you.press("Secret")
    you.type("Note", "The mayor did it.")
    you.press("Add")
    assert texts(you)[-2:] == ["For all.", "The mayor did it."]
    you.type("Note", "And the sher")
    you.keys("Escape")
    assert texts(you)[-1] == "For all." and not you.play.tabs["Journal"].note.words.text()
    you.shortcut("Z")
    window.laptop.pick_up("p1")
    assert "The mayor did it." not in texts(you) and not you.play.tabs["Journal"].note.words.text()
    window.laptop.pick_up(DEALER)
    assert you.play.tabs["Journal"].note.words.text() == "And the sher"


def test_private_lines_go_at_once_but_new_ones_wait_for_the_table(window):
    you = read(window, Entry(kind="play", text="Ada’s secret.", audience=("p1",)))
    preferences().change(pace=50.0)
    window.laptop.pick_up("p1")
    you.scene.timeline.finish()
    *public, secret = texts(you)
    assert secret == "Ada’s secret."
    window.laptop.submit(Redeal())
    assert you.scene.timeline.is_playing and texts(you) == public
    you.scene.timeline.finish()
    assert len(texts(you.wait())) > len(public) and secret not in texts(you)


def test_a_tale_is_corrected_or_struck_out_and_that_is_saved(you, window):
    tell(you, "A tael.", "Nonsense.")
    click(you, "A tael.")
    you.press("Correct")
    you.type("Correction", TALE)
    you.keys("Return")
    click(you, "Nonsense.")
    you.keys("Return")
    you.shortcut("A")
    you.keys("Backspace", "Return")
    assert texts(you)[-1] == TALE
    click(you, "The bank")
    assert not you.button("Correct").isEnabled()
    path = window.laptop.session.path
    you.shortcut("W")
    window.open(path)
    you.wait().tab("Journal")
    assert texts(you)[-1] == TALE


def test_play_is_rewound_over_two_hundred_actions_and_redone(window):
    campaign = Campaign.start("fistful", 2, seed=1)
    campaign.submit(SetScene(title="The bank"))
    for number in range(210):
        campaign.submit(Narrate(seat="p1", text=f"Tale {number:03}"))
    window.begin(campaign)
    (you := Person(window).wait()).tab("Journal")
    assert not you.button("Rewind to here").isEnabled() and not you.button("Redo").isEnabled()
    you.type("Search the journal", "tale 002")
    click(you, "Tale 002")
    you.press("Rewind to here")
    you.choose("Go to", "The latest line")
    assert texts(you)[-3:] == ["Tale 000", "Tale 001", "208 actions taken back, from: Tale 002"]
    you.press("Redo all")
    assert texts(you)[-208:] == [f"Tale {number:03}" for number in range(2, 210)]


def test_a_result_draws_its_hands_and_links_to_its_rule(window, qtbot):
    hands = (ShownHand(holder="Ada", cards=parse_cards("AS AH JK 2C 3D")),)
    you = read(window, Entry(kind="result", text="Ada wins", rule="F26", hands=hands))
    journal, row = you.play.tabs["Journal"], len(texts(you)) - 1
    lines = journal.lines
    assert lines.lines.document(row).toRawText().count("\N{OBJECT REPLACEMENT CHARACTER}") == 5
    points = (QPoint(*xy) for xy in product(range(0, 200, 5), range(0, 30, 5)))
    link = next(point for point in points if lines.lines.rule_at(row, QPointF(point)))
    with qtbot.waitSignal(journal.rule_wanted, timeout=0) as wanted:
        QTest.mouseClick(
            lines.viewport(), LEFT, pos=link + QPoint(0, lines.rowViewportPosition(row))
        )
    assert wanted.args == ["F26"] and you.play.tabs.title == "Rules"


def test_a_long_journal_measures_only_what_is_near_and_keeps_its_place(window, monkeypatch):
    measured, height = set(), JournalLines.height
    monkeypatch.setattr(JournalLines, "height", lambda s, row: measured.add(row) or height(s, row))
    filler = [Entry(kind="play", text="A card is played. " * 4)] * 10_000
    you = read(window, *filler, Entry(kind="scene", text="R&B"), *filler)
    tell(you, "The end.")
    assert in_sight(you)[-1] == "The end."
    you.choose("Go to", "Evening 1", "RB")
    tell(you, "Later.")
    window.laptop.pick_up("p1")
    assert in_sight(you)[0] == "R&B" and you.play.tabs["Journal"].place.text() == "Evening 1 · R&B"
    you.play.tabs["Journal"].lines.setFocus()
    you.keys("PageUp", "Home")
    assert in_sight(you)[0] == "Evening 1"
    you.keys("End")
    assert in_sight(you)[-1] == "Later." and len(measured) < 300


def test_the_next_evening_opens_with_last_time_and_play_goes_on(you):
    tell(you, TALE)
    you.choose("Dealer", "End the evening")
    you.press("Export the story…")
    assert you.find(QComboBox, "What to export").currentText() == "Evening 1"
    you.press("Cancel")
    you.choose("Dealer", "Begin the next evening")
    assert you.play.greeting.isVisible() and TALE in you.play.greeting.text.text()
    tell(you, "And on we go.")
    assert not you.play.greeting.isVisible()


@pytest.mark.parametrize(("since", "recalled"), [((), "Last week."), (("Tonight.",), "Tonight.")])
def test_a_reopened_campaign_recalls_where_it_broke_off(window, sit_down, since, recalled):
    tales = [Narrate(seat="p1", text=text) for text in ("Last week.", *since)]
    you = sit_down("fistful", 2, tales[0], EndEvening(), BeginEvening(), *tales[1:])
    window.laptop.note("The mayor did it.", secret=True)
    you.shortcut("W")
    you.press(window.showing.shelf.rows[0].listing.name)
    words = you.play.greeting.text.text()
    assert you.play.greeting.isVisible() and words.startswith("Last time…")
    assert f"“{recalled}”" in words and "mayor" not in words
