import pytest
from PySide6.QtWidgets import QLabel, QScrollArea

from engine import DEALER
from engine.core.chips import BANK, Chip
from engine.core.levels import Level
from engine.core.tale import Step
from engine.games import GAMES
from engine.solo.record import load_record
from gui.solo.seating_dialog import SeatingDialog
from tests.engine.solo import players
from tests.engine.solo.players import generated_run
from tests.gui.solo.hero import Hero


def play_out(you):
    for _ in you.moves():
        assert you.play.laptop.holder != DEALER


def until(you, step):
    next(count for count in you.moves() if you.tale.step is step)


def said(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


@pytest.mark.parametrize("game", GAMES)
def test_the_first_decision_is_three_clicks_away_with_the_hand_already_up(hero, game):
    hero.press(GAMES[game].title, "Play solo", "Begin")
    assert hero.play.laptop.rules.name == game
    assert len(hero.options) in (2, 3) and "What do you do?" in hero.words()
    assert set(hero.view.hand) == hero.faces() != set()


def test_a_tale_is_played_to_its_end_and_counted_once(set_out, window, game="fistful"):
    you = set_out(game)
    play_out(you)
    assert "The end" in you.words() and "Against the Regular" in said(you.play.tabs["Tale"])
    path = window.laptop.session.path
    window.show_library()
    window.open(path)
    you.wait()
    assert sum(load_record().tally(game, Level.REGULAR)) == 1


def test_a_number_key_takes_an_approach(set_out):
    you = set_out()
    second = you.tale.choices[1]
    you.keys("2")
    assert you.tale.chosen == second.approach and second.label in you.words()


def test_play_solo_sets_the_deck_and_the_coach_and_offers_the_same_next_time(hero, window, qtbot):
    hero.press("Play solo", "Arcana", "Cardsharp", "coach’s odds", "Begin")
    assert hero.view.deck.name == "tarot"
    hero.keys("H")
    qtbot.waitUntil(lambda: not hero.play.coach.worker.is_busy, timeout=60_000)
    assert all("%" in option.details[-1] for option in hero.wait().options)
    hero.keys("Return")
    assert hero.tale.chosen is not None and hero.tale.risk in said(hero.play.tabs["Tale"])
    window.show_solo("fistful")
    page = window.showing
    assert (page.preview.title, page.choice.level) == ("Arcana", Level.CARDSHARP)
    assert page.coach.isChecked()


def test_the_widest_sheet_fits_beside_choices_that_keep_still(hero, window):
    hero.press("Draw!", "Play solo")
    for area in window.showing.findChildren(QScrollArea):
        assert area.widget().width() <= area.viewport().width()
    before = window.showing.coach.pos()
    hero.press("Psychic", "Cardsharp")
    assert window.showing.coach.pos() == before


def test_undoing_past_a_reveal_asks_first_and_turns_the_run_into_practice(set_out):
    you = set_out()
    until(you, Step.TOLD)
    you.shortcut("Z")
    assert you.tale.step is Step.TOLD and not you.tale.practice
    you.press("Take it back")
    assert you.tale.practice and you.view.seat in you.view.awaited
    play_out(you)
    assert load_record().tally("fistful", Level.REGULAR) == (0, 0)


def test_a_replay_deals_the_same_cards(set_out):
    you = set_out("draw")
    first = you.view.hand, you.tale.choices
    play_out(you)
    you.press("Replay, same cards")
    assert (you.view.hand, you.tale.choices) == first and you.tale.practice


def test_the_oracle_answers_without_touching_the_table(set_out):
    you = set_out()
    piles = you.view.piles
    you.type("Question for the oracle", "Is <b>he</b> lying?")
    you.press("Ask")
    assert (
        you.play.tabs["Tale"].answer.text() == f"Is <b>he</b> lying?\n{you.view.story.answer.text}"
    )
    assert you.view.piles == piles


def test_a_hero_cannot_help_themselves_to_the_bank_or_the_dealers_hand(set_out):
    you = set_out()
    seat, before = you.view.seat, you.view.revision
    you.drag(you.chips(BANK, Chip.REAL), you.place(seat))
    you.click(you.place(DEALER))
    assert (you.view.revision, you.view.seat) == (before, seat)


def test_a_companion_can_be_sent_and_plays_unseen(set_out):
    you = set_out(companions=1)
    hand, (companion,) = set(you.view.hand), you.tale.bots
    you.take(0)
    you.press(f"Send {you.view.names[companion]}")
    assert you.faces() == hand
    until(you, Step.TOLD)
    assert companion in you.view.result.outcomes


def test_a_tale_carries_on_from_where_the_lid_was_closed(set_out, window):
    you = set_out("cards")
    you.take(0)
    before, path = (you.view.hand, you.view.awaited, you.tale), window.laptop.session.path
    window.show_library()
    window.open(path)
    assert (you.wait().view.hand, you.view.awaited, you.tale) == before
    until(you, Step.TOLD)


def test_a_group_seats_the_dealer_keeps_its_secrets_and_takes_the_chair_back(hero, sit_down):
    you = Hero(sit_down("fistful", 2).window)
    you.choose("Dealer", "Seat the automated")
    assert you.window.findChild(SeatingDialog).focusWidget().text() == "Begin"
    you.press("Begin")
    assert you.options and not you.faces()
    you.take(0)
    you.press("tries it")
    assert you.view.awaited and you.play.laptop.holder is None
    you.choose("Dealer", "Take the chair back")
    assert you.tale is None and you.play.tabs.currentIndex() == 0


def test_ride_on_is_the_gold_button_at_an_ending_and_keeps_the_campaign(window, hero):
    players.play_out(campaign := generated_run("draw", 2), players.RandomHero(2))
    window.begin(campaign)
    first = hero.wait().tale
    hero.keys("Return")
    assert (hero.tale.number, hero.tale.ending, hero.view.story.evening) == (2, None, 2)
    assert hero.tale.name != first.name
    assert hero.play.laptop.session._campaign is campaign
