from functools import lru_cache

import pytest
from PySide6.QtWidgets import QFileDialog

from engine import Campaign
from gui.app import application
from gui.preferences import preferences
from gui.table.render.scenery import ScenicFelt
from gui.window.main_window import Window
from tests.engine.stacking import stack
from tests.gui.person import Person

_felt_pixmap = lru_cache(12)(ScenicFelt.pixmap)
"""Hundreds of tests begin on the same few felts, which are slow to paint."""


def pytest_itemcollected(item):
    """A window is slow to open. The table's own tests stay in the quick run, to stand for it."""
    if "window" in item.fixturenames and item.path.parent.name != "table":
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def themed(qapp):
    return application()


@pytest.fixture
def window(themed, qtbot, monkeypatch):
    """The real window at the library, with no animation."""
    monkeypatch.setattr(ScenicFelt, "pixmap", _felt_pixmap)
    preferences.cache_clear()
    preferences().change(pace=0.0, sound=False)
    qtbot.addWidget(window := Window())
    window.show()
    qtbot.waitExposed(window)
    window.activateWindow()
    qtbot.waitActive(window)
    return window


@pytest.fixture
def sit_down(window):
    """Open a table after some commands, with cards stacked as ``tests.engine.stacking`` does."""

    def sit_down(game="fistful", players=3, *commands, house_rules=None, setting=None, **cards):
        campaign = Campaign.start(game, players, seed=1, house_rules=house_rules, setting=setting)
        stack(campaign, **cards)
        for command in commands:
            campaign.submit(command)
        window.begin(campaign)
        return Person(window).wait()

    return sit_down


@pytest.fixture
def pick_file(monkeypatch):
    """Say what the system's file dialogs will answer. With no path they are cancelled."""

    def pick_file(path=""):
        for dialog in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, dialog, lambda *_: (str(path), ""))
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: ([str(path)], ""))

    return pick_file
