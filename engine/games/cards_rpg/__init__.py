"""CARDS: a light dungeon crawl in which everyone has a deck of their own."""

from engine.games.cards_rpg.characters import Character
from engine.games.cards_rpg.scoring import card_value

__all__ = ["Character", "card_value"]
