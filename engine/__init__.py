"""The rules of the games, with no Qt.

What this package, ``engine.commands`` and each game list in ``__all__`` is a promise.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.campaign import Campaign
    from engine.content.errors import StorageError
    from engine.core.audience import DEALER, Viewer
    from engine.core.cards import Card, Suit, parse_cards
    from engine.core.chips import Chip
    from engine.core.command import Command, Offer, Refused
    from engine.core.events import ChipsMoved, Event, Moved, Settled, Shuffled, Swept, Told, Turned
    from engine.core.journal import Entry
    from engine.core.levels import Level
    from engine.core.results import Outcome, Result
    from engine.core.seats import Sheet
    from engine.core.views import View, redact
    from engine.storage.campaigns import load, save

__all__ = [
    "DEALER",
    "Campaign",
    "Card",
    "Chip",
    "ChipsMoved",
    "Command",
    "Entry",
    "Event",
    "Level",
    "Moved",
    "Offer",
    "Outcome",
    "Refused",
    "Result",
    "Settled",
    "Sheet",
    "Shuffled",
    "StorageError",
    "Suit",
    "Swept",
    "Told",
    "Turned",
    "View",
    "Viewer",
    "load",
    "parse_cards",
    "redact",
    "save",
]

_HOMES = (
    *("core.cards", "core.audience", "core.command", "core.events", "core.results", "core.levels"),
    *("core.views", "content.errors", "campaign", "storage.campaigns"),
)


def __getattr__(name: str) -> object:
    # Imported on demand, so that the library window can open before pydantic has loaded.
    if name in __all__:
        for home in _HOMES:
            if name in vars(module := import_module(f"engine.{home}")):
                return getattr(module, name)
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
