"""For simulations: a Dealer who calls challenges at random."""

from random import Random

from engine.commands import BringBack
from engine.core.cards import Suit
from engine.core.command import Command
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import CardPlaying, Foe, Rated
from engine.games.cards_rpg.phases import TARGETS, hint_for
from engine.games.cards_rpg.view import CardsView

_WEARY = 12
"""The party rests when somebody’s deck is thinner than this."""


def move_on(view: CardsView, random: Random) -> Command:
    if fallen := [seat for seat, sitter in view.seats.items() if sitter.fate]:
        return BringBack(player=fallen[0])
    if view.beaten:
        return do.SendOff(member=view.beaten[0])
    party = tuple(view.playing)
    if any(view.health[seat] < _WEARY for seat in party):
        return do.Rest(party=party)
    if len(view.cast) > len(party) // 2:
        return do.CallStruggle(party=party, against=tuple(view.cast))
    if view.cast or random.random() < 0.15:
        return do.BringIn(member=_foe(random))
    target = random.choice(TARGETS)
    return do.CallTask(
        party=(random.choice(party),),
        suit=random.choice(list(Suit)),
        target=target,
        hint=hint_for(target),
        factors=("darkness",) if random.random() < 0.2 else (),
    )


def _foe(random: Random) -> Foe:
    hit_points = random.randint(4, 14)
    if random.random() < 0.3:
        return CardPlaying(name="Bandit", hit_points=hit_points)
    attack, defence = random.randint(6, 11), random.randint(3, 8)
    return Rated(name="Beast", hit_points=hit_points, attack=attack, defence=defence)
