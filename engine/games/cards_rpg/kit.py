"""Automated play, the coach, solo tales and the lesson, put together."""

from engine.games.cards_rpg import bot, coach, tactics
from engine.games.cards_rpg.directing import CardsDirecting
from engine.games.cards_rpg.lesson import LESSON
from engine.games.cards_rpg.outfitting import CardsOutfitter
from engine.kit import Kit

KIT = Kit(
    tactics=tactics.choose,
    move_on=bot.move_on,
    advise=coach.advise,
    prospect=coach.prospect,
    rate=coach.rate,
    typical_chance=coach.typical_chance,
    directing=CardsDirecting,
    outfitter=CardsOutfitter,
    lesson=LESSON,
)
