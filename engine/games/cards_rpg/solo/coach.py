"""Odds and a hint for a player, and for the GM the odds of a challenge about to be called."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from math import tanh
from random import Random
from statistics import fmean

from engine.core.audience import DEALER
from engine.core.command import Command
from engine.games.cards_rpg.adventures import Challenge, ReadyStruggle
from engine.games.cards_rpg.commands import Attack, CallAttack, CallStruggle, CallTask, Pass
from engine.games.cards_rpg.phases import Struggle, Task, Who
from engine.games.cards_rpg.solo import prices
from engine.games.cards_rpg.solo.odds import Guard, best_value, deal_runs
from engine.games.cards_rpg.solo.tactics import Candidate, weigh
from engine.games.cards_rpg.view import CardsView
from engine.kit.advice import Advice, Option, Prospect, percent, thrift

_SAMPLES = 2500
"""For a standard error of one point at worst."""
_STRUGGLES = 500
_FEWEST = 16
_A_WASTED_TURN = 6
"""In health. However poor an attack is, it costs no more than the round that it adds."""
_A_POINT = 0.015
"""What a card of health is worth, where winning a Struggle is worth 1."""


def advise(view: CardsView, random: Random, effort: float = 1) -> Advice | None:
    """Each play’s chance of beating the Task, doing damage, or coming to no harm."""
    if view.seat == DEALER or not view.actors:
        return None
    return _advice(view, random, effort)


def rate(view: CardsView, play: Command, random: Random) -> Option | None:
    """The advice has weighed every play."""
    return None


def prospect(view: CardsView, ready: Challenge, random: Random, effort: float) -> Prospect:
    """A hidden target stays hidden: it is judged by its hint, as it will be once called."""
    assert view.seat
    call, supposed = ready.call(view, [view.seat]), copy(view)
    if isinstance(call, CallStruggle):
        assert isinstance(ready, ReadyStruggle)
        supposed.phase = struggle = call.opened(view.cast)
        struggle.line_up([view.seat], struggle.against)
        deals = max(_FEWEST, round(_STRUGGLES * effort))
        (chance, price), *_ = _whole_struggle(supposed, None, [0], deals, random, ready.rounds)
        return Prospect(chance, False, is_fight=True, price=price)
    assert isinstance(call, CallTask | CallAttack)
    supposed.phase = task = call.opened()
    supposed.target = task.target
    advice = _advice(supposed, random, effort)
    surest = max((*advice.options, *advice.others), key=lambda option: option.chance)
    return Prospect(surest.chance, surest.exact, price=surest.chance - advice.hinted.worth)


def _advice(view: CardsView, random: Random, effort: float) -> Advice:
    choices = weigh(view, max(_FEWEST, round(_SAMPLES * effort)), random)
    best = max(choices, key=lambda choice: choice.merit)
    options = [_option(view, choice) for choice in choices]
    if isinstance(view.phase, Struggle):
        shortfalls = [best.merit - choice.merit for choice in choices]
        if not view.blow:
            shortfalls = [_A_WASTED_TURN * tanh(each / _A_WASTED_TURN) for each in shortfalls]
        deals = max(_FEWEST, round(_STRUGGLES * effort))
        wholes = _whole_struggle(view, best if view.blow else None, shortfalls, deals, random)
        options = [
            replace(option, fight=fight, price=price)
            for option, (fight, price) in zip(options, wholes, strict=True)
        ]
    *plays, passing = options
    return Advice(tuple(plays), best.command, _reason(view, best, choices), (passing,))


def _whole_struggle(
    view: CardsView,
    defence: Candidate | None,
    shortfalls: Sequence[float],
    deals: int,
    random: Random,
    rounds: int | None = None,
) -> Iterator[tuple[float, float]]:
    """The chance of winning it, and its price, after plays that lose so much health to the best."""
    from engine.games.cards_rpg.solo.struggle_odds import Imagined, health_at_the_last_blow

    assert view.seat
    health = view.health[view.seat]
    cards, damage = (defence.cards, round(defence.damage)) if defence else ((), 0)
    if not health:
        yield from ((0, thrift(view) * _A_POINT * shortfall) for shortfall in shortfalls)
        return
    imagined = Imagined(view, view.struggle, deals, random)
    margins, is_won = health_at_the_last_blow(imagined, view.seat, cards, damage, rounds)
    toll = health - float(margins.clip(0).mean())
    for shortfall in shortfalls:
        chance = float(((margins - shortfall).clip(0, 1) * is_won).mean())
        yield chance, thrift(view) * _A_POINT * (toll + shortfall)


def _option(view: CardsView, choice: Candidate) -> Option:
    cards, deed, aside = view.deck.labels(choice.cards), "" if choice.cards else "passing", ""
    is_defence = view.blow or (isinstance(view.phase, Task) and view.phase.is_attack)
    if isinstance(choice.command, Attack):
        deed = f"attacking {view.names[choice.command.target]} with {cards}"
        aside = f"It stood to do {round(choice.damage, 1):g} damage."
    elif is_defence:
        deed = deed or f"defending with {cards}"
        aside = f"It took {choice.damage:.0f} damage." if choice.damage else "It took no damage."
    price = choice.chance - choice.merit / prices.BEATING_A_TASK
    return Option(
        choice.command, choice.cards, choice.chance, choice.exact, deed, price=price, aside=aside
    )


def _reason(view: CardsView, best: Candidate, choices: Sequence[Candidate]) -> str:
    if isinstance(best.command, Pass):
        if len(choices) == 1:
            return "Pass, since you do not hold enough cards of any one suit."
        return "Pass, since no play is worth the cards that it would cost."
    cards, odds = view.deck.labels(best.cards), f"about {percent(best.chance)}"
    if isinstance(view.phase, Task) and not view.phase.is_attack:
        if best.exact:
            return f"Play {cards}, the cheapest way to reach {view.target}."
        if best.chance == 1:
            return f"Play {cards}, which should beat any target that this could be."
        return f"Play {cards}, which beats {odds} of the targets that this could be."
    if not isinstance(best.command, Attack):
        harm = f"take {best.damage:.0f} damage" if best.damage else "come to no harm"
        return f"Defend with {cards} and {harm}, the best return for the cards spent."
    attack = f"Attack {view.names[best.command.target]} with {cards}"
    if best.chance < 0.05:
        return f"{attack}, which is worth it only to draw afresh."
    if best.exact:
        return f"{attack}, which is sure to do {best.damage:.0f} damage."
    return f"{attack}, which hurts {odds} of the time and is the best return for the cards spent."


def typical_chance(view: CardsView, call: Command, random: Random) -> float | None:
    """How often a fresh hand could beat the Task, or wound an opponent with its first attack.

    It is the mean over the party, and in a Struggle over the opponents too.
    """
    if not isinstance(call, CallTask | CallStruggle) or call.refusal(view):
        return None
    if isinstance(call, CallStruggle):
        return _chance_to_wound(view, call.opened(view.cast), random)
    task, samples = call.opened(), _SAMPLES // len(call.party) + 1
    return fmean(
        best_value(runs, call.target) >= call.target
        for seat in call.party
        for runs in deal_runs(
            view.terms(task, seat, (call.suit,), call.target),
            view.deck.pack,
            view.house_rules.hand_size,
            samples,
            random,
        )
    )


def _chance_to_wound(view: CardsView, struggle: Struggle, random: Random) -> float:
    party = [seat for seat in struggle.party if seat in view.able]
    guards = [Guard(view, struggle, who, _SAMPLES, random) for who in struggle.against]

    def chances(seat: Who) -> list[float]:
        action = view.terms(struggle, seat, struggle.stance_of(seat).attack, 0)
        size, samples = view.house_rules.hand_size, _SAMPLES // len(party) + 1
        return [
            max((guards[deal % len(guards)].chance(w[:n]) for n, w in runs), default=0)
            for deal, runs in enumerate(deal_runs(action, view.deck.pack, size, samples, random))
        ]

    return fmean(chance for seat in party for chance in chances(seat))
