"""Odds and a hint for a player, and for the GM the odds of a challenge about to be called."""

from collections.abc import Sequence
from copy import copy
from random import Random
from statistics import fmean

from engine.core.audience import DEALER
from engine.core.command import Command
from engine.games.cards_rpg.adventures import Challenge
from engine.games.cards_rpg.commands import Attack, CallAttack, CallStruggle, CallTask, Pass
from engine.games.cards_rpg.phases import Struggle, Task, Who
from engine.games.cards_rpg.solo.odds import Guard, best_value, deal_runs
from engine.games.cards_rpg.solo.tactics import Candidate, weigh
from engine.games.cards_rpg.view import CardsView
from engine.kit.advice import Advice, Option, Prospect

_SAMPLES = 2500
"""For a standard error of one point at worst."""


def advise(view: CardsView, random: Random, effort: float = 1) -> Advice | None:
    """Each play’s chance of beating the Task, doing damage, or coming to no harm."""
    if view.seat == DEALER or not view.actors:
        return None
    choices = weigh(view, round(_SAMPLES * effort), random)
    best = max(choices, key=lambda choice: choice.merit)
    options = tuple(_option(view, choice) for choice in choices if choice.cards)
    return Advice(options, best.command, _reason(view, best, choices))


def rate(view: CardsView, play: Command, random: Random) -> Option | None:
    """The advice lists every play but passing."""
    return Option(play, (), 0, True, "passing") if isinstance(play, Pass) else None


def prospect(view: CardsView, ready: Challenge, random: Random, effort: float) -> Prospect:
    """A hidden target stays hidden: it is judged by its hint, as it will be once called."""
    assert view.seat
    call, supposed = ready.call(view, [view.seat]), copy(view)
    if isinstance(call, CallStruggle):
        supposed.phase = call.opened(view.cast).model_copy(update={"players_to_act": [view.seat]})
    else:
        assert isinstance(call, CallTask | CallAttack)
        supposed.phase = task = call.opened()
        supposed.target = task.target
    choices = weigh(supposed, round(_SAMPLES * effort), random)
    best = max(choices, key=lambda choice: choice.chance)
    return Prospect(best.chance, best.exact, isinstance(call, CallStruggle))


def _option(view: CardsView, choice: Candidate) -> Option:
    cards, deed = view.deck.labels(choice.cards), ""
    if isinstance(choice.command, Attack):
        deed = f"attacking {view.names[choice.command.target]} with {cards}"
    elif view.blow:
        deed = f"defending with {cards}"
    return Option(choice.command, choice.cards, choice.chance, choice.exact, deed)


def _reason(view: CardsView, best: Candidate, choices: Sequence[Candidate]) -> str:
    if isinstance(best.command, Pass):
        if len(choices) == 1:
            return "Pass, since you do not hold enough cards of any one suit."
        return "Pass, since no play is worth the cards that it would cost."
    cards, odds = view.deck.labels(best.cards), f"about {best.chance:.0%}"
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
    return f"{attack}, which gets past their best defence {odds} of the time."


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
