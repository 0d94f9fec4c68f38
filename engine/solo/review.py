"""Looking back over a player's decisions for those that gave away most chance of success.

Each is judged on what the player could know at the time, and never by how it turned out.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.audience import SeatId
from engine.campaign import Campaign
from engine.command import Command
from engine.ruleset import Ruleset
from engine.solo.advice import Option, is_same_play
from engine.views import View

NOTICEABLE = 0.05
"""A smaller loss is not worth a word, and may be no more than the error of sampling."""


@dataclass(frozen=True, slots=True)
class Lapse:
    scene: str
    words: str
    cost: float
    """The chance of success that was given away."""


Decision = tuple[View[Any], Command]


def decisions(campaign: Campaign, seat: SeatId) -> list[Decision]:
    """What a seat has played in the present tale, as far back as undo reaches."""
    tale = campaign.view().story.tale
    plays = (a for a in campaign.history.done if a.seat == seat and a.command.answers_wait)
    seen = ((campaign.view_before(action), action.command) for action in plays)
    return [
        (view, command)
        for view, command in seen
        if tale and view.story.tale and view.story.tale.run == tale.run and view.in_challenge
    ]


def judge(rules: Ruleset, view: View[Any], played: Command) -> Lapse | None:
    """Compare a move with the coach's, from the view that the player had."""
    random = Random(0)
    advice = rules.advise(view, random)
    if advice is None or not advice.options or is_same_play(played, advice.best):
        return None
    chosen, better = (
        advice.option_for(move) or rules.rate(view, move, random) for move in (played, advice.best)
    )
    # A hint to insure or to raise has no odds of its own, so the best of the cards stands in.
    better = better or max(advice.options, key=lambda option: option.chance)
    if chosen is None or (cost := better.chance - chosen.chance) < NOTICEABLE:
        return None
    words = f"{_sentence(view, chosen)}\n{_sentence(view, better)}"
    return Lapse(view.story.scene.title if view.story.scene else "", words, cost)


def costliest(lapses: Iterable[Lapse], most: int = 3) -> list[Lapse]:
    return sorted(lapses, key=lambda lapse: -lapse.cost)[:most]


def _sentence(view: View[Any], option: Option) -> str:
    deed = option.deed or f"playing {view.deck.labels(option.cards)}"
    return f"{deed[0].upper()}{deed[1:]} {_prospect(option)}."


def _prospect(option: Option) -> str:
    if option.exact and option.chance in (0, 1):
        return "was sure to succeed" if option.chance else "had no chance"
    return f"had a chance of {option.odds}"
