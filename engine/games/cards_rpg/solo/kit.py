"""Automated play, the coach, solo tales and the lesson, put together."""

from engine.games.cards_rpg.solo import bot, coach, tactics
from engine.games.cards_rpg.solo.director import CardsDirector
from engine.games.cards_rpg.solo.drills import DRILLS
from engine.games.cards_rpg.solo.generator import CardsGenerator
from engine.games.cards_rpg.solo.lesson import LESSON
from engine.kit.kit import Kit

KIT = Kit(
    tactics=tactics.choose,
    move_on=bot.move_on,
    advise=coach.advise,
    prospect=coach.prospect,
    rate=coach.rate,
    typical_chance=coach.typical_chance,
    director=CardsDirector,
    generator=CardsGenerator,
    lesson=LESSON,
    drills=DRILLS,
)
