"""Looking back over a player's decisions for those that gave away most chance of success.

Each is judged on what the player could know at the time, and never by how it turned out.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.campaign import Campaign
from engine.commands.discarding import DiscardDown
from engine.commands.tale import Choose
from engine.content.adventures import Adventure
from engine.core.audience import SeatId
from engine.core.command import Command
from engine.core.views import View
from engine.kit.advice import Option, percent
from engine.ruleset import AnyRuleset
from engine.solo.approach_advice import counsel
from engine.text.prose import capitalised

NOTICEABLE = 0.05
"""A smaller loss is not worth a word, and may be no more than the error of sampling."""
_MOST_LAPSES = 3
_GLANCING_EFFORT = 0.1
_WEIGHT_IF_NOT_DECISIVE = 0.1


@dataclass(frozen=True, slots=True)
class Verdict:
    """A move beside the coach's."""

    played: Option
    better: Option
    why: str
    """The coach's reason for its own move, in a sentence."""
    words: str
    """A line on the prospects of each of the two."""
    scene: str = ""
    is_decisive: bool = False
    """Whether the tale rested on it."""

    @property
    def cost(self) -> float:
        """The chance that was given away, counting chips, cards and health at their price."""
        return max(0, self.better.worth - self.played.worth)

    @property
    def gravity(self) -> float:
        """Its cost to the tale, which one lost scene seldom ends."""
        return self.cost * (1 if self.is_decisive else _WEIGHT_IF_NOT_DECISIVE)


def judge(
    rules: AnyRuleset,
    view: View[Any],
    played: Command,
    adventure: Adventure[Any, Any] | None = None,
    effort: float = 1,
) -> Verdict | None:
    """From the view that the player had. None if there was no decision, or no telling."""
    if (advice := counsel(rules, adventure, view, Random(0), effort)) is None:
        return None
    chosen, better = (
        advice.option_for(move) or rules.rate(view, move, Random(0))
        for move in (played, advice.best)
    )
    if chosen is None or better is None or chosen.part or better.part:
        return None
    words = f"{_line(view, chosen)}\n{_line(view, better)}"
    scene = view.story.scene.title if view.story.scene else ""
    is_decisive = bool(view.story.tale and view.story.tale.is_last_chance)
    return Verdict(chosen, better, advice.reason, words, scene, is_decisive)


Decision = tuple[View[Any], Command]


def decisions(campaign: Campaign, seat: SeatId) -> list[Decision]:
    """What a seat has played in the present tale, as far back as undo reaches."""
    tale = campaign.view().story.tale
    plays = (a for a in campaign.history.done if a.seat == seat and _is_judged(a.command))
    seen = ((campaign.view_before(action), action.command) for action in plays)
    return [
        (view, command)
        for view, command in seen
        if tale and view.story.tale and view.story.tale.run == tale.run
        if seat in view.awaited or isinstance(command, Choose)
    ]


def _is_judged(command: Command) -> bool:
    """Nobody knows the odds of a companion who is sent instead."""
    if isinstance(command, Choose):
        return command.who in (None, command.seat)
    return not command.is_talk


class Retrospect:
    """A review, a step at a time: a glance at each decision, then a close look at the worst."""

    def __init__(
        self, rules: AnyRuleset, adventure: Adventure[Any, Any] | None, made: Sequence[Decision]
    ) -> None:
        self._rules, self._adventure = rules, adventure
        self.count = len(made)
        self.lapses: list[Verdict] = []
        self._unseen = list(made)
        self._suspects: list[tuple[float, Decision]] = []

    @property
    def is_done(self) -> bool:
        return not self._unseen and (not self._suspects or len(self.lapses) == _MOST_LAPSES)

    def step(self) -> None:
        if self._unseen:
            if lapse := self._judge(self._unseen[-1], _GLANCING_EFFORT, NOTICEABLE / 2):
                self._suspects.append((lapse.gravity, self._unseen[-1]))
                self._suspects.sort(key=lambda suspect: suspect[0])
            self._unseen.pop()
        elif not self.is_done:
            if lapse := self._judge(self._suspects[-1][1], 1, NOTICEABLE):
                self.lapses = sorted([*self.lapses, lapse], key=lambda each: -each.gravity)
            self._suspects.pop()

    def _judge(self, decision: Decision, effort: float, least: float) -> Verdict | None:
        verdict = judge(self._rules, *decision, self._adventure, effort)
        return verdict if verdict and verdict.cost >= least else None


def _line(view: View[Any], option: Option) -> str:
    deed = capitalised(option.deed or f"playing {view.deck.labels(option.cards)}")
    if isinstance(option.command, DiscardDown):
        sentence = f"{deed} made room."
    elif option.fight is not None:
        sentence = f"{deed} left about {percent(option.fight)} to win the fight."
    elif option.exact and option.chance in (0, 1):
        sentence = f"{deed} was sure to succeed." if option.chance else f"{deed} had no chance."
    elif option.chance in (0, 1):
        sentence = (
            f"{deed} looked sure to succeed." if option.chance else f"{deed} looked hopeless."
        )
    else:
        sentence = f"{deed} had a chance of {option.odds}."
    return f"{sentence} {option.aside}".strip()
