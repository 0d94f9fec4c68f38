"""The automated Dealer's share of seeded fights, played through the real rules."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

from engine import DEALER, Campaign, Suit
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named
from engine.games.fistful.phases import Adversary
from engine.solo.levels import Level
from engine.storage.settings import default_setting
from tests.benchmarks import dealer_cards

OLD_WEST = default_setting("fistful")
GOOD_ENOUGH = 10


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


def fistful_matches():
    for level in Level:
        yield f"{level}_vs_highest", partial(fistful_fight, level, highest), 2000
    for name, style in (("thrifty", thrifty), ("random", at_random)):
        for level in (Level.REGULAR, Level.CARDSHARP):
            yield f"{level}_vs_{name}", partial(fistful_fight, level, style), 1000


# One for each game. A match is a figure's name, a fight that takes a seed, and how many to play.
GAMES = [fistful_matches, dealer_cards.matches]


def run():
    with ProcessPoolExecutor() as pool:
        for matches in GAMES:
            for figure, fight, count in matches():
                yield figure, round(fmean(pool.map(fight, range(count), chunksize=25)), 3)
