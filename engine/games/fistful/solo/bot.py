"""For simulations: a Dealer who calls challenges at random."""

from random import Random

from engine.commands import BringBack
from engine.core.cards import Suit
from engine.core.command import Command
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Extra, Named
from engine.games.fistful.phases import (
    Adversary,
    Gang,
    Opposition,
    Person,
    Thing,
)
from engine.games.fistful.scoring import DIFFICULTIES
from engine.games.fistful.view import FistfulView


def move_on(view: FistfulView, random: Random) -> Command:
    if fallen := [seat for seat, sitter in view.seats.items() if sitter.fate]:
        return BringBack(player=fallen[0])
    if beaten := [who for who, on_stage in view.cast.items() if not on_stage.left]:
        return do.SendOff(member=beaten[0])
    gang = next((who for who, on_stage in view.cast.items() if on_stage.is_extra), None)
    boss = next((who for who, on_stage in view.cast.items() if on_stage.is_adversary), None)
    if gang is None:
        size, suit = random.randint(2, 5), random.choice(list(Suit))
        return do.BringIn(member=Extra(name="Outlaw", high_suit=suit, count=size))
    if boss is None:
        specialities, chips = view.newcomer("Boss").specialities, random.randint(1, 8)
        return do.BringIn(member=Named(name="Boss", specialities=specialities, chips=chips))

    player, suit = random.choice(view.playing), random.choice(list(Suit))
    apt = view.seats[player].sheet.in_suit(suit)
    specialities_used = {player: random.choice(apt)} if apt and random.random() < 0.5 else {}
    foes: list[Opposition] = [Gang(extra=gang), Adversary(leader=boss)]
    roll = random.random()
    if roll < 0.05:
        return do.CallInitiative(party=tuple(view.playing), against=Adversary(leader=boss))
    if roll < 0.15 and view.chips(player):
        return do.CallShowdown(
            player=player, suit=suit, against=random.choice(foes), specialities=specialities_used
        )
    things = [Thing(target=target) for target in random.sample(list(DIFFICULTIES), 2)]
    return do.CallTask(
        player=player,
        suit=suit,
        against=random.choice([*foes, *things, Person(extra=gang)]),
        specialities=specialities_used,
        injures=not suit.is_red,
    )
