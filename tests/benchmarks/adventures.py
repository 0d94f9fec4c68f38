"""How often generated adventures are won, by a sensible player and by one who plays at random."""

from collections.abc import Iterator
from multiprocessing import Pool

from engine.games import GAMES
from engine.solo.levels import Level
from engine.solo.tale import Ending
from tests.engine.solo.players import RandomHero, SensibleHero, generated_run, play_out

RUNS = 200
TRIALS = {
    "sensible": (SensibleHero, Level.REGULAR, 0, RUNS),
    "random": (RandomHero, Level.REGULAR, 0, RUNS),
    "sensible_vs_greenhorn": (SensibleHero, Level.GREENHORN, 0, RUNS // 2),
    "sensible_vs_cardsharp": (SensibleHero, Level.CARDSHARP, 0, RUNS // 2),
    "sensible_with_two_companions": (SensibleHero, Level.REGULAR, 2, RUNS // 2),
}


def wins(game, hero, level, companions, seed) -> bool:
    """A dead end raises, so every run that is counted was finished."""
    campaign = generated_run(game, seed, level, companions)
    return play_out(campaign, hero(seed)).ending is Ending.WON


def run() -> Iterator[tuple[str, float]]:
    with Pool() as pool:
        for game in GAMES:
            for name, (*terms, runs) in TRIALS.items():
                won = pool.starmap(wins, [(game, *terms, seed) for seed in range(runs)])
                yield f"{game}_{name}", sum(won) / runs
