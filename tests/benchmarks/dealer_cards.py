"""How often the automated GM of CARDS wins an even Struggle, at each level."""

from functools import partial
from random import Random
from statistics import fmean

from engine import DEALER, Campaign
from engine.core.levels import Level
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import CardPlaying
from engine.games.cards_rpg.scoring import worth
from engine.games.cards_rpg.solo.tactics import choose, highest

FIGHTS = 150
DECK = 24
"""The character starts half spent, which halves the length of a fight."""
HIT_POINTS = 7
"""What makes Regular an even match for the player of the highest card."""


def highest_card(view, plays, random):
    return highest(view.action(view.seat), plays)


def thrifty(view, plays, random):
    """Spends as few cards as it can: the best of them to attack, the least that will defend."""

    def cost(cards):
        preview = view.preview(view.seat, cards)
        if view.blow:
            return preview.damage + len(cards), sum(map(worth, cards))
        return len(cards), -preview.reckoning.value

    return min(plays, key=cost)


def at_random(view, plays, random):
    return random.choice(plays)


PLAYERS = {"highest": highest_card, "thrifty": thrifty, "random": at_random}


def _play(view, player, random):
    plays = list(view.action(view.seat).plays(view.hand))
    if not plays:
        return do.Pass(seat=view.seat)
    cards = player(view, plays, random)
    if view.blow:
        return do.Defend(seat=view.seat, cards=cards)
    return do.Attack(seat=view.seat, target=view.struggle.against[0], cards=cards)


def gm_wins(level, player, seed):
    campaign, random = Campaign.start("cards", players=1, seed=seed), Random(f"tactics {seed}")
    campaign.submit(do.BringIn(member=CardPlaying(name="Rival", hit_points=HIT_POINTS)))
    view = campaign.view()
    (seat,), (foe,) = view.seats, view.cast
    campaign.submit(do.Harm(who=seat, points=view.health[seat] - DECK))
    campaign.submit(do.CallStruggle(party=(seat,), against=(foe,)))
    while (view := campaign.view(seat)).in_challenge:
        if seat in view.awaited:
            campaign.submit(_play(view, player, random))
        else:
            campaign.submit(choose(campaign.view(DEALER), level, random))
    return view.phase.last.winners == [foe]


def matches():
    """Each is a figure's name, a fight that takes a seed, and how many to play."""
    for name, player in PLAYERS.items():
        for level in Level:
            yield f"cards_{level}_vs_{name}", partial(gm_wins, level, player), FIGHTS


def run():
    for figure, fight, count in matches():
        yield figure, round(fmean(map(fight, range(count))), 3)
