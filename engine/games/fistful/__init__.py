"""A Fistful of Aces: a story-telling game of cards, chips and boasts."""

from engine.games.fistful.characters import Character, Extra, Named
from engine.games.fistful.hands import Hand, best_hand
from engine.games.fistful.phases import Adversary, Gang, Person, Rival, Thing
from engine.games.fistful.scoring import task_total

__all__ = [
    "Adversary",
    "Character",
    "Extra",
    "Gang",
    "Hand",
    "Named",
    "Person",
    "Rival",
    "Thing",
    "best_hand",
    "task_total",
]
