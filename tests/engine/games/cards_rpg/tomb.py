"""A table at the Tomb of Domb, with stacked hands and short ways to play."""

import pytest

from engine import DEALER, Campaign, Refused, Suit, parse_cards
from engine.core.zones import deck_of, hand
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import CardPlaying, Rated
from tests.engine.stacking import editing, stack

BOB, WREN, YSOLDE, TAM = "p1", "p2", "p3", "p4"
BOBS_HAND = "3C 4C 5C 6C 7C 8C 9C"
ORB = Rated(name="Watch Orb", hit_points=20, attack=7, defence=5)
WIGHT = CardPlaying(name="Wight", hit_points=20)


class Tomb:
    def __init__(self, players=1, *, hands=None, seed=1, **house_rules):
        self.campaign = Campaign.start("cards", players, seed=seed, house_rules=house_rules)
        self.do, self.view = self.campaign.submit, self.campaign.view
        if hands != {}:
            self.deal(hands or {BOB: BOBS_HAND})

    def deal(self, hands):
        stack(self.campaign, {hand(seat): cards for seat, cards in hands.items()})

    def thin(self, seat, left):
        """Leave only so many cards in a deck."""
        with editing(self.campaign) as state:
            state.wound(seat, state.table.count(deck_of(seat)) - left)

    @property
    def result(self):
        return self.view().result

    def health(self, who):
        return self.view().health[who]

    def journal(self, seat=None):
        entries = self.campaign.journal.read(self.view(seat).viewer)
        return [entry.text for _, entry in entries]

    def task(self, target, suit=Suit.CLUBS, party=(BOB,), **terms):
        return self.do(do.CallTask(party=party, suit=suit, target=target, **terms))

    def bring_in(self, foe):
        self.do(do.BringIn(member=foe))
        return list(self.view().cast)[-1]

    def struggle(self, *foes, party=(BOB,), **terms):
        against = tuple(foe if isinstance(foe, str) else self.bring_in(foe) for foe in foes)
        self.do(do.CallStruggle(party=party, against=against, **terms))
        return against if len(against) > 1 else against[0]

    def attempt(self, cards, seat=BOB):
        return self.do(do.Attempt(seat=seat, cards=parse_cards(cards)))

    def attack(self, target, cards="", by=BOB):
        seat, foe = (DEALER, by) if by in self.view().cast else (by, None)
        return self.do(do.Attack(seat=seat, foe=foe, target=target, cards=parse_cards(cards)))

    def defend(self, cards, seat=BOB):
        return self.do(do.Defend(seat=seat, cards=parse_cards(cards)))

    def passes(self, *seats):
        for seat in seats or (BOB,):
            self.do(do.Pass(seat=seat))

    def preview(self, cards, who=BOB, target=None):
        return self.view(self.view().seat_of(who)).preview(who, parse_cards(cards), target)


def refused(words):
    return pytest.raises(Refused, match=words)


def under_attack(**table):
    """The Orb’s attack of 7 awaits Bob’s defence."""
    tomb = Tomb(**table)
    tomb.struggle(ORB)
    tomb.passes()
    return tomb
