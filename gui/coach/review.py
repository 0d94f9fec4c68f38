"""The few decisions that cost the sole player most."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.prose import counted
from engine.solo.review import Retrospect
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
        self._looking: Retrospect | None = None
        self._revision = -1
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
            self._looking = self._controller.run.retrospect(self._controller.sole)
        self._go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.thinker.forget()

    def _go_on(self, _: None = None) -> None:
        """One decision at a time, so that closing the table never waits for the rest."""
        looking = self._looking
        assert looking
        empty(self._list)
        for lapse in looking.lapses:
            self._list.addWidget(captioned(lapse.scene, label(lapse.words)))
        self.summary.setText(_summed_up(looking))
        if not looking.is_done:
            self.thinker.ask(looking.step, self._go_on)


def _summed_up(looking: Retrospect) -> str:
    decisions = counted(looking.count, "decision")
    if not looking.is_done:
        return f"The coach is looking back over {decisions}…"
    if not looking.count:
        return "The coach sees only what was played since this was opened."
    if looking.lapses:
        return f"Of {decisions}, {'these' if looking.lapses[1:] else 'this'} cost you most:"
    return f"In {decisions}, the coach saw no chance thrown away."
