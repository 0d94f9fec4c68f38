import pytest

from engine.games import GAMES
from tests.gui.lessons.learner import Learner


@pytest.fixture
def learn(window):
    def learn(game="fistful"):
        you = Learner(window)
        you.press(GAMES[game].title, "Learn to play")
        return you

    return learn
