"""For simulations: a Dealer who calls challenges at random."""

from random import Random

from engine.core.cards import Suit
from engine.core.command import Command
from engine.games.draw.commands import CallChallenge
from engine.games.draw.view import DrawView

_HOW_OFTEN = {1: 4, 2: 6, 3: 5, 4: 3, 5: 1, 6: 1, 7: 0.5, 8: 0.5}
"""The weight of each difficulty."""


def move_on(view: DrawView, random: Random) -> Command:
    return CallChallenge.owed(view) or _next_challenge(view, random)


def _next_challenge(view: DrawView, random: Random) -> CallChallenge:
    size = random.randint(1, len(view.playing)) if random.random() < 0.15 else 1
    party = random.sample(view.playing, size)
    # Players steer the story towards what they are good at, though not every time.
    practised = list(view.seats[party[0]].sheet.skills)
    skill = random.choice(practised if practised and random.random() < 0.9 else view.skills)
    (difficulty,) = random.choices(list(_HOW_OFTEN), list(_HOW_OFTEN.values()))
    suit = random.choice(list(Suit))
    return CallChallenge(party=tuple(party), skill=skill, difficulty=difficulty, suit=suit)
