from threading import Event

import pytest

from engine import Suit, parse_cards
from engine.games.cards_rpg import commands as cards
from engine.games.draw import commands as draw
from engine.games.fistful import commands as fistful
from engine.games.fistful.characters import Extra
from engine.games.fistful.phases import Gang, Thing
from engine.ruleset import Ruleset
from gui.preferences import preferences
from gui.projector.placement import Showing
from tests.gui.projector.test_window import pixels

TASK = fistful.CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=9))
SEVENS = "7H 7D 7S AH 2C 3C 4C"
CASES = {
    "fistful": (TASK, {"p1": SEVENS}, "7H", "7♥ is the cheapest card that reaches 9."),
    "draw": (
        draw.CallChallenge(party=("p1",), skill="Fighting", suit=Suit.CLUBS),
        {"p1": "9H 3C 5C 6D 7D", "deck": "9C 9D 4S KS 2D"},
        "9H",
        "Play 9♥ for three of a kind",
    ),
    "cards": (
        cards.CallTask(party=("p1",), suit=Suit.CLUBS, target=6, hidden=False),
        {"p1": "3C 4C 5C 6C 7C 8C 9C"},
        "6C",
        "Play 6♣, the cheapest way to reach 6.",
    ),
}


def odds_on(you):
    return {
        you.view.deck.label(target.card): target.details[0]
        for target in you.scene.hit_targets
        if target.card and "%" in "".join(target.details)
    }


def turn_on_odds(you):
    you.choose("View", "coach’s odds")


@pytest.mark.parametrize("game", CASES)
def test_a_hint_puts_a_winning_play_forward_and_says_why(sit_down, hear, game):
    call, stacked, best, reason = CASES[game]
    you = sit_down(game, 1, call, **stacked)
    you.pick_up()
    assert not odds_on(you)
    you.press("Hint")
    hear(you.play.coach)
    assert you.play.seat_session.draft.cards == parse_cards(best)
    assert reason in you.words()
    you.keys("Return")
    assert you.view.result.outcomes["p1"] == "success"


def test_hint_and_enter_follow_the_coach_through_insuring_and_picking_one_of_a_gang(sit_down, hear):
    gang = fistful.BringIn(member=Extra(name="Bandit", count=2))
    call = fistful.CallTask(player="p1", suit=Suit.HEARTS, against=Gang(extra="c2"), too_early=True)
    you = sit_down("fistful", 1, gang, call, p1="7H 7D 7S 5H 2C 3C 4C")
    you.pick_up()
    for _ in ("insure", "play"):
        you.keys("H")
        hear(you.play.coach)
        you.keys("Return")
    assert you.view.result and you.view.phase.last.insured


def test_the_odds_are_on_the_holders_cards_alone_and_never_on_the_projector(sit_down, window, hear):
    you = sit_down("fistful", 2, TASK, p1=SEVENS)
    window.projector.show(Showing.IN_A_WINDOW)
    you.pick_up()
    before = pixels(window.projector.window)
    turn_on_odds(you)
    hear(you.play.coach)
    assert [card for card, odds in odds_on(you).items() if odds == "100%"] == ["7♥", "A♥"]
    assert odds_on(you)["7♦"] == "0%"
    you.keys("H")
    assert pixels(window.projector.window) == before
    you.keys("Escape")
    assert "%" not in you.words() and "cheapest" not in you.words()
    you.play.hint()
    assert "cards in hand" in you.play.bar.note.text()


def test_a_hand_of_ones_own_choosing_is_rated(sit_down, hear):
    gang = fistful.BringIn(member=Extra(name="Bandit", count=2))
    call = fistful.CallShowdown(player="p1", suit=Suit.HEARTS, against=Gang(extra="c2"))
    you = sit_down("fistful", 1, gang, call, p1="2S 2C 9S 9C 9D 9H 5D")
    turn_on_odds(you)
    you.pick_up()
    hear(you.play.coach)
    best = int(odds_on(you)["9♥"][:-1])
    for card in ("2S", "2C", "9S", "9C", "5D"):
        you.click(you.card(card))
    hear(you.play.coach)
    stated = you.words().split("Your chance with this: about ")[1].split("%")[0]
    assert 0 < int(stated) < 50 < best


def test_play_goes_on_while_the_coach_thinks_and_a_late_hint_is_dropped(sit_down, monkeypatch):
    released, advise = Event(), Ruleset.advise
    monkeypatch.setattr(Ruleset, "advise", lambda *a: released.wait(30) and advise(*a))
    you = sit_down("fistful", 1, TASK, p1=SEVENS)
    you.keys("Space", "H")
    assert "The coach is thinking" in you.words()
    you.click(you.card("AH"))
    you.press("Play")
    released.set()
    you.play.coach.worker.close()
    assert "Ada Quill succeeds" in you.wait().words() and "cheapest" not in you.words()


def test_the_dealers_odds_follow_the_form(sit_down, hear):
    you = sit_down()
    odds, stated = you.play.tabs["Call"].odds, []
    assert not odds.isVisible()
    turn_on_odds(you)
    for target in ("10", "12"):
        you.press(target)
        hear(odds)
        stated.append(int(odds.line.text().split("succeeds ")[1].split("%")[0]))
    assert stated[0] == 99 > stated[1] > 50


def test_the_odds_of_a_hidden_target_show_only_while_the_gms_cards_are_up(sit_down, hear):
    gm = sit_down("cards", 1)
    odds = gm.play.tabs["Call"].odds
    turn_on_odds(gm)
    gm.press("9")
    assert odds.line.text() == "The odds are hidden with the target."
    gm.click(gm.place("dealer"))
    gm.pick_up()
    hear(odds)
    assert "%" in odds.line.text()
    gm.keys("Escape")
    assert "%" not in odds.line.text()


def test_in_a_narrow_window_the_hint_gives_up_its_button_and_keeps_its_key(sit_down, window, hear):
    gang = fistful.BringIn(member=Extra(name="Bandit", count=2))
    call = fistful.CallShowdown(player="p1", suit=Suit.HEARTS, against=Gang(extra="c3"))
    preferences().change(text_size=1.3)
    window.resize(1700, 720)
    you = sit_down("fistful", 2, gang, call, p1="9S 9C 9D 9H")
    you.pick_up()
    hint, stake = you.button("Hint"), you.button("Stake a chip")
    window.resize(window.minimumSize())
    you.wait().keys("H")
    hear(you.play.coach)
    assert not hint.isVisible() and stake.width() >= stake.sizeHint().width()
    assert len(you.play.seat_session.draft.cards) == 5


def test_hint_and_enter_open_a_turn_with_insurance_and_the_odds_cover_the_fight(sit_down, hear):
    gang = fistful.BringIn(member=Extra(name="Bandit", count=3))
    call = fistful.CallFight(party=("p1",), foes=("c2",), suit=Suit.HEARTS, too_early=True)
    you = sit_down("fistful", 1, gang, call, p1="7H 7D 7S 5H 2C 3C 4C")
    turn_on_odds(you)
    you.pick_up()
    you.keys("H")
    hear(you.play.coach)
    you.keys("Return")
    assert you.view.phase.insured
    hear(you.play.coach)
    you.click(you.card("7H"))
    assert "to win the fight" in you.words()
