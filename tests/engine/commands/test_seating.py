import pytest

from engine import DEALER, Refused
from engine.commands import Join, Leave, Replace, SitOut
from engine.games.fistful.phases import Thing
from tests.engine.games.fistful.saloon import ADA, BO, CY, Saloon, character

CHANGES = [
    Join(sheet=character("Ivy")),
    Leave(player=BO),
    SitOut(player=BO),
    Replace(player=BO, sheet=character("Ivy")),
]


@pytest.mark.parametrize("change", CHANGES, ids=lambda change: type(change).__name__)
def test_seats_change_only_between_challenges_and_nobody_else_is_redealt(change):
    game = Saloon.of(5)
    game.task(Thing(target=5))
    assert "Finish the challenge" in game.refusal(change)
    game.play()
    held = {seat: game.hand(seat) for seat in (ADA, CY, DEALER)}
    game.submit(change)
    assert {seat: game.hand(seat) for seat in held} == held
    assert all(len(game.hand(seat)) == 7 for seat in game.view().seats)


def test_whoever_sits_out_keeps_their_cards_and_is_not_called_on(game):
    held = game.hand(BO)
    game.submit(SitOut(player=BO))
    with pytest.raises(Refused, match="Bo is sitting out"):
        game.task(Thing(target=5), player=BO)
    game.submit(SitOut(player=BO, away=False))
    assert (game.hand(BO), game.chips(BO), game.told()[-1]) == (held, 5, "Bo is back.")


def test_a_new_character_takes_the_same_place_with_fresh_chips(game):
    game.set_chips(BO, 1)
    game.submit(Replace(player=BO, sheet=character("Ivy")))
    seated = [(game.view().names[seat], game.chips(seat)) for seat in game.view().seats]
    assert seated == [("Ada", 5), ("Ivy", 5), ("Cy", 5)]


@pytest.mark.parametrize("name", ["ada", "Dealer"])
def test_no_two_people_share_a_name(game, name):
    assert "already called" in game.refusal(Join(sheet=character(name)))


def test_the_last_player_cannot_leave():
    assert "last player" in Saloon.of(1).refusal(Leave(player=ADA))
