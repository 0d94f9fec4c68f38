"""The Dealer's own words for “Last time…”."""

from PySide6.QtWidgets import QWidget

from engine.commands import RewordLastTime
from engine.recap.last_time import reminder
from gui.controls.dialog import Dialog
from gui.controls.text_box import TextBox
from gui.controls.widgets import STRETCH, Button, label, row
from gui.presenter.hot_seat import HotSeat


class LastTimeDialog(Dialog):
    def __init__(self, parent: QWidget, laptop: HotSeat) -> None:
        super().__init__(parent, "Last time…")
        self._laptop = laptop
        self.words = TextBox("Last time…", "Left empty, it is made from the journal.")
        self.words.fill("\n".join(reminder(laptop.session.journal, laptop.view)))
        self.words.box.setMinimumHeight(10 * self.fontMetrics().lineSpacing())
        foot = row(STRETCH, Button("Cancel", self.reject), Button("Done", self._finish, "primary"))
        note = label("It stands until the next scene or challenge.", "muted")
        self.lay_out(self.words, note, foot=foot, width=560)

    def _finish(self) -> None:
        text, laptop = self.words.text, self._laptop
        if text == laptop.view.story.last_time or laptop.submit(RewordLastTime(text=text)):
            self.accept()
