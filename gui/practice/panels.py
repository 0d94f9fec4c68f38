"""The tabs beside a drill: the verdicts on this deal, and progress over all of them."""

from collections.abc import Iterator
from statistics import fmean
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout

from engine.core.results import Outcome
from engine.core.views import View
from engine.solo.practice.grades import Grade, at_most_a_win
from engine.solo.review import Verdict
from gui.controls.widgets import STRETCH, Button, column, empty, label, row, scrolled, tooltip
from gui.panels.panel import Panel
from gui.practice.charts import ProgressCharts, points
from gui.practice.remembered import remember_judging
from gui.practice.trainer import Judged, Sequel, Trainer

_HEADLINES = {
    Grade.BEST: "Well played",
    Grade.CLOSE: "Close: {points} given away",
    Grade.SLIP: "A slip: {points} given away",
    Grade.BLUNDER: "A blunder: {points} given away",
}
_NO_BETTER = "Nothing would have done better"
"""In place of praise for a play that was likely to fail."""
_SEQUELS = {
    Sequel.HINTED: "You had a hint, so it is not counted.",
    Sequel.COMES_BACK: "This comes back on a later day.",
    Sequel.SOLVED: "Solved. It will not come back.",
}
_HELPED = "You had a hint, so this comes back on a later day."
_JUDGED = "Each decision is judged on what you could know, never on how the cards fell."
_PRICED = f"{_JUDGED} Good cards and chips are worth keeping, as if the evening went on."
_HONEST = "This is an honest match, with no verdicts and no hints. Wins still count."
_POINTS = "A point is a hundredth of a win, in chance lost or in waste. Lower is better."
_TALLEST_CHARTS, _LONG_ODDS = 420, 0.25
_PUZZLE = "You got this position wrong on an earlier day. What would you do now?"


class _TrainerPanel(Panel):
    laptop: Trainer

    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer)
        trainer.judged.connect(self._follow_verdict)

    def _follow_verdict(self) -> None:
        """While cards are still turning it waits, or the score would give the result away."""
        if self._seen is self.laptop.view:
            self.fall_behind()


class VerdictsPanel(_TrainerPanel):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer)
        practice = trainer.practice
        self.title = label(practice.drill.title, "heading", wrap=False)
        self.deal = label(role="caption", wrap=False)
        self.brief, self.puzzle = label(role="muted"), label(_PUZZLE, "ask")
        self.tally, self.trouble = label(role="muted"), label(role="refusal")
        self.judging = QCheckBox("Judge my decisions")
        self.judging.setToolTip(tooltip("Turn it off for an honest match."))
        self.judging.setChecked(trainer.is_judging)
        self.judging.toggled.connect(self._judge)
        self.leave = Button("Leave", role="quiet")
        self._cards = column(spacing=6)
        self._shown: object = None
        page = column(self.puzzle, self.brief, self._cards, STRETCH, spacing=8)
        head = row(self.title, STRETCH, self.deal)
        foot = row(self.judging, STRETCH, self.leave)
        self.setLayout(column(head, scrolled(page), self.trouble, self.tally, foot, margin=10))

    def refresh(self, view: View[Any]) -> None:
        trainer = self.laptop
        verdicts = trainer.verdicts if trainer.is_judging else []
        is_current = bool(verdicts) and verdicts[-1].deal == trainer.number
        level = view.story.tale.level if view.story.tale else trainer.practice.level
        self.deal.setText(f"Deal {trainer.number} · {level.title()}")
        self.puzzle.setVisible(bool(trainer.puzzle) and not is_current)
        judged = _JUDGED if trainer.practice.drill.is_to_the_finish else _PRICED
        how = judged if trainer.is_judging else _HONEST
        self.brief.setText(f"{trainer.practice.drill.goal}\n\n{how}")
        self.brief.setVisible(not verdicts)
        self.tally.setText(_tally(trainer))
        self.trouble.setText(trainer.trouble)
        self.trouble.setVisible(bool(trainer.trouble))
        if self._shown != (shown := (verdicts, is_current)):
            self._shown = shown
            self._list(verdicts, is_current)

    def _list(self, verdicts: list[Judged], is_current: bool) -> None:
        """The latest first."""
        empty(self._cards)
        means = "cards or chips" if self.laptop.view.chip_limits else "cards or health"
        cards = [_VerdictCard(each, means) for each in reversed(verdicts)]
        if cards and is_current:
            event = QAccessibleAnnouncementEvent(self, cards[0].accessibleDescription())
            QAccessible.updateAccessibility(event)
        elif cards:
            self._cards.addWidget(label("The last deal", "caption"))
        for card in cards:
            self._cards.addWidget(card)

    def _judge(self, wanted: bool) -> None:
        remember_judging(wanted)
        self.laptop.judge_decisions(wanted)


