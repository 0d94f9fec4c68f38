"""The rules of each game, in a folder of its own."""

from engine.registry import GAMES
from engine.ruleset import ruleset

__all__ = ["GAMES", "ruleset"]
