"""“Last time…” to a table that has just sat down again, and goodnight to one that is rising."""

from PySide6.QtCore import Signal

from engine.recap.last_time import reminder
from gui.controls.banner import Banner
from gui.presenter.hot_seat import HotSeat


class Greeting(Banner):
    """It asks for no answer, and goes with the next thing that is done."""

    export_wanted = Signal()

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self._view = laptop.view
        # Coming or going resizes the table, which must not happen while cards are moving.
        laptop.rested.connect(self._follow)

    def greet(self) -> None:
        """Not in mid-challenge, where the felt says better than this where things stand."""
        view = self._laptop.view
        if view.is_under_way:
            return
        if lines := reminder(self._laptop.session.journal, view):
            rewording = {} if view.story.tale else {"Reword…": self._reword}
            self.say("Last time…  " + "  ".join(lines), {**rewording, "Play on": None})

    def _reword(self) -> None:
        from gui.play.last_time_dialog import LastTimeDialog

        dialog = LastTimeDialog(self, self._laptop)
        dialog.rejected.connect(self.greet)
        dialog.open()

    def _follow(self) -> None:
        was, self._view = self._view, self._laptop.view
        story = self._view.story
        if story.evening > was.story.evening or story.last_time not in ("", was.story.last_time):
            self.greet()
        elif story.evening_over and not was.story.evening_over:
            answers = {"Export the story…": self.export_wanted.emit, "Close": None}
            self.say("That is all for tonight. The story is yours to take home.", answers)
        elif self._view.revision != was.revision:
            self.hide()
