"""Automated play, the coach, solo tales and the lesson, put together."""

from engine.games.fistful.solo import bot, coach, tactics
from engine.games.fistful.solo.director import FistfulDirector
from engine.games.fistful.solo.drills import DRILLS
from engine.games.fistful.solo.generator import FistfulGenerator
from engine.games.fistful.solo.lesson import LESSON
from engine.kit.kit import Kit

KIT = Kit(
    tactics=tactics.choose,
    move_on=bot.move_on,
    advise=coach.advise,
    prospect=coach.prospect,
    rate=coach.rate,
    typical_chance=coach.typical_chance,
    director=FistfulDirector,
    generator=FistfulGenerator,
    lesson=LESSON,
    drills=DRILLS,
)
