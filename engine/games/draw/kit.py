"""Automated play, the coach, solo tales and the lesson, put together."""

from engine.games.draw import bot, coach, tactics
from engine.games.draw.directing import DrawDirecting
from engine.games.draw.lesson import LESSON
from engine.games.draw.outfitting import DrawOutfitter
from engine.kit import Kit

KIT = Kit(
    tactics=tactics.choose,
    move_on=bot.move_on,
    advise=coach.advise,
    prospect=coach.prospect,
    rate=coach.rate,
    typical_chance=coach.typical_chance,
    directing=DrawDirecting,
    outfitter=DrawOutfitter,
    lesson=LESSON,
)
