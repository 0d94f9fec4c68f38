"""The call panel as the editor has it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox

from engine.core.audience import SeatId
from engine.core.command import require
from engine.games.draw.adventures import ReadyChallenge
from engine.games.draw.view import DrawView
from gui.games.draw.call_panel import CallPanel
from gui.panels.prepare_panel import BasePreparePanel, box_of
from gui.presenter.hot_seat import HotSeat


class PreparePanel(BasePreparePanel, CallPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        box_of(self.who).hide()
        self.everyone = QCheckBox("The whole party faces it")
        self.form.addWidget(self.everyone)
        self.everyone.setVisible(len(laptop.view.playing) > 1)
        self.follow(self.everyone.clicked)

    @property
    def chosen(self) -> tuple[SeatId, ...]:
        return tuple(self.laptop.view.playing[: None if self.everyone.isChecked() else 1])

    def ranks(self, view: DrawView) -> Mapping[str, int]:
        return {}

    def fill(self, ready: ReadyChallenge) -> None:
        self.difficulty.choose(ready.difficulty)
        self.suit.choose(ready.suit)
        self.everyone.setChecked(ready.everyone)
        self.skill.choose(ready.skill)
        self.renew()
        require(self.skill.value == ready.skill, f"This campaign has no skill of {ready.skill}.")
