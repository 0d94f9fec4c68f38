"""How often a task succeeds at each of the five targets, with each deck."""

from itertools import cycle, islice
from random import Random

from engine import Campaign
from engine.core.cards import Suit
from engine.core.decks import DECKS
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing
from engine.games.fistful.scoring import DIFFICULTIES, task_total
from engine.storage.settings import default_setting


def totals(deck, tasks):
    """The totals of a player who always plays their best, in tasks of any suit.

    The best card is the same whatever the target, so one run serves for all five.
    """
    setting = default_setting("fistful").model_copy(update={"deck": deck.name})
    campaign, random = Campaign.start("fistful", 3, setting=setting, seed=1), Random(1)
    for seat in islice(cycle(campaign.view().seats), tasks):
        suit = random.choice(list(Suit))
        campaign.submit(do.CallTask(player=seat, suit=suit, against=Thing(target=9)))
        view = campaign.view(seat)
        best = max(view.hand, key=lambda card: view.score(seat, card).total)
        yield view.score(seat, best).total
        campaign.submit(do.Play(seat=seat, card=best))


def blind_totals(deck):
    return [task_total(card, suit, deck=deck) for card in deck.pack for suit in Suit]


def success(totals):
    """Per cent, by target."""
    totals = list(totals)
    return {t: 100 * sum(total >= t for total in totals) / len(totals) for t in DIFFICULTIES}


def run():
    for name, deck in DECKS.items():
        for way, each in ("best", totals(deck, 6000)), ("blind", blind_totals(deck)):
            for target, share in success(each).items():
                yield f"{name}.{way}.{target}", share
