"""The few decisions that cost the sole player most."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from engine.solo.review import Retrospect
from engine.text.prose import counted
from gui.controls.widgets import captioned, column, empty, label
from gui.presenter.hot_seat import HotSeat
from gui.system.worker import Worker


class Review(QWidget):
    """It looks back whenever it comes into sight, and costs nothing until then."""

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self.worker = Worker(self)
        self.summary = label(role="muted")
        self._looking: Retrospect | None = None
        self._revision = -1
        self._list = column(spacing=8)
        self.setAccessibleName("The coach’s review")
        self.setLayout(column(self.summary, self._list, spacing=8))
        laptop.session.closing.connect(self.worker.close)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._laptop.sole:
            return
        if self._revision != self._laptop.view.revision:
            self._revision = self._laptop.view.revision
            self._looking = self._laptop.session.run.retrospect(self._laptop.sole)
        self._go_on()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.worker.forget()

    def _go_on(self, _: None = None) -> None:
        """One decision at a time, so that closing the table never waits for the rest."""
        looking = self._looking
        assert looking
        empty(self._list)
        for lapse in looking.lapses:
            self._list.addWidget(captioned(lapse.scene, label(f"{lapse.words}\n{lapse.why}")))
        self.summary.setText(_summed_up(looking))
        if not looking.is_done:
            self.worker.ask(looking.step, self._go_on)


def _summed_up(looking: Retrospect) -> str:
    decisions = counted(looking.count, "decision")
    if not looking.is_done:
        return f"The coach is looking back over {decisions}…"
    if not looking.count:
        return "The coach sees only what was played since this was opened."
    if looking.lapses:
        return f"Of {decisions}, {'these' if looking.lapses[1:] else 'this'} cost you most:"
    return f"In {decisions}, the coach saw no chance thrown away."
