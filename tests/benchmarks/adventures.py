"""How often adventures are won, by a sensible player and by one who plays at random."""

from collections.abc import Iterator
from functools import partial
from multiprocessing import Pool
from statistics import fmean

from engine.core.levels import Level
from engine.core.tale import Ending
from engine.games import GAMES
from tests.engine.solo.players import (
    CoachedHero,
    RandomHero,
    SensibleHero,
    generated_run,
    play_out,
    written,
)

RUNS = 200
TRIALS = {
    "sensible": (RUNS, {}),
    "random": (RUNS, {"hero": RandomHero}),
    "coached": (RUNS // 2, {"hero": CoachedHero}),
    "sensible_vs_greenhorn": (RUNS // 2, {"level": Level.GREENHORN}),
    "sensible_vs_cardsharp": (RUNS // 2, {"level": Level.CARDSHARP}),
    "sensible_with_two_companions": (RUNS // 2, {"companions": 2}),
    "written_sensible": (RUNS, {"is_written": True}),
    "written_random": (RUNS // 2, {"is_written": True, "hero": RandomHero}),
}


def wins(game, seed, hero=SensibleHero, is_written=False, **terms) -> bool:
    """A dead end raises, so every run that is counted was finished."""
    campaign = generated_run(game, seed, adventure=written(game) if is_written else None, **terms)
    return play_out(campaign, hero(seed)).ending is Ending.WON


def run() -> Iterator[tuple[str, float]]:
    with Pool() as pool:
        for game in GAMES:
            for name, (runs, terms) in TRIALS.items():
                yield f"{game}_{name}", fmean(pool.map(partial(wins, game, **terms), range(runs)))