class _VerdictCard(QFrame):
    def __init__(self, judged: Judged, means: str) -> None:
        """``means`` names what there is to spend in this game."""
        super().__init__()
        verdict, grade = judged.verdict, Grade.of(judged.verdict.cost)
        self.setProperty("role", "verdict")
        self.setProperty("grade", grade.name.lower())
        words = _NO_BETTER if _is_best_of_a_bad_lot(verdict) else _HEADLINES[grade]
        headline = label(words.format(points=points(at_most_a_win(verdict.cost))), "grade")
        facts = dict(_facts(judged, grade, means))
        grid = QGridLayout()
        grid.setVerticalSpacing(1)
        grid.setHorizontalSpacing(8)
        grid.setColumnStretch(1, 1)
        for number, (name, words) in enumerate(facts.items()):
            grid.addWidget(label(name, "muted", wrap=False), number, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(words), number, 1)
        layout = column(headline, grid, spacing=2)
        was_helped = judged.sequel is Sequel.COMES_BACK and grade.is_sound
        if sequel := _HELPED if was_helped else _SEQUELS.get(judged.sequel):
            layout.addWidget(label(sequel, "caption"))
        told = (f"{name}: {words}" for name, words in facts.items())
        self.setAccessibleName(headline.text())
        self.setAccessibleDescription("\n".join([headline.text(), *told]))
        layout.setContentsMargins(10, 5, 8, 6)
        self.setLayout(layout)


def _is_best_of_a_bad_lot(verdict: Verdict) -> bool:
    played = verdict.played
    chance = played.chance if played.fight is None else played.fight
    return Grade.of(verdict.cost) is Grade.BEST and chance < _LONG_ODDS


def _facts(judged: Judged, grade: Grade, means: str) -> Iterator[tuple[str, str]]:
    verdict = judged.verdict
    played, better = verdict.words.splitlines()
    yield "Yours", played
    if _is_best_of_a_bad_lot(verdict) and verdict.played.command.is_like(verdict.better.command):
        yield "Why", verdict.why
    if grade is Grade.BEST:
        return
    yield from (("Better", better), ("Why", verdict.why))
    # Without this, two plays with much the same chance would seem to differ for no reason.
    if (dearer := verdict.played.price - verdict.better.price) >= verdict.cost / 2:
        yield "Price", f"Yours spent {points(at_most_a_win(dearer))} more in {means}."
    yield "Held", judged.hand


def _tally(trainer: Trainer) -> str:
    won, lost = trainer.outcomes[Outcome.SUCCESS], trainer.outcomes[Outcome.FAILURE]
    if trainer.costs and trainer.is_judging:
        return f"{won} won, {lost} lost. Given away: {points(fmean(trainer.costs))} a decision."
    return f"{won} won, {lost} lost."


class ProgressPanel(_TrainerPanel):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer)
        self.charts = ProgressCharts()
        self.charts.setMaximumHeight(_TALLEST_CHARTS)
        page = column(self.charts, label(_POINTS, "muted"), STRETCH, margin=10, spacing=10)
        page.setStretch(0, 1)
        self.setLayout(column(scrolled(page)))

    def refresh(self, view: View[Any]) -> None:
        self.charts.plot(self.laptop.progress)
