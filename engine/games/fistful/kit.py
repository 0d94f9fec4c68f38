"""Automated play, the coach, solo tales and the lesson, put together."""

from engine.games.fistful import bot, coach, tactics
from engine.games.fistful.directing import FistfulDirecting
from engine.games.fistful.lesson import LESSON
from engine.games.fistful.outfitting import FistfulOutfitter
from engine.kit import Kit

KIT = Kit(
    tactics=tactics.choose,
    move_on=bot.move_on,
    advise=coach.advise,
    prospect=coach.prospect,
    rate=coach.rate,
    typical_chance=coach.typical_chance,
    directing=FistfulDirecting,
    outfitter=FistfulOutfitter,
    lesson=LESSON,
)
