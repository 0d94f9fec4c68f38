"""Automated play, the coach, solo tales and the lesson, put together."""

from engine.games.draw.solo import bot, coach, tactics
from engine.games.draw.solo.director import DrawDirector
from engine.games.draw.solo.drills import DRILLS
from engine.games.draw.solo.generator import DrawGenerator
from engine.games.draw.solo.lesson import LESSON
from engine.kit.kit import Kit

KIT = Kit(
    tactics=tactics.choose,
    move_on=bot.move_on,
    advise=coach.advise,
    prospect=coach.prospect,
    rate=coach.rate,
    typical_chance=coach.typical_chance,
    director=DrawDirector,
    generator=DrawGenerator,
    lesson=LESSON,
    drills=DRILLS,
)
