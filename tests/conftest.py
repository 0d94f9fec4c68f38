import gc
import os

import pytest
from hypothesis import settings

from gui.system.collector import collect_if_due
from gui.system.platform_fixes import lend_fonts_offscreen
from tests.high_card.fixtures import any_game, high_card, settings_with_high_card  # noqa: F401

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # The projector must not reach the real desktop.
lend_fonts_offscreen()
gc.disable()  # As in the window, which no test may leave to another thread’s collector.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test has a library of its own, and none touches the user's."""
    folder = tmp_path_factory.getbasetemp() / f"home-{os.urandom(6).hex()}"
    monkeypatch.setenv("JOKERS_IN_HOME", str(folder))
    monkeypatch.setattr(os, "fsync", lambda _: None)  # No test cuts the power.
    yield folder
    collect_if_due()


def pytest_collection_finish():
    gc.freeze()  # All that has been imported stays, so no full collection need walk it again.
