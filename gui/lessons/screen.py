"""The real table, with the lesson where the Dealer's tabs would be."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from gui.lessons.hints import Hints
from gui.lessons.panel import LessonPanel
from gui.lessons.tutor import Tutor
from gui.play.screen import FOR_EVERYONE, PlayScreen


class LessonScreen(PlayScreen):
    def __init__(self, game: str) -> None:
        tutor = Tutor(game)
        super().__init__(tutor)
        self._pointing = self.seat_session.adviser = Hints(tutor, self.seat_session)
        self.lesson.solo_wanted.connect(self.solo_wanted)
        tutor.stepped.connect(self._show_step)
        # The next step waits for the table, so that its words never give a result away.
        self._next_step = QTimer(self, singleShot=True, interval=0)
        self._next_step.timeout.connect(tutor.follow_move)
        tutor.rested.connect(lambda: self._next_step.start())
        self._catching_up = QTimer(self, singleShot=True, interval=100)
        self._catching_up.timeout.connect(self._catch_up)
        tutor.refused.connect(self._nudge)
        self.seat_session.show()

    def hint(self) -> None:
        self._pointing.show_me()

    def _panels(self) -> dict[str, Callable[[], QWidget]]:
        assert isinstance(self.laptop, Tutor)
        self.lesson = LessonPanel(self.laptop)
        return {"Lesson": lambda: self.lesson} | super()._panels()

    def _show_tabs(self) -> None:
        self.tabs.offer(("Lesson", *FOR_EVERYONE))

    def _needs_panels(self) -> bool:
        return True

    def _nudge(self) -> None:
        self._turn_to("Lesson")
        self.lesson.show_nudge(has_cards=bool(self.seat_session.draft.cards))

    def _show_step(self) -> None:
        self._turn_to("Lesson")
        self.table.setFocus()
        # Cards that were only being tried go back. A deal in mid-air is left to finish.
        if self.table.felt.timeline.is_playing:
            self._catching_up.start()
        else:
            self.seat_session.stage_all(())

    def _catch_up(self) -> None:
        """A page may turn while the table dwells on a fall, with the last step's words on it."""
        if self.table.felt.timeline.is_playing:
            self._catching_up.start()
        else:
            self.seat_session.show()

    def _confirm(self) -> None:
        if self.lesson.next.isEnabled():
            self.lesson.next.click()
        else:
            super()._confirm()
