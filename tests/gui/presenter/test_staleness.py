"""An answer is stale only if its own seat has been asked something else since."""

from itertools import permutations

import pytest

from engine import Refused, Viewer
from engine.commands import AdjustChips, CallOff, Narrate
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing

PARTY = ("p1", "p2", "p3")
RACE = do.CallInitiative(party=PARTY)
TASK = do.CallTask(player="p1", suit="clubs", against=Thing(target=7))


def answer(session, seat):
    """To the table as it is now."""
    view = session.view(Viewer(seat))
    offer = next(offer for offer in session.rules.offers(view) if offer.required)
    return offer.commands[0].model_copy(update={"revision": view.revision})


def assert_stale(session, command):
    before = session.public_view.revision
    with pytest.raises(Refused, match="moved on"):
        session.submit(command)
    assert session.view(Viewer()).revision == before


def afresh(command):
    return command.model_copy(update={"revision": None})


@pytest.mark.parametrize("order", list(permutations(PARTY)), ids="-".join)
def test_all_who_are_awaited_may_answer_the_same_revision(open_session, order):
    session = open_session(RACE)
    for command in [answer(session, seat) for seat in order]:
        session.submit(command)
    assert session.public_view.result


def test_an_answer_to_the_last_challenge_is_refused(open_session):
    session = open_session(TASK)
    late = answer(session, "p1")
    session.submit(CallOff(), TASK)  # One action, so that p1 never stops being awaited.
    assert session.refusal(afresh(late)) is None
    assert_stale(session, late)


def test_an_answer_from_before_an_undo_is_refused(open_session):
    session = open_session(RACE)
    late = answer(session, "p2")
    session.submit(answer(session, "p1"))
    session.undo(1, say_so=True)
    assert session.refusal(afresh(late)) is None
    assert_stale(session, late)


def test_a_command_that_could_be_repeated_is_not_done_twice_by_one_answer(open_session):
    session = open_session()
    gift = AdjustChips(player="p1", change=1, revision=session.public_view.revision)
    session.submit(gift)
    assert session.refusal(afresh(gift)) is None
    assert_stale(session, gift)


def test_a_play_given_twice_is_refused(open_session):
    session = open_session(RACE)
    session.submit(play := answer(session, "p1"))
    assert_stale(session, play)


def test_talk_neither_goes_stale_nor_makes_an_answer_so(open_session):
    session = open_session(TASK)
    play = answer(session, "p1")
    talk = Narrate(seat="p1", text="Watch this.", revision=play.revision)
    for command in (talk, play, talk):
        session.submit(command)
    assert session.public_view.result
