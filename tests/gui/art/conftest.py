import pytest


@pytest.fixture(autouse=True)
def _application(qapp):
    """Qt has no fonts or pixmaps until there is an application."""
