import subprocess
import sys

from engine.resources import ASSETS

PROGRAM = """
import pkgutil, sys
from importlib import import_module

sys.modules["PySide6"] = sys.modules["shiboken6"] = None  # Importing either now fails.
import gui.presenter
from engine.registry import GAMES
from gui.presenter.game import presenter_of

for module in pkgutil.walk_packages(gui.presenter.__path__, "gui.presenter."):
    import_module(module.name)
print(*(game for game in GAMES if presenter_of(game)))
"""


def test_the_presenter_and_every_games_part_of_it_import_without_qt():
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=ASSETS.parent, capture_output=True, text=True
    )
    assert run.stdout.split() == ["fistful", "draw", "cards"], run.stderr
