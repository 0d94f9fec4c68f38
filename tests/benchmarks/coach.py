"""Whether the coach is worth following, its odds are true, and the Cardsharp is hard to beat."""

import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean

from engine.games.cards_rpg.solo.tactics import weigh
from engine.games.draw.adventures import ReadyChallenge
from engine.games.draw.phases import Called

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Each core already has a process.

import numpy as np

from engine import DEALER, Campaign, Suit
from engine.commands.rulings import LeaveFoesToTable
from engine.core.audience import Viewer
from engine.core.levels import Level
from engine.games.cards_rpg import commands as cards
from engine.games.cards_rpg.characters import CardPlaying
from engine.games.draw import commands as draw
from engine.games.draw.solo.best_plays import winning_plays
from engine.games.fistful import commands as fistful
from engine.games.fistful.characters import Extra, Named
from engine.games.fistful.phases import Adversary
from engine.games.fistful.solo.opponent_model import as_number
from tests.benchmarks import styles
from tests.contract.playouts import state_of
from tests.engine.solo.players import setting_of

FIRST_SEED = 7_000_000
"""Nothing was tuned on a seed as high as this."""
BAND = 1000
HERO = "p1"
DIFFICULTIES = {Level.GREENHORN: (1, 4), Level.REGULAR: (2, 5), Level.CARDSHARP: (4, 7)}


class Table:
    """The real rules, less the snapshots that a campaign takes for saving and undo."""

    def __init__(self, game, level, seed):
        setting = setting_of(game)
        hero = setting.characters[seed % len(setting.characters)]
        campaign = Campaign.start(game, [hero], setting=setting, seed=seed)
        self.rules, self.state, self.level = campaign.rules, state_of(campaign), level
        self.random, self.dealers = Random(f"player {seed}"), Random(f"dealer {seed}")
        self.submit(LeaveFoesToTable(level=level))

    def view(self, seat=HERO):
        return self.rules.view(self.state, Viewer(seat), 0)

    def submit(self, command, view=None):
        command.check(view or self.view(command.seat))
        command.perform(self.state)
        self.state.tidy()
        self.state.table.take_events()

    def dealer_moves(self):
        view = self.view(DEALER)
        self.submit(self.rules.tactics(view, self.level, self.dealers), view)

    @property
    def has_succeeded(self):
        return self.state.result.outcomes[HERO] == "success"


# Each of these plays one seed. It returns whether the player won, and the odds that the coach
# stated: what they were of, the chance, and whether it came about.


def duel(level, style, in_one_suit, seed, is_scored=True):
    """Five chips a side, no specialities and no poker. With no style, the coach is followed."""
    table, suits, stated = Table("fistful", level, seed), Random(f"suits {seed}"), []
    table.submit(fistful.BringIn(member=Named(name="Boss", chips=5)))
    (boss,), terms = table.state.cast, {"too_early": True, "injures": True}
    if in_one_suit:
        table.submit(fistful.CallFight(party=(HERO,), foes=(boss,), suit=Suit.CLUBS, **terms))
    turn = 0
    while table.state.seats[HERO].is_playing and table.state.cast[boss].left:
        if in_one_suit:
            table.submit(fistful.TakeTurn(seat=HERO, foe=boss))
        else:
            suit, against = suits.choice(list(Suit)), Adversary(leader=boss)
            table.submit(fistful.CallTask(player=HERO, suit=suit, against=against, **terms))
        table.dealer_moves()
        view = table.view()
        advice = table.rules.advise(view, table.random) if is_scored else None
        play = _in_style(style, view, turn, boss) if style else advice.best
        table.submit(play, view)
        if advice:
            stated.append((advice.option_for(play), table.has_succeeded))
        turn += 1
    won = not table.state.cast[boss].left
    rounds = [("rounds", option.chance, is_won) for option, is_won in stated]
    return won, rounds + [("fights", option.fight, won) for option, _ in stated if not style]


def _in_style(style, view, turn, boss):
    strengths = np.array([[as_number(view.score(HERO, card).strength) for card in view.hand]])
    (place,) = styles.pick(
        style.genes[None], strengths, turn, view.chips(HERO) + 1, view.chips(boss) + 1
    )
    return fistful.Play(seat=HERO, card=view.hand[place])


def gang_fight(seed):
    """Two chips against three to five, who have the high suit half of the time."""
    table, stated = Table("fistful", Level.REGULAR, seed), []
    table.state.table.pay(3, HERO, "bank")
    high_suit = table.random.choice([Suit.CLUBS, None])
    gang = Extra(name="Bandit", count=table.random.randint(3, 5), high_suit=high_suit)
    table.submit(fistful.BringIn(member=gang))
    (foe,) = table.state.cast
    table.submit(fistful.CallFight(party=(HERO,), foes=(foe,), suit=Suit.CLUBS, too_early=True))
    while table.state.fight:
        advice = table.rules.advise(table.view(), table.random, 0.1)
        for move in (advice.best, *advice.following):
            table.submit(move)
        stated += [advice.hinted.fight] * bool(advice.best.played)
    won = not table.state.cast[foe].left
    return won, [("fights", chance, won) for chance in stated]


