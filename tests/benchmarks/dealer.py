"""The automated Dealer's share of seeded fights, played through the real rules."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, stdev

from engine import DEALER, Campaign, Suit
from engine.core.levels import Level
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named
from engine.games.fistful.phases import Adversary
from engine.storage.settings import default_setting
from tests.benchmarks import dealer_cards

OLD_WEST = default_setting("fistful")
GOOD_ENOUGH = 10
FIGHTS = 2000


def highest(scores, random):
    return scores[-1]


def thrifty(scores, random):
    return next((score for score in scores if score.total >= GOOD_ENOUGH), scores[0])


def at_random(scores, random):
    return random.choice(scores)


def fistful_fight(level, style, seed):
    """Whether the Dealer wins: 5 chips a side, and injuring tasks until one side is out."""
    suits, players, dealers = (Random(f"{use} {seed}") for use in ("suits", "player", "dealer"))
    campaign = Campaign.start("fistful", 1, setting=OLD_WEST, seed=seed)
    specialities = OLD_WEST.characters[0].specialities
    campaign.submit(do.BringIn(member=Named(name="Boss", specialities=specialities, chips=5)))
    view = campaign.view()
    (player,), (boss,) = view.seats, view.cast
    while view.playing and view.cast[boss].left:
        suit, against = suits.choice(list(Suit)), Adversary(leader=boss)
        campaign.submit(do.CallTask(player=player, suit=suit, against=against, injures=True))
        campaign.submit(campaign.rules.tactics(campaign.view(DEALER), level, dealers))
        view = campaign.view(player)
        scores = sorted((view.score(player, card) for card in view.hand), key=lambda s: s.strength)
        campaign.submit(do.Play(seat=player, card=style(scores, players).card))
        view = campaign.view()
    return not view.playing


def fistful_figures(pool):
    styles = {"highest": highest, "thrifty": thrifty, "random": at_random}
    for name, style in styles.items():
        wins = {}
        for level in Level if style is highest else (Level.REGULAR, Level.CARDSHARP):
            fight = partial(fistful_fight, level, style)
            wins[level] = list(pool.map(fight, range(FIGHTS), chunksize=25))
            yield f"{level}_vs_{name}", fmean(wins[level])
        # Both levels get the same deals, so the lead is taken fight by fight.
        leads = list(map(sub, wins[Level.CARDSHARP], wins[Level.REGULAR]))
        yield f"cardsharp_lead_vs_{name}", fmean(leads)
        yield f"cardsharp_lead_vs_{name}_standard_error", round(stdev(leads) / sqrt(FIGHTS), 4)


def run():
    with ProcessPoolExecutor() as pool:
        yield from fistful_figures(pool)
        for figure, fight, count in dealer_cards.matches():
            yield figure, round(fmean(pool.map(fight, range(count), chunksize=25)), 3)
