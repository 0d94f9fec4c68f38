import pytest
from PySide6.QtCore import QPointF

from engine import parse_cards
from engine.games import GAMES
from engine.storage import listing
from gui.library.screen import LibraryScreen
from gui.preferences import preferences
from gui.projector.placement import Showing
from gui.solo.screen import SoloScreen
from gui.table.render.items import Glow
from tests.gui.lessons.learner import Learner

RESULTS = {
    "fistful": ["succeeds", "succeeds", "succeeds, at a price", "wins the scene"],
    "draw": ["2 degrees", "3 degrees", "narrowly, with a complication", "1 degree"],
    "cards": ["succeeds", "fails", "for 7", "unhurt", "Bob for 2", "for 9"],
}


@pytest.mark.parametrize("game", GAMES)
def test_doing_as_it_says_reaches_the_results_it_tells_of_and_saves_nothing(learn, window, game):
    you, results = learn(game), []
    for _ in you.tutor.lesson.steps[1:]:
        assert you.page.ask.text() in you.words()
        you.obey()
        if you.view.result and you.view.result not in results[-1:]:
            results.append(you.view.result)
    assert you.tutor.is_at_end
    for result, told in zip(results, RESULTS[game], strict=True):
        assert result.headline.endswith(told)
    you.press("Play solo")
    assert isinstance(window.showing, SoloScreen)
    assert not listing.shelf()


def test_a_wrong_move_gets_a_nudge_and_changes_nothing(learn):
    you = learn().until("One card against a number")
    you.keys("Return")
    assert "ringed in pink" in you.page.nudge.text()
    you.tab("Rules")
    you.click(you.card("7D"))
    you.press("Play", "Insure")
    you.drag(you.chips("p1"), you.place("p2"))
    assert you.page.nudge.isVisible() and "7♦ makes 8" in you.page.nudge.text()
    assert (you.view.result, you.view.chips("p1")) == (None, 5)
    you.keys("H", "Return")
    assert "Ada Quill succeeds" in you.words() and not you.page.nudge.isVisible()


def test_going_back_restores_the_step_and_the_lesson_goes_on_the_same(learn):
    you = learn().until("Keep one")
    drawn = you.view.faces("offer/p1")
    you.press("Back")
    you.shortcut("Z")
    assert you.page.title.text() == "Meeting the number is enough"
    you.choose("Edit", "Redo")
    assert "Ada Quill succeeds" in you.words()
    assert you.until("Keep one").view.faces("offer/p1") == drawn


def test_a_chip_may_be_dragged_and_cards_that_were_only_tried_go_back(learn):
    you = learn("draw").until("Gold after the deal")
    you.click(you.card("AS"))
    you.drag(you.chips("p1", "gold"), you.place("deck"))
    assert you.page.title.text() == "Winning with your Weakness"
    assert not you.play.seat_session.draft.cards


def test_the_learner_may_narrate_on_the_way(learn):
    you = learn().until("Meeting the number is enough")
    you.type("Narration", "I smiled.")
    you.press("Tell", "Next", "Back")
    assert you.page.title.text() == "Meeting the number is enough"
    assert you.view.result


def test_the_next_step_waits_until_the_table_has_shown_the_result(learn):
    you = learn().until("Add it up")
    preferences().change(pace=1000.0)
    you.obey()
    assert you.scene.timeline.is_playing and you.tutor.number == 7
    you.scene.timeline.finish()
    assert you.wait().tutor.number == 8


def test_it_points_at_a_card_without_hiding_it_and_not_on_the_projector(learn, window):
    you = learn()
    window.projector.show(Showing.IN_A_WINDOW)
    you.press("Next")
    assert you.scene.model.pointed == set(parse_cards("7H"))
    assert you.scene.items(QPointF(you.card("7H")))[0].face == parse_cards("7H")[0]
    assert not window.projector.window.table.felt.model.pointed


def test_the_help_menu_opens_a_lesson_and_enter_turns_its_page(sit_down, window):
    sit_down()
    you = Learner(window)
    you.choose("Help", "Learn to play", "CARDS")
    you.keys("Return")
    assert you.page.title.text() == "A Task"
    you.press("Leave")
    assert isinstance(window.showing, LibraryScreen)
    assert len(listing.shelf()) == 1


@pytest.mark.parametrize("key", ["H", "Return"])
def test_a_claim_can_be_shown_or_confirmed_like_any_other_move(learn, key):
    you = learn().until("Claim a speciality")
    you.keys(key)
    assert you.page.title.text() == "Add it up"


def test_the_table_keeps_up_with_the_lesson_while_cards_are_moving(learn, qtbot):
    you = learn().until("Stake a chip")
    you.keys("H")
    preferences().change(pace=1.0)
    you.play.seat_session.stage_all(())
    glows = [piece.z for piece in you.scene.pieces if isinstance(piece, Glow)]
    hand = you.wait().scene.sprites.zones["hand/p1"]
    assert glows and max(glows) < hand[-1].zValue()
    preferences().change(pace=0.0)
    you.until("Show")
    preferences().change(pace=0.05)
    you.play.bar.offers.primary.click()
    qtbot.waitUntil(lambda: "end of the lesson" in you.scene.model.felt.prompt)
