"""A task for several (F35), and claiming a speciality (F6)."""

import pytest

from engine import Outcome, Refused
from engine.commands import CallOff
from engine.games.fistful import Person, Thing
from engine.games.fistful import commands as do
from engine.games.fistful.phases import turned_against
from tests.engine.games.fistful.saloon import ADA, BO, CY, card


def leap(game, against=None, **terms):
    game.stack(p1="9H", p2="2S", p3="5C")
    game.task(against or Thing(target=7), others=(BO, CY), **terms)


def test_f35_they_play_face_down_in_any_order_and_each_fares_alone(game):
    leap(game, injures=True)
    game.play("5C", CY)
    game.play("9H", ADA)
    assert (list(game.view().awaited), game.view(BO).faces("play/p1")) == ([BO], ())
    game.play("2S", BO)
    assert game.view().result.headline == "Ada succeeds; Bo and Cy fail"
    assert [game.chips(seat) for seat in (ADA, BO, CY)] == [5, 4, 4]


def test_f35_against_people_each_has_a_turned_card_of_their_own(game):
    leap(game, Person())
    game.stack(deck="3D KD 5S")
    for seat, text in ((ADA, "9H"), (BO, "2S"), (CY, "5C")):
        game.play(text, seat)
    view = game.view()
    assert [view.faces(turned_against(s)) for s in (ADA, BO)] == [(card("3D"),), (card("KD"),)]
    assert list(view.result.outcomes.values()) == [Outcome.SUCCESS, Outcome.FAILURE, "stand-off"]


def test_f35_each_has_their_own_speciality_insurance_and_help(game):
    leap(game, injures=True)
    game.submit(do.Claim(seat=CY, speciality="riding"))
    for seat in (ADA, BO):
        game.submit(do.Insure(seat=seat))
    game.play("9H", ADA)
    game.submit(do.Help(seat=ADA, player=BO))
    game.keep(BO)
    game.play("2S", BO)
    game.play("5C", CY)
    assert set(game.view().result.outcomes.values()) == {Outcome.SUCCESS}
    assert [game.chips(seat) for seat in (ADA, BO, CY)] == [5, 4, 5]


def test_f35_calling_it_off_gives_back_every_card_and_chip(game):
    leap(game)
    game.submit(do.Insure(seat=BO))
    game.play("9H", ADA)
    game.submit(CallOff())
    assert (game.chips(BO), card("9H") in game.hand(ADA)) == (5, True)


def test_f35_is_only_against_a_thing_or_ordinary_people(game):
    with pytest.raises(Refused, match="call a fight"):
        leap(game, game.boss())


def test_f6_one_claim_counts_for_that_play_alone_and_the_dealer_may_strike_it(game):
    game.stack(p1="2S 3S").task(Thing(target=4))
    for name in ("brawling", "charm"):
        game.submit(do.Claim(seat=ADA, speciality=name))
    game.play("2S")
    assert game.view().result.reasons == ("2♠ + 2 charm = 4 against 4",)
    game.task(Thing(target=4))
    assert game.view().contest.specialities == {}
    game.submit(do.Claim(seat=ADA, speciality="brawling"))
    game.submit(do.AllowSpeciality(side=ADA, speciality=None))
    game.play("3S")
    assert game.outcome() == Outcome.FAILURE


def test_a_call_can_be_amended_until_a_card_is_played(game):
    leap(game)
    again = do.CallTask(player=ADA, others=(BO,), suit="clubs", against=Thing(target=5))
    game.submit(CallOff(amending=True), again)
    assert (game.view().contest.suit, list(game.view().awaited)) == ("clubs", [ADA, BO])
    game.play("9H")
    with pytest.raises(Refused, match="the call stands"):
        game.submit(CallOff(amending=True), again)
