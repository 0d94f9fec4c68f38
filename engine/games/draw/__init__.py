"""Draw!: every challenge is a hand of poker against the Dealer."""

from engine.games.draw.characters import Character
from engine.games.draw.hands import Hand, best_hand

__all__ = ["Character", "Hand", "best_hand"]
