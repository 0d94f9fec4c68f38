"""The hot seat of a drill. It deals, has each decision judged, and keeps count."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import partial
from random import Random
from typing import Any

from psygnal import Signal

from engine.campaign import Campaign
from engine.content.errors import StorageError
from engine.core.command import Command
from engine.core.results import Outcome
from engine.core.views import View
from engine.kit.drill import PLAYER
from engine.solo.practice.deals import Practice
from engine.solo.practice.grades import Grade, at_most_a_win
from engine.solo.practice.progress import Progress, load_progress, save_progress
from engine.solo.practice.puzzles import Puzzle
from engine.solo.review import Verdict, judge
from gui.practice.session import PracticeSession
from gui.presenter.coach import Background
from gui.presenter.hot_seat import HotSeat


@dataclass(frozen=True)
class _Decision:
    deal: int
    view: View[Any]
    snapshot: bytes
    move: Command
    was_hinted: bool
    puzzle: Puzzle | None
    """That which its deal began from."""


class Sequel(Enum):
    """What comes of a decision, besides its verdict."""

    NOTHING = auto()
    HINTED = auto()
    COMES_BACK = auto()
    SOLVED = auto()


@dataclass(frozen=True)
class Judged:
    deal: int
    hand: str
    """What the player held, in words."""
    verdict: Verdict
    sequel: Sequel


class Trainer(HotSeat):
    dealt = Signal()
    judged = Signal()
    """There is a new verdict, or a change in whether there will be any."""

    session: PracticeSession

    def __init__(
        self, practice: Practice, worker: Background, random: Random, *, judging: bool
    ) -> None:
        self.practice, self.is_judging = practice, judging
        self._worker, self._random = worker, random
        self.trouble = ""
        """Why progress is not being kept."""
        self.progress = Progress()
        try:
            self.progress = load_progress(practice.setting.game, practice.drill.name)
        except StorageError as error:
            self.trouble = str(error)
        self._due = deque(self.progress.due(practice.setting.deck, date.today()))
        self.puzzle: Puzzle | None = None
        """That which this deal began from."""
        self.number, self._counted_deal = 1, 0
        self.outcomes = Counter[Outcome]()
        self.verdicts: list[Judged] = []
        """Those of the latest deal that has any."""
        self.costs: list[float] = []
        """Of each decision that has counted since sitting down."""
        self._unjudged = deque[_Decision]()
        self._is_hinted = False
        session = PracticeSession(practice, self._next_table())
        session.changed.connect(self._count_deal)  # Before anything is shown of the change.
        session.closing.connect(self._catch_up)
        super().__init__(session)

    # Dealing.

    @property
    def outcome(self) -> Outcome | None:
        return self.practice.outcome(self.session.public_view)

    def deal(self) -> None:
        if self.outcome:
            self.number += 1
            self._is_hinted = False
            self.session.start_over(self._next_table())
            self.dealt.emit()

    def _next_table(self) -> Campaign:
        """Puzzles take turns with fresh deals."""
        was, self.puzzle = self.puzzle, None
        while self._due and self.is_judging and not was:
            puzzle = self._due.popleft()
            try:
                table = puzzle.deal(self.practice.setting, self._random)
            except StorageError as error:
                with self._keeping() as progress:
                    progress.drop(puzzle)
                self.trouble = str(error)
            else:
                self.puzzle = puzzle
                return table
        return self.practice.deal(self._random)

    def _count_deal(self) -> None:
        """A puzzle begins part of the way through, and so is neither won nor lost."""
        outcome = self.outcome
        if outcome and not self.puzzle and self._counted_deal != self.number:
            self._counted_deal = self.number
            self.outcomes[outcome] += 1
            with self._keeping() as progress:
                progress.count_deal(self.practice.level, outcome)

    # Judging.

    def judge_decisions(self, wanted: bool) -> None:
        self.is_judging = wanted
        self.judged.emit()

    def take_hint(self) -> None:
        """The next decision is then the coach's, and does not count."""
        self._is_hinted = True

    def submit(self, command: Command, *following: Command) -> bool:
        """Of several commands the last is the decision, and the rest only open the way."""
        if following:
            return super().submit(command) and self.submit(*following)
        view, snapshot = self.view, self.session.snapshot
        if not super().submit(command):
            return False
        if self.is_judging:
            hinted, self._is_hinted = self._is_hinted, False
            self._unjudged.append(
                _Decision(self.number, view, snapshot, command, hinted, self.puzzle)
            )
            if len(self._unjudged) == 1:
                self._judge_next()
        return True

    def _judge_next(self) -> None:
        if self._unjudged:
            first = self._unjudged[0]
            self._worker.ask(partial(judge, self.rules, first.view, first.move), self._take_verdict)

    def _take_verdict(self, verdict: Verdict | None) -> None:
        self._count_decision(self._unjudged.popleft(), verdict)
        self._judge_next()
        self.judged.emit()

    def _catch_up(self) -> None:
        self._worker.forget()
        while self._unjudged:
            decision = self._unjudged.popleft()
            self._count_decision(decision, judge(self.rules, decision.view, decision.move))

    def _count_decision(self, decision: _Decision, verdict: Verdict | None) -> None:
        if verdict is None:
            return
        earlier = [each for each in self.verdicts if each.deal == decision.deal]
        if decision.puzzle and not earlier:
            is_solved = Grade.of(verdict.cost).is_sound and not decision.was_hinted
            sequel = self._answer(decision.puzzle, is_solved)
        else:
            sequel = Sequel.HINTED if decision.was_hinted else self._add(verdict.cost, decision)
        hand = decision.view.deck.labels(decision.view.hand)
        self.verdicts = [*earlier, Judged(decision.deal, hand, verdict, sequel)]

    def _answer(self, puzzle: Puzzle, is_solved: bool) -> Sequel:
        """It is not plotted, since it was picked for being hard."""
        with self._keeping() as progress:
            progress.drop(puzzle)
            if not is_solved:
                progress.keep(puzzle.model_copy(update={"missed": date.today()}))
        return Sequel.SOLVED if is_solved else Sequel.COMES_BACK

    def _add(self, cost: float, decision: _Decision) -> Sequel:
        self.costs.append(cost := at_most_a_win(cost))
        is_blunder = Grade.of(cost) is Grade.BLUNDER
        with self._keeping() as progress:
            progress.count_decision(cost, date.today())
            if is_blunder:
                progress.keep(Puzzle.of(self.rules.name, decision.snapshot, date.today()))
        return Sequel.COMES_BACK if is_blunder else Sequel.NOTHING

    @contextmanager
    def _keeping(self) -> Iterator[Progress]:
        """It is read afresh, so that two windows both count. What cannot be read is left alone."""
        where, self.trouble = (self.practice.setting.game, self.practice.drill.name), ""
        try:
            self.progress = load_progress(*where)
        except StorageError as error:
            self.trouble = str(error)
        yield self.progress
        try:
            if not self.trouble:
                save_progress(*where, self.progress)
        except StorageError as error:
            self.trouble = str(error)

    # In place of the usual freedoms.

    def may_give(self, command: Command) -> bool:
        return command.seat == PLAYER

    def undo(self, actions: int | None = None, *, say_so: bool = False) -> None:
        self.refused.emit("In practice a move stands. A blunder comes back on a later day.")
