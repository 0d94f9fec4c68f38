"""The world stays as it was left."""

import pytest

from engine import DEALER, Campaign
from engine.commands.cast import AmendRoster
from engine.content.scenes import on_stage
from engine.games.cards_rpg import commands as cards
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named

CASTS = {
    "fistful": [
        {"kind": "named", "name": "Boss", "chips": 3},
        {"kind": "extra", "name": "Hand", "count": 4},
    ],
    "cards": [
        {"kind": "card-playing", "name": "Boss", "hit_points": 9},
        {"kind": "rated", "name": "Hand", "hit_points": 4, "attack": 1, "defence": 1},
    ],
}


class Evening:
    def __init__(self, game, **first):
        self.campaign = Campaign.start(game, 2, seed=1)
        scenes = [{"title": "Den", "cast": ["Boss", "Hand"]} | first, {"title": "Road"}]
        whole = {"name": "A", "cast": CASTS[game], "scenes": scenes}
        self.adventure = self.campaign.rules.adventure.model_validate(whole)
        self.submit = self.campaign.submit
        self.go_to(0)

    @property
    def view(self):
        return self.campaign.view(DEALER)

    @property
    def cast(self):
        return on_stage(self.view)

    def go_to(self, *numbers):
        for number in numbers:
            self.submit(*self.adventure.staging(self.adventure.scenes[number], self.view))


@pytest.mark.parametrize("route", [(0,), (1, 0)])
def test_the_beaten_stay_off_and_a_gang_is_not_refilled(route):
    evening = Evening("fistful")
    evening.submit(do.DeclareDefeated(adversary=evening.cast["Boss"]))
    evening.submit(do.AdjustCast(who=evening.cast["Hand"], change=-1))
    evening.go_to(*route)
    assert list(evening.cast) == ["Hand"]
    assert evening.view.cast[evening.cast["Hand"]].left == 3


def test_an_adversary_with_no_chips_comes_back_with_none():
    evening = Evening("fistful")
    evening.submit(*[do.AdjustCast(who=evening.cast["Boss"], change=-1)] * 3)
    evening.go_to(1, 0)
    assert evening.view.chips(evening.cast["Boss"]) == 0


def test_hit_points_last_until_the_gm_mends_them_in_secret():
    evening = Evening("cards")
    evening.submit(cards.Harm(who=evening.cast["Boss"], points=5))
    evening.go_to(1, 0)
    assert evening.view.health[evening.cast["Boss"]] == 4
    evening.go_to(1)
    evening.submit(AmendRoster(name="Boss", fate="mended"))
    assert not evening.campaign.view("p1").roster
    assert not evening.campaign.journal.numbers(query="mended")
    evening.go_to(0)
    assert evening.view.health[evening.cast["Boss"]] == 9


def test_an_improvised_ally_travels_on_and_an_improvised_villain_is_remembered():
    evening = Evening("fistful")
    evening.submit(do.BringIn(member=Named(name="Pal", ally=True)))
    evening.submit(do.BringIn(member=Named(name="Rusty", chips=2)))
    evening.go_to(1)
    assert list(evening.cast) == ["Pal"]
    evening.submit(evening.adventure.recall("Rusty", evening.view))
    assert evening.view.chips(evening.cast["Rusty"]) == 2


AMBUSH = {"label": "A", "challenge": {"kind": "struggle", "against": ["Boss"], "ambush": True}}


@pytest.mark.parametrize("hidden", [{"wings": ["Boss"]}, {"approaches": [AMBUSH]}])
def test_those_in_the_wings_are_not_announced(hidden):
    evening = Evening("cards", cast=["Hand"], **hidden)
    assert list(evening.cast) == ["Hand"]
    assert not evening.campaign.journal.numbers(query="Boss")
