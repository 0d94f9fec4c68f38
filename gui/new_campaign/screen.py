"""Starting a campaign in two steps: the game and its house rules, then the characters."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.campaign import Campaign
from engine.commands import SetScene
from engine.core.command import Refused
from gui.controls.form_drafts import FormDraft
from gui.controls.page import Page
from gui.new_campaign.game_step import GameStep
from gui.new_campaign.party_step import PartyStep


class NewCampaignScreen(Page):
    ready = Signal(Campaign)
    cancelled = Signal()

    def __init__(self, game: str = "") -> None:
        super().__init__()
        self.game, self.party = GameStep(game), PartyStep()
        self.steps = QStackedWidget()
        self.steps.addWidget(self.game)
        self.steps.addWidget(self.party)
        self.lay_out(self.steps, self._back, self._next)
        self.party.changed.connect(self.fault.clear)
        FormDraft(self.game.name, "campaign name")
        FormDraft(self.game.opening, "first scene")
        self.game.name.setFocus()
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
            campaign.pictures = self.party.pictures
            if title := self.game.opening.text().strip():
                campaign.submit(SetScene(title=title))
        except Refused as refusal:
            self.fault.setText(str(refusal))
        else:
            for form in self.findChildren(FormDraft):
                form.discard()
            self.ready.emit(campaign)
