"""The rules of the games, with no Qt.

What this package, ``engine.commands`` and each game list in ``__all__`` is a promise.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.audience import DEALER, Viewer
    from engine.campaign import Campaign
    from engine.cards import Card, Suit, parse_cards
    from engine.chips import Chip
    from engine.command import Command, Offer, Refused
    from engine.events import ChipsMoved, Event, Moved, Settled, Shuffled, Swept, Told, Turned
    from engine.results import Outcome, Result
    from engine.seats import Sheet
    from engine.solo.levels import Level
    from engine.storage.campaigns import load, save
    from engine.storage.errors import StorageError
    from engine.story.journal import Entry
    from engine.views import View, redact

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
    "cards",
    "audience",
    "command",
    "events",
    "results",
    "views",
    "solo.levels",
    "campaign",
    "storage.campaigns",
)


def __getattr__(name: str) -> object:
    # Imported on demand, so that the library window can open before pydantic has loaded.
    if name in __all__:
        for home in _HOMES:
            if name in vars(module := import_module(f"engine.{home}")):
                return getattr(module, name)
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
