"""The call panel as the editor has it."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox

from engine.audience import SeatId
from engine.command import require
from engine.games.draw.adventures import ReadyChallenge
from engine.games.draw.view import DrawView
from gui.controller import Controller
from gui.games.draw.calling import CallPanel
from gui.widgets.readying import Readying, box_of


class ReadyPanel(Readying, CallPanel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        box_of(self.who).hide()
        self.everyone = QCheckBox("The whole party faces it")
        self.form.addWidget(self.everyone)
        self.everyone.setVisible(len(controller.view.playing) > 1)
        self.follow(self.everyone.clicked)

    @property
    def chosen(self) -> tuple[SeatId, ...]:
        return tuple(self.controller.view.playing[: None if self.everyone.isChecked() else 1])

    def ranks(self, view: DrawView) -> Mapping[str, int]:
        return {}

    def fill(self, ready: ReadyChallenge) -> None:
        self.difficulty.choose(ready.difficulty)
        self.suit.choose(ready.suit)
        self.everyone.setChecked(ready.everyone)
        self.skill.choose(ready.skill)
        self.renew()
        require(self.skill.value == ready.skill, f"This campaign has no skill of {ready.skill}.")
