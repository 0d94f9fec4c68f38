"""The Lesson tab: why, what to do, and a nudge after any other move."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from engine.core.views import View
from gui.controls.widgets import STRETCH, Button, column, label, row, scrolled
from gui.lessons.tutor import Tutor
from gui.panels.panel import Panel

_NO_CARDS = "This step needs what is ringed in pink. Click it, or press Show me."
_AFTERWARDS = "Now try an adventure. There, Hint gives you the coach’s choice and your odds."


class LessonPanel(Panel):
    left = Signal()
    solo_wanted = Signal()

    def __init__(self, tutor: Tutor) -> None:
        super().__init__(tutor)
        self._tutor = tutor
        self.progress, self.title = label(role="caption"), label(role="heading")
        self.why, self.ask = label(role="lesson"), label(role="ask")
        self.nudge = label(role="nudge")
        self.back = Button("Back", tutor.undo)
        self.next = Button("Next", self._go_on, "primary")
        page = column(self.progress, self.title, self.why, STRETCH, margin=10, spacing=4)
        buttons = row(Button("Leave", self.left.emit, "quiet"), STRETCH, self.back, self.next)
        foot = column(self.nudge, self.ask, buttons, spacing=8)
        foot.setContentsMargins(10, 0, 10, 8)
        self.setLayout(column(scrolled(page), foot, spacing=0))
        tutor.stepped.connect(self._turn_page)
        self._turn_page()

    def refresh(self, view: View[Any]) -> None:
        """The page follows the step, whatever the table shows."""

    def _turn_page(self) -> None:
        tutor, step = self._tutor, self._tutor.step
        self.progress.setText(f"Step {tutor.number} of {len(tutor.lesson.steps)}")
        self.title.setText(step.title)
        self.why.setText(step.why)
        self.ask.setText(step.move.ask if step.move else _AFTERWARDS * tutor.is_at_end)
        self.ask.setVisible(bool(self.ask.text()))
        self.nudge.hide()
        self.back.setEnabled(tutor.number > 1)
        self.next.setText("Play solo" if tutor.is_at_end else "Next")
        self.next.setEnabled(step.move is None)
        self._announce(f"{step.title}. {step.why}")

    def _go_on(self) -> None:
        if self._tutor.is_at_end:
            self.solo_wanted.emit()
        else:
            self._tutor.go_on()

    def show_nudge(self, has_cards: bool) -> None:
        if move := self._tutor.move:
            # A nudge about the wrong cards makes no sense before any are put forward.
            words = move.nudge if has_cards or not move.command.played else _NO_CARDS
            self.nudge.setText(words)
            self.nudge.show()
            self._announce(words)

    def _announce(self, words: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))
