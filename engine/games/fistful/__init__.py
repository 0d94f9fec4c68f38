"""A Fistful of Aces: a story-telling game of cards, chips and boasts."""

from engine.games.fistful.characters import Character
from engine.games.fistful.hands import Hand, best_hand
from engine.games.fistful.scoring import task_total

__all__ = ["Character", "Hand", "best_hand", "task_total"]
