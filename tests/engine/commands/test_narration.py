import pytest

from engine import DEALER, Refused
from engine.commands import BeginEvening, EndEvening, Narrate, RetireBoast
from engine.games.fistful.phases import Thing
from tests.engine.games.fistful.saloon import ADA


def test_a_tale_is_kept_as_typed_under_its_tellers_name(game):
    game.submit(Narrate(seat=ADA, text="<b>Bang</b> & *bang*"))
    entry = game.journal.entries[-1]
    assert (entry.speaker, entry.text) == ("Ada", "<b>Bang</b> & *bang*")
    assert game.refusal(Narrate(seat=ADA, text="  ")) == "Type the tale first."


def test_a_boast_stands_until_it_is_laid_to_rest(game):
    game.submit(Narrate(seat=DEALER, text="Nobody leaves.", boast=True))
    game.submit(RetireBoast(number=0))
    assert not game.view().story.boasts
    assert game.told()[-1] == "The Dealer’s boast is laid to rest: “Nobody leaves.”"


def test_nothing_is_called_between_evenings_and_hands_carry_over(game):
    held = game.hand()
    game.submit(EndEvening())
    with pytest.raises(Refused, match="Begin the next evening"):
        game.task(Thing(target=5))
    game.submit(BeginEvening(date="1 May"))
    assert (game.told()[-1], game.hand()) == ("Evening 2, 1 May", held)
