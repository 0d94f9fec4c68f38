"""The coach's word on which approach to take, from the chooser's view and the terms on offer."""

from collections.abc import Mapping
from random import Random
from typing import Any

from engine.commands.tale import Choose
from engine.content.adventures import Adventure
from engine.core.tale import Step
from engine.core.views import View
from engine.kit.advice import Advice, Option, Prospect
from engine.ruleset import AnyRuleset
from engine.solo.director import is_told_from

_FIRST_BLOW = "to hit first time"
_A_REWARD = 0.04
"""How much chance is worth giving up for an approach that earns something."""
_A_FIGHT, _A_GOOD_START = 0.35, 0.25
"""A guess at the chance of a whole fight, and what a sure first blow adds to it."""


def is_choosing(view: View[Any]) -> bool:
    tale = view.story.tale
    return bool(tale and tale.step is Step.CHOOSING and view.seat in view.playing)


def counsel(
    rules: AnyRuleset,
    adventure: Adventure[Any, Any] | None,
    view: View[Any],
    random: Random,
    effort: float = 1,
) -> Advice | None:
    """Odds and a hint for whatever is before the viewer: an approach, or else a play."""
    tale, seat = view.story.tale, view.seat
    if view.awaited or not (tale and seat and adventure and is_choosing(view)):
        return rules.advise(view, random, effort)
    if not is_told_from(tale, adventure):
        return None
    game, scene = rules.kit.director(view, adventure, tale), adventure.scenes[tale.place]
    offered = {choice.approach: choice for choice in tale.choices if seat in choice.who}
    merits: dict[Option, float] = {}
    for number, approach in enumerate(scene.approaches):
        if not (choice := offered.get(number)):
            continue
        if prospect := rules.prospect(view, game.pitched(approach.challenge), random, effort):
            is_shared = choice.together and len(choice.who) > 1
            option = Option(
                Choose(seat=seat, approach=choice.approach),
                (),
                prospect.chance,
                prospect.exact,
                deed=f"“{choice.label}”",
                part=_FIRST_BLOW if prospect.is_fight else "for your part" * is_shared,
            )
            merits[option] = _merit(prospect) * (1 + _A_REWARD * bool(approach.success.reward))
    return _advice(merits) if merits else None


def _merit(prospect: Prospect) -> float:
    return _A_FIGHT + _A_GOOD_START * prospect.chance if prospect.is_fight else prospect.chance


def _advice(merits: Mapping[Option, float]) -> Advice:
    best = max(merits, key=merits.__getitem__)
    if best.part == _FIRST_BLOW:
        reason = f"No single play is a good bet, so fight it out: {best.deed}."
    elif not best.chance:
        reason = "Your hand is no good for any of these, so take the one that costs least."
    else:
        reason = f"{best.deed} is your best bet: {best.prospect}."
    return Advice(tuple(merits), best.command, reason)
