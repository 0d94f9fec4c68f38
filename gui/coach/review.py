"""The few decisions that cost the sole player most."""

from functools import partial
from typing import Any

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.command import Command
from engine.prose import counted
from engine.solo.review import Lapse, costliest, judge
from engine.views import View
from gui.controller import Controller
from gui.thinking import Thinker
from gui.widgets.controls import STRETCH, column, empty, label


class Review(QWidget):
    """It looks back whenever it comes into sight, and costs nothing until then."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.thinker = Thinker(self)
        self.summary = label(role="muted")
        self.lapses: list[Lapse] = []
        self._left: list[tuple[View[Any], Command]] = []
        self._count, self._revision = 0, -1
        self._list = column(spacing=8)
        self.setAccessibleName("The coach’s review")
        self.setLayout(column(self.summary, self._list, STRETCH, spacing=8))
        controller.closing.connect(self.thinker.close)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._revision != self._controller.view.revision:
            self._revision = self._controller.view.revision
            self._left = self._controller.decisions()
            self._count, self.lapses = len(self._left), []
            self.summary.setText("The coach is looking back over your play…")
            empty(self._list)
        self._go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.thinker.forget()

    def _go_on(self) -> None:
        """One decision at a time, so that closing the table never waits for the rest."""
        if self._left:
            self.thinker.ask(partial(judge, self._controller.rules, *self._left[0]), self._take)
        else:
            self._show()

    def _take(self, lapse: Lapse | None) -> None:
        del self._left[0]
        self.lapses += [lapse] if lapse else []
        self._go_on()

    def _show(self) -> None:
        empty(self._list)
        for lapse in costliest(self.lapses):
            self._list.addLayout(column(label(lapse.scene, "caption"), label(lapse.words), spacing=1))
        decisions = counted(self._count, "decision")
        if not self._count:
            self.summary.setText("The coach reviews only what was played since the game was opened.")
        elif self.lapses:
            self.summary.setText(f"The coach looked at {decisions}. What cost you most:")
        else:
            self.summary.setText(f"The coach looked at {decisions}, and saw no chance thrown away.")
