"""Play solo. Everything starts chosen, so one more click deals."""

from typing import Any

from PySide6.QtCore import Signal

from engine.campaign import Campaign
from engine.command import Refused
from engine.games import GAMES
from engine.solo.starting import start_solo
from engine.storage.errors import StorageError
from engine.storage.settings import settings_for
from engine.story.pictures import Pictures
from engine.story.settings import Setting
from gui.games import front_end
from gui.solo.choosing import AdventureChoice
from gui.widgets.controls import STRETCH, captioned, column, empty, label, row, scrolled
from gui.widgets.page import Page
from gui.widgets.pickers import Dropdown, Stepper

_MOST_COMPANIONS = 3


class SoloScreen(Page):
    ready = Signal(Campaign)
    cancelled = Signal()

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game, self._all = game, list(settings_for(game))
        self._shown: Setting[Any] | None = None
        self.choice = AdventureChoice(game)
        self.settings = Dropdown("Setting", {n: each.name for n, each in enumerate(self._all)})
        self.companions = Stepper("Companions", 0, _MOST_COMPANIONS)
        self.heroes = Dropdown[int]("Your character")
        self._setting, self._sheet = captioned("Setting", self.settings), column()
        company = row(self.companions, label("They help, and can be helped.", "muted"), spacing=12)
        left = column(
            self.choice, self._setting, captioned("Companions", company), STRETCH, spacing=14
        )
        right = column(captioned("Your character", self.heroes), self._sheet, STRETCH, spacing=12)
        body = row(scrolled(left), scrolled(right), spacing=28)
        body.setStretch(0, 4)
        body.setStretch(1, 7)
        self.lay_out(body, self.cancelled.emit, self._begin)
        self.heading.setText(f"{GAMES[game].title}, solo")
        self.next.setText("Begin")
        self.next.setFocus()
        self.choice.changed.connect(self._show_setting)
        self.settings.changed.connect(self._show_setting)
        self.heroes.changed.connect(self._show_hero)
        self._show_setting()

    @property
    def setting(self) -> Setting[Any]:
        """A written adventure is played in the game's own setting."""
        return self._all[0 if self.choice.is_written else self.settings.currentIndex()]

    def _show_setting(self) -> None:
        self._setting.setVisible(not self.choice.is_written)
        if self.setting is not self._shown:
            self._shown = self.setting
            empty(self._sheet)
            self.editor = front_end(self._game).sheet_editor(self.setting)
            self._sheet.addWidget(self.editor)
            names = [*(sheet.name for sheet in self.setting.characters), "Somebody new"]
            self.heroes.offer(dict(enumerate(names)))
            self.heroes.choose(0)
            self._show_hero()

    def _show_hero(self) -> None:
        if chosen := self.setting.characters[self.heroes.currentIndex() :]:
            self.editor.fill(chosen[0], new=True)
        else:
            self.editor.clear()

    def _begin(self) -> None:
        try:
            adventure = self.choice.adventure(pictures := Pictures())
            campaign = start_solo(
                self._game,
                [self.editor.sheet()],
                self.companions.value,
                self.choice.level,
                adventure,
                setting=self.setting,
            )
        except (Refused, StorageError) as fault:
            self.fault.setText(str(fault))
        else:
            campaign.pictures = pictures
            self.ready.emit(campaign)
