import re
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest

import engine.games
from engine import Campaign, Suit, parse_cards
from engine.commands import ChangeHouseRule
from engine.core.decks import DECKS, MAHJONGG, STANDARD, TAROT
from engine.games import GAMES
from engine.games.fistful.commands import CallTask, Play
from engine.games.fistful.phases import Thing
from gui.panels.rules.book import book
from gui.panels.rules.pages import Edition

NUMBERED = {"fistful": ("F", 36), "draw": ("D", 16), "cards": ("C", 18)}


def edition(game="fistful", **changes):
    campaign = Campaign.start(game, 1, seed=1)
    view = campaign.view()
    return replace(Edition(campaign.rules, view.deck, view.suits, view.house_rules), **changes)


def words(edition, search=""):
    return QTextDocumentFragment.fromHtml(edition.html(search)).toPlainText()


def top_line(pages):
    return pages.cursorForPosition(QPoint(8, 12)).block().text()


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_an_engine_can_cite_has_an_entry(game):
    sources = (Path(engine.games.__file__).parent / GAMES[game].package).glob("*.py")
    cited = {n for path in sources for n in re.findall(r'"([A-Z]\d+)"', path.read_text("utf-8"))}
    assert cited and cited <= book(game).rules.keys()


@pytest.mark.parametrize("game", GAMES)
def test_each_number_stands_once_and_every_link_leads_to_one(game):
    (letter, count), html = NUMBERED[game], edition(game).html()
    anchors = re.findall(r"name='(\w+)'", html)
    assert sorted(anchors) == sorted(f"{letter}{n}" for n in range(1, count + 1))
    assert set() < set(re.findall(r"href='#(\w+)'", html)) <= set(anchors)
    assert all(list(rule.passages()) for rule in book(game).rules.values())


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_examples_are_drawn_in_the_campaigns_deck_and_keep_their_worth(deck):
    for example in (e for rule in book("fistful").rules.values() for e in rule.examples):
        drawn_in, cards = example.drawn_from(deck)
        assert drawn_in.name == (example.deck or deck.name)
        if not example.deck:
            usual = [(c.suit, STANDARD.values.get(c.rank)) for c in parse_cards(example.cards)]
            assert [(c.suit, deck.values.get(c.rank)) for c in cards] == usual


def test_suits_go_by_the_campaigns_names(themed):
    assert "Swords stand for Prowess" in words(edition(deck=TAROT), "F5")
    assert "a task in Bamboo" in words(edition(deck=MAHJONGG), "F15")
    assert "seven tiles" in words(edition(deck=MAHJONGG), "F2")
    assert "high card, pair" in words(edition(deck=MAHJONGG), "F22")


def test_what_a_user_typed_stays_text(themed):
    typed = edition(suits=dict.fromkeys(Suit, "<b>R&B</b> $5 F9"))
    assert "Spades stand for <b>R&B</b> $5 F9" in words(typed, "F5")
    assert "href" not in typed.html("F5")
    assert words(typed, "<i>zebra") == "No rule mentions “<i>zebra”."


def test_each_passage_says_whose_it_is_and_the_author_is_credited(themed):
    cards = edition("cards")
    assert re.search(r"Author’s later posts\. A joker.*\nOur ruling\. Above", words(cards, "C4"))
    assert "Author’s rule. A Task is" in words(cards, "C6")
    assert "z-toast.blogspot.com" in words(cards)


@pytest.mark.parametrize(
    ("search", "numbers"),
    [("f2", "F2"), ("INSUR gang", "F18"), ("henchman's", "F17"), ("bluff", ""), ("seal", "F9 F34")],
)
def test_a_search_finds_the_rules_with_every_word(search, numbers):
    assert [rule.number for rule in edition().find(search)] == numbers.split()


def test_f1_opens_the_rules_ready_for_a_search(sit_down):
    person = sit_down()
    person.keys("F1", "T", "A", "R", "O", "T")
    pages = person.play.tabs["Rules"].reader.pages
    assert pages.isVisible()
    assert "omens" in pages.toPlainText() and "Insurance" not in pages.toPlainText()
    assert {mark.cursor.selectedText() for mark in pages.extraSelections()} == {"Tarot"}


def test_a_result_links_to_its_rule(sit_down):
    call = CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=7))
    person = sit_down("fistful", 2, call, p1="7H")
    person.play.laptop.submit(Play(seat="p1", card="7H"))
    assert "The rule ›" in person.words()
    link = next(target for target in person.scene.hit_targets if target.name == "Read rule F11")
    person.click(QPointF(*link.box.centre).toPoint())
    pages = person.play.tabs["Rules"].reader.pages
    assert pages.isVisible() and top_line(pages).startswith("F11")


def test_a_link_within_a_search_leads_to_a_rule_outside_it(sit_down):
    person = sit_down()
    person.keys("F1")
    person.type("Search the rules", "F13")
    pages = person.play.tabs["Rules"].reader.pages
    link = pages.document().find("F10")
    link.setPosition(link.selectionStart() + 1)
    QTest.mouseClick(
        pages.viewport(), Qt.MouseButton.LeftButton, pos=pages.cursorRect(link).center()
    )
    assert top_line(pages).startswith("F10")


def test_a_changed_house_rule_shows_in_the_larger_window_too(sit_down):
    person = sit_down()
    person.keys("F1")
    person.press("Open the rules in a larger window")
    person.tab("Journal")
    pages = person.play.tabs["Rules"].large.pages
    assert pages.isVisible() and "may call a bluff" not in pages.toPlainText()
    person.play.laptop.submit(ChangeHouseRule(switch="outbid_choice", position="dealer"))
    assert "House rule. The Dealer chooses, and so may call a bluff." in pages.toPlainText()
