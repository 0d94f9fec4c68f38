import pytest


@pytest.fixture
def hear(qtbot):
    """Wait for the answer of whatever is thinking."""

    def hear(asked):
        qtbot.waitUntil(lambda: not asked.thinker.is_busy, timeout=60_000)

    return hear
