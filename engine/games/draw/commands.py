"""Everything that a seat can do in Draw!, besides what every game has."""

from engine.games.draw.calls import AllowLongShot, CallChallenge, Deal, Modify, Waive
from engine.games.draw.plays import Discard, Play, TellComplication
from engine.games.draw.spending import Double, DrawCard, Halve, Lower, Ready

__all__ = [
    "AllowLongShot",
    "CallChallenge",
    "Deal",
    "Discard",
    "Double",
    "DrawCard",
    "Halve",
    "Lower",
    "Modify",
    "Play",
    "Ready",
    "TellComplication",
    "Waive",
]
