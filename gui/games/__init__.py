"""Each game's front end lies in a folder named as its engine's is, and loads when first played."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from engine.games import GAMES

if TYPE_CHECKING:
    from gui.front_end import FrontEnd


@cache
def front_end(game: str) -> "FrontEnd":
    from gui.solo.felt import with_tales

    return with_tales(import_module(f"gui.games.{GAMES[game].package}").FRONT_END)
