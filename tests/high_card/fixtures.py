"""Puts High Card where a shipped game would be, for the length of one test."""

import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest

from engine.registry import GAMES, Game
from engine.ruleset import SHIPPED_SETTINGS

HIGH_CARD = "high_card"
EVERY_GAME = (*GAMES, HIGH_CARD)

_HOMES = {"rules": "engine.games", "presenter": "gui.presenter.games", "widgets": "gui.games"}


@pytest.fixture(scope="session")
def settings_with_high_card(tmp_path_factory):
    folder = shutil.copytree(SHIPPED_SETTINGS, tmp_path_factory.mktemp("assets") / "settings")
    shutil.copy(Path(__file__).with_name("back-room.json"), folder)
    return folder


@pytest.fixture
def high_card(monkeypatch, settings_with_high_card):
    game = Game(HIGH_CARD, "High Card", "One card against the top of the deck.", has_kit=False)
    monkeypatch.setitem(GAMES, HIGH_CARD, game)
    for part, home in _HOMES.items():
        module = import_module(f"tests.high_card.{part}")
        monkeypatch.setitem(sys.modules, f"{home}.{HIGH_CARD}.{part}", module)
    for reader in ("engine.storage.settings", "engine.ruleset"):
        monkeypatch.setattr(import_module(reader), "SHIPPED_SETTINGS", settings_with_high_card)
    return HIGH_CARD


@pytest.fixture(params=[pytest.param(g, marks=pytest.mark.xdist_group(g)) for g in EVERY_GAME])
def any_game(request):
    """Each shipped game, and then High Card."""
    return request.getfixturevalue(HIGH_CARD) if request.param == HIGH_CARD else request.param
