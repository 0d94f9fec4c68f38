"""The Call tab, when the table is opened or called from elsewhere."""

import pytest

from engine.commands import EndEvening
from engine.games.cards_rpg import commands as cards
from engine.games.draw import commands as draw
from engine.games.fistful import commands as fistful
from engine.games.fistful.phases import Thing

READY = {"description": "leap the gap", "prepared": "leap", "suit": "hearts"}


@pytest.mark.parametrize(
    ("game", "call"),
    [
        ("fistful", fistful.CallTask(player="p2", against=Thing(target=9), injures=True, **READY)),
        ("cards", cards.CallTask(party=("p2",), target=8, factors=("dark",), **READY)),
        ("draw", draw.CallChallenge(party=("p2",), skill="Shooting", difficulty=4, **READY)),
    ],
)
def test_a_prepared_call_is_amended_from_its_own_terms(sit_down, game, call):
    you = sit_down(game, 2, call)
    you.press("Amend the call…")
    assert you.button("Amend the call").offered.following == (call,)


def test_the_form_is_filled_though_the_evening_is_over(sit_down):
    you = sit_down("fistful", 2, EndEvening())
    assert you.button("Ada Quill") and you.button("Begin the next evening")
    you.keys("1", "Return")
    assert you.play.bar.note.text() == "A number alone is no tale."
