import pytest

from engine import Suit
from tests.engine.games.draw.table import seated
from tests.gui.person import Person


@pytest.fixture
def dealer(window):
    dealer = Person(window)
    dealer.press("New campaign", "Draw!")
    return dealer


def test_each_setting_brings_its_own_skills(dealer):
    dealer.press("Psychic", "Next", "Deal")
    assert "Telepathy" in dealer.view.skills


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("Skill 3", " ", "Skill 3 needs a name."),
        ("Skill 3", "fighting", "Two skills are called fighting."),
        ("Hearts", " ", "Say what Hearts mean."),
    ],
)
def test_a_blank_or_a_repeat_is_named(dealer, name, text, fault):
    dealer.type(name, text)
    dealer.press("Next")
    assert dealer.window.showing.fault.text() == fault


def test_the_sheet_shows_what_is_left_and_the_top_rank_costs_two(dealer):
    dealer.press("Next", "Blank sheet")
    editor, left = dealer.window.showing.party.editor, []
    for skill in ["Science"] * 4 + ["Fighting"] * 2:
        dealer.press(f"{skill}: one more")
        left.append(editor.left.text())
    assert [words[0] for words in left[:4]] == ["5", "4", "3", "1"]
    assert left[4:] == ["All 6 points spent", "1 point too many"]


def test_a_character_may_grow_later_and_choosing_the_weak_suit_as_strong_swaps_them(join):
    dealer = join(seated())
    dealer.tab("Party")
    dealer.press("Edit sheet", "Science: one more", "Strength in Spades", "Done")
    sheet = dealer.view.seats["p1"].sheet
    assert (sheet.rank("Science"), sheet.strength, sheet.weakness) == (1, Suit.SPADES, Suit.HEARTS)


def test_going_back_to_rename_a_skill_keeps_the_characters(dealer):
    dealer.press("Next", "Remove", "Blank sheet", "Fighting: one more")
    dealer.type("Name", "Ada")
    dealer.press("Back")
    dealer.type("Skill 1", "Brawling")
    dealer.press("Next")
    ada, _ = dealer.window.showing.party.editors
    assert (ada.name.text(), ada.ranks["Brawling"].value) == ("Ada", 1)
