"""CARDS: a light dungeon crawl in which everyone has a deck of their own."""

from engine.games.cards_rpg.characters import Calling, CardPlaying, Character, Rated
from engine.games.cards_rpg.phases import Stance
from engine.games.cards_rpg.scoring import card_value

__all__ = ["Calling", "CardPlaying", "Character", "Rated", "Stance", "card_value"]
