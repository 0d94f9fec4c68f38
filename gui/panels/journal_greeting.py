"""“Last time…” to a table that has just sat down again, and goodnight to one that is rising."""

from PySide6.QtCore import Signal

from engine.story.last_time import last_time
from gui.controller import Controller
from gui.widgets.banner import Banner


class Greeting(Banner):
    """It asks for no answer, and goes with the next thing that is done."""

    export_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._view = controller.view
        # Coming or going resizes the table, which must not happen while cards are moving.
        controller.rested.connect(self._follow)

    def greet(self) -> None:
        if lines := last_time(self._controller.journal, self._controller.view.story):
            self.say("Last time…  " + "  ".join(lines), {"Play on": None})

    def _follow(self) -> None:
        was, self._view = self._view, self._controller.view
        story = self._view.story
        if story.evening > was.story.evening:
            self.greet()
        elif story.evening_over and not was.story.evening_over:
            answers = {"Export the story…": self.export_wanted.emit, "Close": None}
            self.say("That is all for tonight. The story is yours to take home.", answers)
        elif self._view.revision != was.revision:
            self.hide()
