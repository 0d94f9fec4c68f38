import pytest

from tests.engine.games.fistful.saloon import Saloon


@pytest.fixture
def game():
    return Saloon.of()
