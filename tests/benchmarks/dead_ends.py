"""Whether every saga can be played to its end, in every setting, with every blank filled."""

from collections import Counter
from multiprocessing import Pool
from random import Random

from engine.core.command import Refused
from engine.core.levels import Level
from engine.games import GAMES
from engine.solo.playtest import moves
from engine.solo.starting import ride_on
from tests.benchmarks._rules import RULES
from tests.benchmarks.saga import prose, settings_of
from tests.engine.solo.players import generated_run

SAGAS, TALES = 200, 3


def saga(game, seed):
    random = Random(seed)
    level, companions = random.choice(list(Level)), random.choice([0, 0, 0, 1, 2])
    setting, hero = random.choice(settings_of(game)), random.choice(list(RULES.values()))(random)
    campaign, counts = generated_run(game, seed, level, companions, setting=setting), Counter()
    try:
        for tale in range(TALES):
            if tale:
                ride_on(campaign, seed + tale)
            for command in moves(campaign, hero):
                counts["unfilled_blanks"] += sum("{" in text for text in prose(command))
            counts["tales" if campaign.view().story.tale else "dead_ends"] += 1
    except Refused:
        counts["dead_ends"] += 1
    return counts


def run():
    with Pool() as pool:
        for game in GAMES:
            counts = sum(pool.starmap(saga, [(game, seed) for seed in range(SAGAS)], 5), Counter())
            for figure in ("tales", "dead_ends", "unfilled_blanks"):
                yield f"{game}_{figure}", counts[figure]
