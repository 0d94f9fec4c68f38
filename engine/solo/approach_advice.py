"""The coach's word on which approach to take, from the chooser's view and the terms on offer."""

from collections.abc import Iterable, Sequence
from copy import copy
from random import Random
from typing import Any

from engine.commands.tale import Choose
from engine.content.adventures import Adventure
from engine.content.scenes import Approach
from engine.core.notes import Note, Topic
from engine.core.tale import Choice, Step, Tale
from engine.core.views import View
from engine.kit.advice import Advice, Option
from engine.kit.director import Director
from engine.ruleset import AnyRuleset
from engine.solo.director import is_told_from

_A_REWARD = 0.04
"""How much chance is worth giving up for an approach that earns something."""
_A_KEEPSAKE, _A_TICK = 0.15, 0.4
"""Likewise for a friend, a thing or a clue, and for time. Failing costs little but a tick."""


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
    options = []
    for number, approach in enumerate(scene.approaches):
        if not (choice := offered.get(number)):
            continue
        supposed, ready = _at_stake(view, tale, choice), game.pitched(approach.challenge)
        if prospect := rules.prospect(supposed, ready, random, effort):
            is_shared = choice.together and len(choice.who) > 1
            earned = prospect.chance * _spoils(game, approach)
            options.append(
                Option(
                    Choose(seat=seat, approach=choice.approach),
                    (),
                    prospect.chance,
                    prospect.exact,
                    deed=f"“{choice.label}”",
                    part="for your part" if is_shared else "",
                    fight=prospect.chance if prospect.is_fight else None,
                    price=prospect.price - earned,
                )
            )
    return _advice(options) if options else None


def _spoils(game: Director, approach: Approach[Any]) -> float:
    """What a success leaves behind, for better or worse. At an ending that no longer matters."""
    success, now = approach.success, game.situation
    if success.ending:
        return 0
    then = now.after(success.leaves)
    better = _helps(then.gained(now)) - _helps(then.lost(now))
    return _A_REWARD * bool(success.reward) + _A_KEEPSAKE * better - _A_TICK * then.ticks_since(now)


def _helps(notes: Iterable[Note]) -> int:
    return sum(-1 if note.topic is Topic.ENEMY else 1 for note in notes)


def _at_stake(view: View[Any], tale: Tale, choice: Choice) -> View[Any]:
    """What is worth saving depends on whether the tale would rest on the approach."""
    supposed = copy(view)
    tale = tale.model_copy(update={"is_last_chance": choice.is_last_chance})
    supposed.story = view.story.model_copy(update={"tale": tale})
    return supposed


def _advice(options: Sequence[Option]) -> Advice:
    best = max(options, key=lambda option: option.worth)
    is_likeliest = best.chance == max(option.chance for option in options)
    if not is_likeliest or (best.worth > 0 and not best.chance):
        reason = f"{best.deed} is your best bet once what you can spend or lose is counted."
    elif not best.chance:
        reason = "Your hand is no good for any of these, so take the one that costs least."
    else:
        reason = f"{best.deed} is your best bet: {best.prospect}."
    return Advice(tuple(options), best.command, reason)
