import pytest

from engine.core.chips import POT, Chip
from engine.core.zones import DECK
from tests.engine.games.draw.table import call, deal, seated


@pytest.fixture(params=["drag", "clicks", "button"])
def spend(request):
    def spend(you, chip, place, button):
        if request.param == "drag":
            you.drag(you.chips("p1", chip), you.place(place))
        elif request.param == "clicks":
            you.click(you.chips("p1", chip))
            you.click(you.place(place))
        else:
            you.press(button)

    return spend


def test_before_the_deal_gold_lowers_and_black_halves(join, spend):
    ada = join(call(seated(gold=1, black=1), difficulty=8))
    spend(ada, Chip.GOLD, POT, "Gold: lower it")
    assert ada.view.challenge.difficulty == 7
    spend(ada, Chip.BLACK, POT, "Black: halve it")
    assert len(ada.view.faces("play/dealer")) == 3


def test_after_the_deal_gold_draws_and_black_doubles_and_staged_cards_stay(join, spend):
    ada = join(deal(seated(gold=1, black=1), "9C 9D 4S", "2D"))
    ada.pick_up()
    ada.keys("1")
    spend(ada, Chip.GOLD, DECK, "Gold: draw")
    spend(ada, Chip.BLACK, POT, "Black: double")
    assert (len(ada.view.hand), len(ada.play.seat_session.draft.cards)) == (6, 1)
    assert "play up to 4 cards" in ada.words()


def test_a_lifted_chip_lights_only_the_places_that_will_take_it(join):
    ada = join(deal(seated(2, gold=1, black=1), "9C 9D 4S", "2D"))
    ada.click(ada.chips("p1", Chip.BLACK))
    assert ada.play.seat_session.inviting - {"bank"} == {POT, "play/p1"}
    ada.click(ada.place("play/p1"))
    assert ada.view.challenge.doubled == ["p1"]


def test_a_chip_at_the_wrong_moment_is_kept_and_the_table_says_why(join):
    ada = join(call(seated(gold=1)))
    ada.drag(ada.chips("p1", Chip.GOLD), ada.place(DECK))
    assert ada.play.bar.note.text() == "The cards have yet to be dealt."
    assert ada.view.chips("p1", Chip.GOLD) == 1
