"""The rules of the games, with no Qt.

What this package, ``engine.commands`` and each game list in ``__all__`` is a promise.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.audience import DEALER
    from engine.campaign import Campaign
    from engine.cards import Card, Suit, parse_cards
    from engine.command import Refused
    from engine.storage.campaigns import load, save
    from engine.storage.errors import StorageError

__all__ = [
    "DEALER",
    "Campaign",
    "Card",
    "Refused",
    "StorageError",
    "Suit",
    "load",
    "parse_cards",
    "save",
]

_HOMES = ("cards", "audience", "command", "campaign", "storage.errors", "storage.campaigns")


def __getattr__(name: str) -> object:
    # Imported on demand, so that the library window can open before pydantic has loaded.
    if name in __all__:
        for home in _HOMES:
            if name in vars(module := import_module(f"engine.{home}")):
                return getattr(module, name)
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
