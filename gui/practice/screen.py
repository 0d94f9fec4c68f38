"""The real table, with the verdicts where the Dealer's tabs would be."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.solo.practice.deals import Practice
from gui.play.screen import PlayScreen
from gui.practice.coach import DrillCoach
from gui.practice.panels import ProgressPanel, VerdictsPanel
from gui.practice.remembered import is_judging
from gui.practice.trainer import Trainer
from gui.system.worker import Worker


class PracticeScreen(PlayScreen):
    left = Signal()

    laptop: Trainer

    def __init__(self, practice: Practice, random: Random | None = None) -> None:
        judge = Worker()
        super().__init__(Trainer(practice, judge, random or Random(), judging=is_judging()))
        self.judge = judge
        judge.setParent(self)
        self.coach = DrillCoach(self.laptop, self.seat_session, self.worker)
        self.seat_session.adviser = self.coach
        self.narration.hide()
        self.laptop.dealt.connect(self._show_deal)
        self.session.closing.connect(judge.close)
        self.seat_session.show()

    def _panels(self) -> dict[str, Callable[[], QWidget]]:
        own = {"Practice": self._verdicts, "Progress": lambda: ProgressPanel(self.laptop)}
        return own | super()._panels()

    def _verdicts(self) -> QWidget:
        self.verdicts = VerdictsPanel(self.laptop)
        self.verdicts.leave.clicked.connect(self.left)
        self.verdicts.judging.clicked.connect(self._show_offers)
        return self.verdicts

    def _show_tabs(self) -> None:
        self.tabs.offer(("Practice", "Progress", "Journal", "Rules"))

    def _needs_panels(self) -> bool:
        return self.laptop.is_judging

    def _confirm(self) -> None:
        self.bots.hurry()
        super()._confirm()

    def _show_offers(self) -> None:
        self.seat_session.show()
        self.table.setFocus()

    def _show_deal(self) -> None:
        self.table.setFocus()
        self.table.deal_on_show()
