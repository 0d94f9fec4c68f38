"""The real table, with the lesson where the Dealer's tabs would be."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gui.lessons.panel import LessonPanel
from gui.lessons.pointing import Pointing
from gui.lessons.tutor import Tutor
from gui.screens.play import FOR_EVERYONE, PlayScreen


class LessonScreen(PlayScreen):
    def __init__(self, game: str) -> None:
        tutor = Tutor(game)
        super().__init__(tutor)
        self._pointing = self.sitting.adviser = Pointing(tutor, self.sitting)
        self.lesson.solo_wanted.connect(self.solo_wanted)
        tutor.stepped.connect(self._show_step)
        tutor.refused.connect(self._nudge)
        self.sitting.show()

    def hint(self) -> None:
        self._pointing.show_me()

    def _panels(self) -> dict[str, Callable[[], QWidget]]:
        assert isinstance(self.controller, Tutor)
        self.lesson = LessonPanel(self.controller)
        return {"Lesson": lambda: self.lesson} | super()._panels()

    def _show_tabs(self) -> None:
        self.tabs.offer(("Lesson", *FOR_EVERYONE))

    def _needs_panels(self) -> bool:
        return True

    def _nudge(self) -> None:
        self._turn_to("Lesson")
        self.lesson.show_nudge(has_cards=bool(self.sitting.draft.cards))

    def _show_step(self) -> None:
        self._turn_to("Lesson")
        self.table.setFocus()
        # Cards that were only being tried go back. A deal in mid-air is left to finish.
        if not self.table.table.motion.is_playing:
            self.sitting.stage_all(())

    def _confirm(self) -> None:
        if self.lesson.next.isEnabled():
            self.lesson.next.click()
        else:
            super()._confirm()
