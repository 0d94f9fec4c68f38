"""The few decisions that cost the sole player most."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.prose import counted
from engine.solo.review import Decision, Lapse, costliest, judge
from gui.controller import Controller
from gui.thinking import Thinker
from gui.widgets.controls import captioned, column, empty, label


class Review(QWidget):
    """It looks back whenever it comes into sight, and costs nothing until then."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.thinker = Thinker(self)
        self.summary = label(role="muted")
        self.lapses: list[Lapse] = []
        self._left: list[Decision] = []
        self._count, self._revision = 0, -1
        self._list = column(spacing=8)
        self.setAccessibleName("The coach’s review")
        self.setLayout(column(self.summary, self._list, spacing=8))
        controller.closing.connect(self.thinker.close)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._controller.sole:
            return
        if self._revision != self._controller.view.revision:
            self._revision = self._controller.view.revision
            self._left = self._controller.run.decisions(self._controller.sole)
            self._count, self.lapses = len(self._left), []
            empty(self._list)
        self._go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.thinker.forget()

    def _go_on(self) -> None:
        """One decision at a time, so that closing the table never waits for the rest."""
        if self._left:
            self.thinker.ask(partial(judge, self._controller.rules, *self._left[0]), self._take)
        self.summary.setText(self._summed_up())

    def _take(self, lapse: Lapse | None) -> None:
        del self._left[0]
        if lapse:
            self.lapses.append(lapse)
            empty(self._list)
            for each in costliest(self.lapses):
                self._list.addWidget(captioned(each.scene, label(each.words)))
        self._go_on()

    def _summed_up(self) -> str:
        decisions = counted(self._count, "decision")
        if self._left:
            return f"The coach is looking back: {self._count - len(self._left)} of {decisions}…"
        if not self._count:
            return "The coach sees only what was played since this was opened."
        if self.lapses:
            return f"Of {decisions}, these cost you most:"
        return f"In {decisions}, the coach saw no chance thrown away."