def struggle(level, seed):
    """A wounded character, following the coach, against a foe who plays the GM's cards."""
    table, stated, attacks = Table("cards", level, seed), [], []
    table.submit(
        cards.BringIn(member=CardPlaying(name="Rival", hit_points=table.random.randint(8, 20)))
    )
    table.submit(cards.Harm(who=HERO, points=table.random.randint(10, 32)))
    (foe,) = table.state.cast
    table.submit(cards.CallStruggle(party=(HERO,), against=(foe,)))
    while table.state.in_challenge:
        view = table.view()
        if HERO not in view.awaited:
            table.dealer_moves()
        elif view.blow:
            table.submit(table.rules.tactics(view, level, table.random), view)
        else:
            # These are the coach's odds and choice, less its slow look at the whole Struggle.
            best = max(weigh(view, 200, table.random), key=lambda choice: choice.merit)
            if view.struggle.round in (1, 3):
                stated.append(
                    table.rules.advise(view, table.random, 0.08).option_for(best.command).fight
                )
            table.submit(best.command, view)
            if best.cards:
                table.dealer_moves()
                attacks.append(
                    ("attacks", best.chance, table.state.cast[foe].left < view.health[foe])
                )
    won = not table.state.cast[foe].left
    return won, attacks + [("fights", chance, won) for chance in stated]


def hands_of_draw(level, seed):
    """Ten challenges in a row, in which no chip is spent."""
    table, stated = Table("draw", level, seed), []
    skills, random = list(table.state.seats[HERO].sheet.skills), table.random
    for _ in range(10):
        terms = {
            "skill": random.choice(skills),
            "difficulty": random.randint(*DIFFICULTIES[level]),
            "suit": random.choice(list(Suit)),
        }
        chance = table.rules.prospect(table.view(), ReadyChallenge(**terms), random, 0.024).chance
        table.submit(draw.CallChallenge(party=(HERO,), **terms))
        if isinstance(table.state.phase, Called):
            table.submit(draw.Ready(seat=HERO))
        wins = winning_plays(view := table.view(), HERO)
        table.submit(draw.Play(seat=HERO, cards=wins[0][0] if wins else view.hand[:1]), view)
        stated.append(("hands", chance, table.has_succeeded))
    return None, stated


def gaps(stated):
    """Stated less real, in points, in bands of a thousand plays or more, from the bottom up."""
    rising = np.array(sorted(stated, key=lambda each: each[0]), float)
    bands = np.array_split(rising, np.clip(len(rising) // BAND, 1, 10))
    return [100 * (band[:, 0] - band[:, 1]).mean() for band in bands]


class Figures:
    def __init__(self, pool):
        self.pool, self.stated, self.worst = pool, defaultdict(list), []

    def play(self, game, count, series="", start=0):
        seeds = range(FIRST_SEED + start, FIRST_SEED + start + count)
        results = list(self.pool.map(game, seeds, chunksize=10))
        for kind, chance, happened in (each for _, stated in results for each in stated):
            self.stated[f"{series}_{kind}"].append((chance, happened))
        return [won for won, _ in results]

    def calibration(self):
        """Of whatever has been stated since the last time."""
        for series, stated in self.stated.items():
            bands = gaps(stated)
            self.worst.append(max(map(abs, bands)))
            yield f"calibration_{series}", ",".join(f"{gap:+.1f}" for gap in bands)
        self.stated.clear()

    def against_the_cardsharp(self, suffix, in_one_suit, duels):
        match = partial(duel, Level.CARDSHARP, None, in_one_suit)
        wins = self.play(match, duels, f"fistful_cardsharp{suffix}")
        yield from _share(f"coach_vs_cardsharp{suffix}", wins)
        yield from self.calibration()
        style = styles.best(self.pool, in_one_suit)
        yield f"best_style{suffix}", style
        match = partial(duel, Level.CARDSHARP, style, in_one_suit, is_scored=False)
        yield from _share(f"best_style_vs_cardsharp{suffix}", self.play(match, min(duels, 2000)))

    def playing_high(self):
        match = partial(duel, Level.CARDSHARP, styles.HIGHEST, False)
        wins = self.play(match, 400, "fistful_cardsharp_playing_high")
        wins += self.play(partial(match, is_scored=False), 600, start=400)
        yield from _share("cardsharp_vs_highest", [not won for won in wins])
        yield from self.calibration()

    def at_level(self, level):
        struggles = 0
        while len(self.stated[f"cards_{level}_attacks"]) < 3 * BAND:
            self.play(partial(struggle, level), 40, f"cards_{level}", start=struggles)
            struggles += 40
        self.play(partial(hands_of_draw, level), 300, f"draw_{level}")
        for in_one_suit in (False, True) if level is not Level.CARDSHARP else ():
            self.play(partial(duel, level, None, in_one_suit), 600, f"fistful_{level}")
        yield from self.calibration()

    def all(self):
        yield from self.against_the_cardsharp("", False, 4000)
        yield from self.playing_high()
        for level in Level:
            yield from self.at_level(level)
        yield from self.against_the_cardsharp("_in_one_suit", True, 500)
        self.play(gang_fight, 800, "fistful_gang")
        yield from self.calibration()
        yield "worst_calibration_points", round(max(self.worst), 1)


def _share(figure, wins):
    share = fmean(wins)
    yield figure, share
    yield f"{figure}_standard_error", round(sqrt(share * (1 - share) / len(wins)), 4)


def run():
    with ProcessPoolExecutor() as pool:
        yield from Figures(pool).all()
