import pytest

from tests.gui.person import Person


@pytest.fixture
def join(window):
    """Open the window on a campaign made with ``tests.engine.games.draw.table``."""

    def join(campaign):
        window.begin(campaign)
        return Person(window).wait()

    return join
