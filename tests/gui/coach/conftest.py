import pytest


@pytest.fixture
def hear(qtbot, qapp):
    """Wait for the answer of whatever is thinking."""

    def hear(asked):
        qtbot.waitUntil(lambda: not asked.worker.is_busy, timeout=60_000)
        qapp.processEvents()  # A layout shows its new widgets on the next pass.

    return hear
