import pytest

from gui.play.bot_runner import BotRunner
from tests.engine.solo.players import generated_run
from tests.gui.solo.hero import Hero


@pytest.fixture
def hero(window, monkeypatch):
    monkeypatch.setattr(BotRunner, "reading_time", lambda _: 0)
    return Hero(window)


@pytest.fixture
def set_out(window, hero):
    def set_out(game="fistful", seed=1, **terms):
        window.begin(generated_run(game, seed, **terms))
        return hero.wait()

    return set_out
