"""Telling what a prepared challenge says of its result, and paying for it, in one action."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.commands import Narrate
from engine.content.adventures import Adventure
from engine.content.scenes import Approach, Branch, PreparedScene, on_stage
from engine.core.audience import DEALER, SeatId
from engine.core.command import Command
from engine.core.journal import Journal
from engine.core.model import TEXT_LENGTH
from engine.core.results import Outcome
from engine.core.views import View
from engine.text.prose import listed
from gui.presenter.actions import Action
from gui.presenter.played_marks import Attempt, attempts

_UNTOLD = {Outcome.SUCCESS: "It works.", Outcome.FAILURE: "It does not go as planned."}


class Aftermath:
    """It is read from the journal and the result, so it follows undo and an overruling."""

    def __init__(
        self, adventure: Adventure[Any, Any], scene: PreparedScene[Any], journal: Journal
    ) -> None:
        self._adventure, self._needs = adventure, scene.needs
        made = attempts(scene, journal.latest())
        last = made[-1] if made else Attempt(None, ())
        self._approach, self._called, self._told = last.approach, last.party, last.tellings[::-1]

    def branches(self, view: View[Any]) -> Iterator[tuple[Action, Branch]]:
        """Each that somebody has come to, with the action that tells it."""
        approach = self._approach
        if approach is None or view.result is None or view.is_under_way:
            return
        fared = self._outcomes(view, approach)
        for outcome, branch in zip(_UNTOLD, approach.branches, strict=True):
            if (party := [seat for seat in fared if fared[seat] is outcome]) and branch != Branch():
                yield self._telling(view, outcome, branch, party), branch

    def _outcomes(self, view: View[Any], approach: Approach[Any]) -> dict[SeatId, Outcome]:
        assert view.result
        ready = approach.challenge
        if not ready.is_fight:
            return {who: o for who, o in view.result.outcomes.items() if who in view.seats}
        standing = {name for name, who in on_stage(view).items() if who not in view.beaten}
        outcome = Outcome.FAILURE if standing.intersection(ready.cast) else Outcome.SUCCESS
        return {seat: outcome for seat in view.seats if view.names[seat] in self._called}

    def _telling(
        self, view: View[Any], outcome: Outcome, branch: Branch, party: Sequence[SeatId]
    ) -> Action:
        words = f"Tell the {outcome}"
        owed = {seat: paid for seat in party if (paid := self._paid(view, seat)) != outcome}
        if not owed:
            return Action(words, why_not="That has been told.")
        names = tuple(view.names[seat] for seat in owed)
        assert self._approach
        now, needs = self._adventure.situation(view), (*self._needs, *self._approach.needs)
        then = now if self._told else now.after(branch.leaves)  # Once, however many took part.
        told = now.told(branch.text or _UNTOLD[outcome], branch.callbacks, needs)
        text = f"{told} {then.struck(now)}"[:TEXT_LENGTH]
        tale = Narrate(seat=DEALER, text=text, prepared=outcome, about=names)
        dues = (due for seat, paid in owed.items() for due in self._dues(view, seat, outcome, paid))
        hint = f"It is told for all to hear, and settled for {listed(names)}."
        return Action(words, tale, following=(*dues, *then.rulings(now)), hint=hint)

    def _paid(self, view: View[Any], seat: SeatId) -> Outcome | None:
        """The outcome for which they were last settled with."""
        told = (e for e in self._told if e.facts and view.names[seat] in e.facts.who)
        return next((Outcome(entry.prepared) for entry in told), None)

    def _dues(
        self, view: View[Any], seat: SeatId, outcome: Outcome, paid: Outcome | None
    ) -> Iterator[Command]:
        """Less whatever was paid for an outcome that has since been overruled."""
        assert self._approach
        nets = (branch.reward - branch.cost for branch in self._approach.branches)
        net: dict[Outcome | None, int] = dict(zip(_UNTOLD, nets, strict=True))
        due = self._adventure.due(view, seat, net[outcome] - net.get(paid, 0))
        if due and due.refusal(view) is None:
            yield due
