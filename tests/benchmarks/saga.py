"""How fresh a saga's tales are, how much choices matter, and whether thought beats a rule."""

import os
import re
import secrets
from collections.abc import Iterator
from functools import cache
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean

from engine.commands.tale import Choose, OfferChoices, OpenScene, Recount, TellTurn
from engine.content.routes import reached
from engine.core.levels import Level
from engine.core.tale import Ending
from engine.games import GAMES
from engine.games.draw.commands import TellComplication
from engine.solo.playtest import Hero, moves
from engine.solo.starting import ride_on
from engine.storage.settings import settings_for
from tests.benchmarks._rules import RULES, Steady
from tests.engine.solo.players import generated_run

SAMPLE = float(os.environ.get("SAGA_SAMPLE", 1))
"""Multiplies every number of runs."""
SAGAS, SHORT_SAGAS, TRIAL_TALES, TALES = (max(1, round(n * SAMPLE)) for n in (10, 4, 40, 150))
LEVELS = Level.REGULAR, Level.CARDSHARP

settings_of = cache(settings_for)


def prose(command) -> list[str]:
    """The story that a command puts before the player, less the words of the rules."""
    match command:
        case OpenScene():
            return [command.text]
        case OfferChoices():
            return [choice.label for choice in command.choices]
        case Recount():
            return [command.text, command.omen, *(road.omen for road in command.roads)]
        case TellTurn() | TellComplication():
            return [command.text]
    return []


def masked(texts, tables) -> set[str]:
    parts = ((p.villain, p.for_short, p.alias, p.prize, p.victim) for p in tables.plots)
    names = {*(name for each in parts for name in each), *(fact.title for fact in tables.facts)}
    anyone = re.compile("|".join(map(re.escape, sorted(names - {""}, key=len)[::-1])), re.I)
    plain = (anyone.sub("_", text) for text in texts)
    return {s for text in plain for s in re.split(r"(?<=[.?!])”?\s+|\n+", text) if s}


def matters(campaign, view, recount) -> bool:
    """Whether another approach would have led elsewhere, or opened or closed something later."""
    adventure, tale = campaign.adventure, view.story.tale
    now, scene = adventure.situation(view, tale.place), adventure.scenes[tale.place]
    later = [needs for each in adventure.scenes[tale.place + 1 :] for needs, _ in each.terms()]
    later = [] if recount.ending else later
    later += (callback.needs for callback in adventure.epilogue)
    failed = recount.setback or recount.ending is Ending.LOST

    def future(approach):
        branch = approach.failure if failed else approach.success
        then = now.after(branch.leaves)
        onward = reached(adventure.scenes, adventure.after(tale.place, branch), then)
        return *onward, *map(then.holds, later)

    return len({future(each) for each in scene.approaches if now.holds(each.needs)}) > 1


def is_certain(campaign, view) -> bool:
    tale, adventure = view.story.tale, campaign.adventure
    game = campaign.rules.kit.director(view, adventure, tale)
    for choice in tale.choices:
        approach = adventure.scenes[tale.place].approaches[choice.approach]
        then = game.situation.after(approach.success.leaves)
        has_price = then.lost(game.situation) or then.ticks_since(game.situation) > 0
        has_price = has_price or any(n.topic == "enemy" for n in then.gained(game.situation))
        if has_price or approach.success.cost or not game.settles(approach, succeeded=True):
            continue
        odds = campaign.rules.prospect(view, game.pitched(approach.challenge), Random(0), 0.04)
        if odds and not odds.is_fight and odds.chance == 1:
            return True
    return False


def saga(game, number, seed, tales):
    """Each tale's share of repeats; and for each scene, whether it mattered and was certain."""
    setting, hero = settings_of(game)[number], Steady(Random(seed))
    campaign = generated_run(game, seed, setting=setting)
    read, repeats, mattered, certain = set(), [], [], []
    for tale in range(tales):
        if tale:
            ride_on(campaign, seed + tale)
        texts, is_open = [], False
        for command in moves(campaign, hero):
            texts += prose(command)
            if isinstance(command, Choose) and not is_open:
                certain.append(is_certain(campaign, campaign.view(command.seat)))
            elif isinstance(command, Recount) and is_open:
                mattered.append(matters(campaign, campaign.view(), command))
            is_open = isinstance(command, Choose) or (is_open and not isinstance(command, Recount))
        sentences = masked(texts, setting.tables)
        repeats.append(len(sentences & read) / len(sentences))
        read |= sentences
    return repeats, mattered, certain


def wins(game, level, player, seed) -> bool:
    campaign = generated_run(game, seed, level)
    for _ in moves(campaign, (RULES | {"coach": Hero})[player](Random(seed))):
        pass
    return campaign.view().story.tale.ending is Ending.WON


def _error(share: float, runs: int) -> float:
    return sqrt(share * (1 - share) / runs)


def _fresh(runs: int) -> range:
    return range(first := 1 + secrets.randbits(30), first + 7 * runs, 7)  # 7, to vary the hero.


def run() -> Iterator[tuple[str, float]]:
    figures = {}
    with Pool() as pool:
        for game in GAMES:
            own = figures[game] = dict(_of_sagas(pool, game)) | dict(_of_wins(pool, game))
            yield from ((f"{game}_{name}", value) for name, value in own.items())
    worst = dict.fromkeys(("repeats_second", "repeats_fifth", "repeats_second_any_setting"), max)
    for name, pick in (worst | {"choices_that_matter": min, "certain_scenes": max}).items():
        yield name, pick(own[name] for own in figures.values())
    furthest = max(figures.values(), key=lambda own: abs(own["coach_on_regular"] - 0.7))
    most_led = max(figures.values(), key=lambda own: own["best_rule_over_coach"])
    for name, own in (("coach_on_regular", furthest), ("best_rule_over_coach", most_led)):
        yield name, own[name]
        yield f"{name}_error", own[f"{name}_error"]


def _of_sagas(pool, game) -> Iterator[tuple[str, float]]:
    sagas = pool.starmap(saga, [(game, 0, seed, 5) for seed in _fresh(SAGAS)])
    seconds = [fmean(repeats[1] for repeats, *_ in sagas)]
    yield "repeats_second", seconds[0]
    yield "repeats_fifth", fmean(repeats[4] for repeats, *_ in sagas)
    yield "choices_that_matter", fmean(scene for _, scenes, _ in sagas for scene in scenes)
    yield "certain_scenes", fmean(scene for *_, scenes in sagas for scene in scenes)
    for number in range(1, len(settings_of(game))):
        short = pool.starmap(saga, [(game, number, seed, 2) for seed in _fresh(SHORT_SAGAS)])
        seconds.append(fmean(repeats[1] for repeats, *_ in short))
    yield "repeats_second_any_setting", max(seconds)


def _of_wins(pool, game) -> Iterator[tuple[str, float]]:
    def share(level, player, seeds):
        return fmean(pool.starmap(wins, [(game, level, player, seed) for seed in seeds]))

    trial, seeds, leads = _fresh(TRIAL_TALES), _fresh(TALES), []
    for level in LEVELS:
        best = max(RULES, key=lambda rule: share(level, rule, trial))
        coach, rule = share(level, "coach", seeds), share(level, best, seeds)
        yield f"coach_on_{level}", coach
        yield f"coach_on_{level}_error", _error(coach, TALES)
        yield f"{best}_on_{level}", rule
        leads.append((rule - coach, sqrt(_error(coach, TALES) ** 2 + _error(rule, TALES) ** 2)))
    yield from zip(("best_rule_over_coach", "best_rule_over_coach_error"), max(leads), strict=True)
