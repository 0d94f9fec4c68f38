"""How often adventures are won, by a sensible player and by one who plays at random."""

from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from statistics import fmean

from engine.core.levels import Level
from engine.core.tale import Ending
from engine.games import GAMES
from tests.engine.solo.players import (
    RandomHero,
    SensibleHero,
    generated_run,
    play_out,
    written,
)

RUNS = 100
TRIALS = {
    "sensible_vs_greenhorn": {"level": Level.GREENHORN},
    "random": {"hero": RandomHero},
    "sensible": {},
    "sensible_with_two_companions": {"companions": 2},
    "written_sensible": {"is_written": True},
    "written_random": {"is_written": True, "hero": RandomHero},
}


def wins(game, seed, hero=SensibleHero, is_written=False, **terms) -> bool:
    """A dead end raises, so every run that is counted was finished."""
    campaign = generated_run(game, seed, adventure=written(game) if is_written else None, **terms)
    return play_out(campaign, hero(seed)).ending is Ending.WON


def run() -> Iterator[tuple[str, float]]:
    with Pool() as pool:
        for game in GAMES:
            for name, terms in TRIALS.items():
                yield f"{game}_{name}", fmean(pool.map(partial(wins, game, **terms), range(RUNS)))
