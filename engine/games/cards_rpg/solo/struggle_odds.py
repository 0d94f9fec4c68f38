"""What a foe's hand is likely to do, and how a whole Struggle is likely to go.

Importing this loads NumPy.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import ceil
from random import Random

import numpy as np

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.core.levels import Level
from engine.core.zones import discards_of, hand, play
from engine.games.cards_rpg.phases import Stance, Struggle, Who
from engine.games.cards_rpg.scoring import Terms
from engine.games.cards_rpg.solo.fighters import Fighter, Hands, Manner, Numbers, RatedFighter
from engine.games.cards_rpg.view import CardsView

_REHEARSALS = 600
_HALE = 999
_LONGEST = 40
"""In rounds."""
_BEYOND_HOPE = -8
"""The health at which an imagined Struggle is given up. No one play makes that much difference."""


class Imagined:
    """Ways that the unseen cards of a Struggle could lie."""

    def __init__(self, view: CardsView, struggle: Struggle, deals: int, random: Random) -> None:
        self.view, self.struggle, self.deals = view, struggle, deals
        self.random = np.random.default_rng(random.getrandbits(64))
        self._hands: dict[SeatId, Hands] = {}

    def fighter(self, who: Who, health: int) -> Fighter | RatedFighter:
        if rated := self.view.rated(who):
            attack, defence = (self.struggle.rating(who, n) for n in (rated.attack, rated.defence))
            return RatedFighter(attack, defence, np.full(self.deals, health))
        return self.card_player(who, health)

    def card_player(self, who: Who, health: int) -> Fighter:
        view, stance, seat = self.view, self.struggle.stance_of(who), self.view.seat_of(who)
        attack, defence = (
            view.terms(self.struggle, who, s, None) for s in (stance.attack, stance.defence)
        )
        level = view.story.dealers_level if who in view.cast else None
        manner = Manner(attack, defence, level or Level.CARDSHARP, who in view.seats)
        if seat not in self._hands:
            self._hands[seat] = self._dealt(seat, manner)
        return Fighter(manner, self._hands[seat], health, self.random)

    def _dealt(self, seat: SeatId, manner: Manner) -> Hands:
        """A hand that has been played from is worn: what its holder has no use for stays."""
        view, pack = self.view, self.view.deck.pack
        gone = view.piles[discards_of(seat)].shown
        if view.count(play(seat)):
            gone += view.faces(play(seat))
        known, size = view.faces(hand(seat)), view.house_rules.hand_size
        unseen = np.setdiff1d(np.arange(len(pack)), _places(pack, (*gone, *known)))
        draws = self.random.random((self.deals, len(unseen)))
        if known:
            held = np.tile(_places(pack, known), (self.deals, 1))
            return Hands(held, unseen[draws.argsort(axis=1)])
        lingering = _lingering(manner, size, len(gone))[unseen]
        # Pareto sampling, which gives each card its chance of being among those held.
        cards = unseen[(draws / (1 - draws) * (1 - lingering) / lingering).argsort(axis=1)]
        stock = cards[:, size:] if len(unseen) > size else cards
        return Hands(cards[:, :size], self.random.permuted(stock, axis=1))


def _places(pack: Sequence[Card], cards: Sequence[Card]) -> list[int]:
    return [pack.index(card) for card in cards]


def _lingering(manner: Manner, size: int, gone: int) -> Numbers:
    """For each card, the chance of its being held if it is not among that many played."""
    return min(_rehearsed(manner, size), key=lambda stage: abs(stage[0] - gone))[1]


@cache
def _rehearsed(manner: Manner, size: int) -> list[tuple[float, Numbers]]:
    """That, after each exchange of an endless Struggle, beside how many have been played."""
    random, deck = np.random.default_rng(0), manner.attack.deck
    cards, everywhere = len(deck.pack), np.ones(_REHEARSALS, bool)

    def fighter(manner: Manner) -> Fighter:
        shuffled = random.random((_REHEARSALS, cards)).argsort(axis=1)
        return Fighter(manner, Hands(shuffled[:, :size], shuffled[:, size:]), _HALE, random)

    attack, defence = (Terms(suits, deck=deck) for suits in (Stance().attack, Stance().defence))
    own, other = fighter(manner), fighter(Manner(attack, defence, Level.CARDSHARP, True))
    hands, stages = own.hands, [(0.0, np.full(cards, size / cards))]
    for exchange in range(_LONGEST):
        attacker, defender = (own, other) if exchange % 2 else (other, own)
        defender.suffer(attacker.strike(defender, everywhere))
        to_come = hands.stock[np.arange(cards - size) >= hands.drawn[:, None]]
        held, undrawn = (
            np.bincount(each.ravel(), minlength=cards) for each in (hands.held, to_come)
        )
        stages.append((hands.drawn.mean(), (held + 0.5) / (held + undrawn + 1)))
    return stages


class Defender:
    """What attacks on a foe who plays the GM's cards can expect, at the GM's level."""

    def __init__(self, imagined: Imagined, who: Who) -> None:
        self._foe = imagined.card_player(who, imagined.view.health[who])

    def damages(self, attack: Sequence[int]) -> list[tuple[int, float]]:
        foe, deals = self._foe, len(self._foe.health)
        answering = Fighter(foe.manner, replace(foe.hands), foe.health[0], foe.random)
        answering.suffer((np.full(deals, min(attack)), np.full(deals, max(attack))))
        taken = Counter((foe.health - answering.health).tolist())
        return [(points, count / deals) for points, count in taken.items()]


def health_at_the_last_blow(
    imagined: Imagined, seat: SeatId, defence: Sequence[Card], damage: int, rounds: int | None
) -> tuple[Numbers, Numbers]:
    """In each deal, the health that a player has left to finish it, and whether that is in time.

    It goes below 1 by as much as they fall short. They first answer any blow with that defence
    and damage. The members of a party are each left their share of the foes.
    """
    view, struggle = imagined.view, imagined.struggle
    allies = struggle.party if seat in struggle.party else struggle.against
    party = max(1, len(set(allies) & set(view.able)))
    hero = imagined.card_player(seat, view.health[seat] - damage)
    hero.spend(np.tile([card in defence for card in view.hand], (imagined.deals, 1)))
    able = sorted(
        (who for who in struggle.opponents(seat) if who in view.able), key=view.health.__getitem__
    )
    foes = {who: imagined.fighter(who, ceil(view.health[who] / party)) for who in able}
    margins, is_on = hero.health.copy(), np.ones(imagined.deals, bool)
    in_time = ~is_on

    def foes_strike(who_act: Sequence[Who]) -> None:
        for foe in (foes[who] for who in who_act if who in foes):
            is_aimed_here = imagined.random.random(imagined.deals) * party < 1
            hero.suffer(foe.strike(hero, is_on & is_aimed_here & (foe.health > 0)))

    if seat not in struggle.attackers:
        foes_strike(struggle.yet_to_act)
    for turn in range(_LONGEST):
        margins = np.where(is_on, hero.health, margins)
        is_free = is_on.copy()
        for foe in foes.values():
            acts = is_free & (foe.health > 0)
            if acts.any():
                foe.suffer(hero.strike(foe, acts))
            is_free &= ~acts
        is_standing = np.any([foe.health > 0 for foe in foes.values()], axis=0)
        in_time |= is_on & ~is_standing
        is_on &= is_standing & (margins > _BEYOND_HOPE)
        if turn + 1 == rounds or not is_on.any():
            break
        foes_strike(able)
    return margins, in_time
