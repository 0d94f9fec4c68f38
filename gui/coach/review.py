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
            self._list.addWidget(captioned(lapse.scene, label(lapse.words)))
        decisions = counted(self._count, "decision")
        if not self._count:
            self.summary.setText("The coach sees only what was played since this was opened.")
        elif self.lapses:
            self.summary.setText(f"The coach looked at {decisions}. What cost you most:")
        else:
            self.summary.setText(f"The coach looked at {decisions}, and saw no chance thrown away.")
