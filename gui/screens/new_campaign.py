"""Starting a campaign in two steps: the game and its house rules, then the characters."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from engine.campaign import Campaign
from engine.command import Refused
from gui.screens.choosing_game import GameStep
from gui.screens.making_party import PartyStep
from gui.widgets.controls import STRETCH, Button, column, label, row


class NewCampaignScreen(QWidget):
    ready = Signal(Campaign)
    cancelled = Signal()

    def __init__(self, game: str = "") -> None:
        super().__init__()
        self.game, self.party = GameStep(game), PartyStep()
        self.steps = QStackedWidget()
        self.steps.addWidget(self.game)
        self.steps.addWidget(self.party)
        self.heading, self.fault = label(role="title"), label(role="refusal")
        self.back = Button("Back", self._back)
        self.next = Button("", self._next, "primary")
        foot = row(self.back, self.fault, self.next, spacing=16)
        foot.setStretch(1, 1)
        card = QFrame()
        card.setProperty("role", "card")
        card.setLayout(column(self.heading, self.steps, foot, margin=22, spacing=12))
        card.setMaximumSize(1040, 760)
        middle = row(STRETCH, card, STRETCH)
        middle.setStretch(1, 1000)
        outer = column(STRETCH, middle, STRETCH, margin=16)
        outer.setStretch(1, 1000)
        self.setLayout(outer)
        self.party.changed.connect(self.fault.clear)
        self.setFocusProxy(self.game.name)
        self._turn_to(self.game)

    def _turn_to(self, step: QWidget) -> None:
        is_first = step is self.game
        self.steps.setCurrentWidget(step)
        self.heading.setText("A new campaign" if is_first else "Who is playing?")
        self.next.setText("Next: the characters" if is_first else "Deal")
        self.fault.clear()

    def _back(self) -> None:
        if self.steps.currentWidget() is self.game:
            self.cancelled.emit()
        else:
            self._turn_to(self.game)

    def _next(self) -> None:
        try:
            setting = self.game.setting()
            if self.steps.currentWidget() is self.game:
                self.party.cast_for(setting)
                self._turn_to(self.party)
                return
            campaign = Campaign.start(
                setting.game,
                self.party.sheets(),
                name=self.game.name.text().strip(),
                setting=setting,
                house_rules=self.game.house_rules.positions(),
            )
        except Refused as refusal:
            self.fault.setText(str(refusal))
        else:
            self.ready.emit(campaign)
