import pytest

from engine import DEALER, Refused, parse_cards
from engine.commands import CallOff
from engine.core.zones import DISCARDS
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing, offer_to
from tests.engine.games.fistful.saloon import ADA, BO, CY, Saloon, card

EASY = Thing(target=5)


@pytest.mark.parametrize(("speciality", "drawn"), [(None, 2), ("charm", 3)])
def test_f16_one_drawn_card_is_kept_and_the_helper_draws_back_up(game, speciality, drawn):
    game.stack(deck="2C").task(EASY)
    own, helpers = game.hand(), set(game.hand(BO))
    game.submit(do.Help(seat=BO, player=ADA, speciality=speciality))
    offered = game.offered()
    assert len(set(offered) & helpers) == drawn
    game.keep()
    assert game.hand() == (*own, offered[0])
    assert set(game.hand(BO)) == helpers - {offered[0]} | {card("2C")}
    game.play()
    assert game.hand() == (*own[1:], offered[0])


def test_f16_only_those_two_see_the_cards(game):
    game.task(EASY)
    game.submit(do.Help(seat=BO, player=ADA))
    seeing = [seat for seat in (ADA, BO, CY, DEALER, None) if game.view(seat).faces(offer_to(ADA))]
    assert seeing == [ADA, BO]


def test_f16_the_cards_are_drawn_at_random():
    places = set()
    for seed in range(20):
        game = Saloon.of(2, seed=seed)
        game.task(EASY)
        held = game.hand(BO)
        game.submit(do.Help(seat=BO, player=ADA))
        places.update(map(held.index, game.offered()))
    assert places == set(range(7))


def test_f16_each_helper_helps_once_and_before_the_play(game):
    game.task(game.boss())
    game.submit(do.Help(seat=BO, player=ADA))
    with pytest.raises(Refused, match="First keep"):
        game.play()
    game.keep()
    assert game.refusal(do.Help(seat=BO, player=ADA)) == "Bo has already helped."
    game.play()
    assert "before they play" in game.refusal(do.Help(seat=CY, player=ADA))


def test_f16_a_helper_who_still_holds_seven_draws_nothing(game):
    game.showdown(game.boss())
    game.submit(do.Help(seat=CY, player=ADA))
    game.keep()
    game.submit(do.StandAside(seat=ADA))
    game.submit(do.StepUp(seat=BO))
    game.submit(do.Help(seat=ADA, player=BO))
    game.keep(BO)
    assert len(game.hand(ADA)) == 7


def test_f16_calling_off_returns_the_drawn_cards(game):
    game.task(EASY)
    held = set(game.hand(BO))
    game.submit(do.Help(seat=BO, player=ADA))
    game.submit(CallOff())
    assert set(game.hand(BO)) == held


def test_f17_the_dealer_keeps_one_of_two_for_each_henchman_and_the_leader_is_hurt(game):
    boss = game.boss(henchmen=2)
    game.stack(p1="JK", deck="2S 3S 4S 5S").task(boss, injures=True)
    for drawn in ("2S 3S", "4S 5S"):
        assert game.offered(DEALER) == parse_cards(drawn)
        game.keep(DEALER)
    assert game.hand(DEALER)[7:] == parse_cards("2S 4S")
    assert game.view().piles[DISCARDS].cards == (None, None)
    game.play("2S", DEALER)
    game.play("JK")
    assert [game.chips(who) for who in (boss.leader, *boss.henchmen)] == [2, 3, 3]
    with pytest.raises(Refused, match="waiting for the Dealer to discard"):
        game.task(EASY)


def test_f17_an_ally_helps_once_with_two_cards_from_the_pile(game):
    helps = do.AllyHelps(ally=game.named("Doc", ally=True), player=ADA)
    game.stack(deck="2S 3S").task(EASY)
    game.submit(helps)
    assert game.offered() == parse_cards("2S 3S")
    assert not game.view(DEALER).faces(offer_to(ADA))
    game.keep()
    assert (game.hand()[7:], game.view().count(DISCARDS)) == ((card("2S"),), 1)
    assert game.refusal(helps) == "Doc has already helped."
