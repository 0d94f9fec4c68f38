"""A device takes an action by its id, and only while it is on offer."""

import pytest

from gui.presenter.actions import Action, find
from gui.presenter.hot_seat import HotSeat
from gui.presenter.seat_session import SeatSession
from tests.high_card.rules import CallOn


@pytest.fixture
def seat(high_card, open_session):
    laptop = HotSeat(open_session(CallOn(player="p1"), game=high_card, p1="KH", deck="9C"))
    laptop.pick_up("p1")
    return SeatSession(laptop)


@pytest.fixture
def refusals(seat):
    seat.device.refused.connect((said := []).append)
    return said


def test_an_action_is_taken_by_its_id_once(seat, refusals):
    seat.stage(seat.device.view.hand[0])
    seat.take(("Play",))
    assert (seat.device.view.result.headline, refusals) == ("Ann succeeds", [])
    seat.take(("Play",))
    assert refusals == ["That is not on offer now."]


def test_an_action_that_lacks_something_says_what(seat, refusals):
    seat.take(("Play",))
    assert refusals == ["Drag a card to the table, or click it."]
    assert seat.device.view.in_challenge


def test_an_action_of_the_device_is_taken_in_the_same_way(seat):
    seat.take(("Put down",))
    assert not seat.hand


@pytest.mark.parametrize("wrong", [(), ("Fold",), ("Play", "Twice"), ("Fold", "Play")])
def test_an_id_that_names_nothing_does_nothing(seat, refusals, wrong):
    seat.stage(seat.device.view.hand[0])
    seat.take(wrong)
    assert refusals == ["That is not on offer now."]
    assert seat.device.view.in_challenge


def test_an_id_leads_through_menus():
    inner, outer = Action("Two", hint="inner"), Action("Two", hint="outer")
    offered = [Action("Raise", choices=(Action("One"), inner)), outer]
    assert (find(offered, ("Raise", "Two")), find(offered, ("Two",))) == (inner, outer)
