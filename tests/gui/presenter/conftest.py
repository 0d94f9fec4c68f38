import pytest

from engine import Campaign
from engine.storage.autosave import Autosaver
from gui.presenter.session import Session
from tests.engine.stacking import stack


@pytest.fixture
def open_session():
    """A session with no window, after some commands, with cards stacked as ``stack`` does."""
    opened = []

    def open_session(*commands, game="fistful", players=3, **cards):
        campaign = stack(Campaign.start(game, players, seed=1), **cards)
        for command in commands:
            campaign.submit(command)
        opened.append(Session(Autosaver.create(campaign)))
        return opened[-1]

    yield open_session
    for session in opened:
        session.close()
