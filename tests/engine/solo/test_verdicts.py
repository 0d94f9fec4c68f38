"""Every decision of every drill gets a verdict, and none depends on a hidden card."""

from random import Random

import pytest

from engine import DEALER
from engine.core.audience import Viewer
from engine.core.levels import Level
from engine.games import GAMES
from engine.kit.drill import PLAYER
from engine.ruleset import ruleset
from engine.solo.practice.deals import Practice
from engine.solo.review import judge
from tests.contract.playouts import with_secrets_shuffled
from tests.engine.solo.players import RandomHero, setting_of

DRILLS = [(game, drill) for game in GAMES for drill in ruleset(game).kit.drills]
EFFORT = 0.02


@pytest.mark.parametrize(("game", "drill"), DRILLS, ids=[drill.name for _, drill in DRILLS])
@pytest.mark.parametrize("level", [Level.REGULAR, Level.CARDSHARP])
def test_hints_and_verdicts_are_the_same_wherever_the_hidden_cards_lie(game, drill, level):
    setting, random, hero = setting_of(game), Random(level), RandomHero(level)
    practice = Practice(drill, setting, setting.characters[0], level)
    table, rules = practice.deal(random), ruleset(game)
    for _ in range(4):
        view, twin = table.view(PLAYER), with_secrets_shuffled(table, Viewer(PLAYER), random)
        advice = rules.advise(view, Random(0), EFFORT)
        assert advice == rules.advise(twin.view(PLAYER), Random(0), EFFORT)
        assert table.refusal(advice.best) is None
        assert judge(rules, view, advice.best, effort=EFFORT).cost == 0
        move = hero.play(table, view)
        while getattr(move, "suit", None):  # The window offers no change of suit in a drill.
            move = hero.play(table, view)
        verdict = judge(rules, view, move, effort=EFFORT)
        assert verdict and verdict == judge(rules, twin.view(PLAYER), move, effort=EFFORT)
        table.submit(move)
        while dealers := practice.dealers_move(table.view(DEALER), random):
            table.submit(dealers)
        if practice.outcome(table.view(PLAYER)):
            table = practice.deal(random)
