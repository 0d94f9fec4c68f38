"""Play solo. Everything starts chosen, so one more click deals."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from engine.campaign import Campaign
from engine.content.errors import StorageError
from engine.content.pictures import Pictures
from engine.content.settings import Setting
from engine.core.command import Refused
from engine.registry import GAMES
from engine.solo.starting import start_solo
from engine.storage.settings import settings_for
from gui.controls.page import Page
from gui.controls.pickers import Dropdown, Stepper
from gui.controls.widgets import STRETCH, captioned, column, empty, label, row, scrolled
from gui.panels.game_widgets import widgets_of
from gui.preferences import preferences
from gui.setting_editor.preview import SettingPreview
from gui.solo.adventure_choice import AdventureChoice

_MOST_COMPANIONS = 3
_LEAST_PREVIEW = 104
_REMEMBERED = "setting", "level", "companions"


class SoloScreen(Page):
    ready = Signal(Campaign)
    cancelled = Signal()

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game, self._pictures = game, Pictures()
        self._shown: Setting[Any] | None = None
        self.choice = AdventureChoice(game, list(settings_for(game)))
        self.companions = Stepper("Companions", 0, _MOST_COMPANIONS)
        self.coach = QCheckBox("Show the coach’s odds")
        self.coach.setChecked(preferences().now.coach)
        self.heroes, self._sheet = Dropdown[int]("Your character"), column()
        self.preview = SettingPreview()
        self.preview.setMinimumHeight(_LEAST_PREVIEW)
        company = row(self.companions, label("They help, and can be helped.", "muted"), spacing=12)
        left = column(
            self.choice, captioned("Companions", company), self.coach, STRETCH, spacing=14
        )
        hero = captioned("Your character", self.heroes)
        right = column(self.preview, hero, self._sheet, spacing=10)
        right.setStretch(0, 1)
        body = row(scrolled(left), scrolled(right), spacing=22)
        body.setStretch(0, 3)
        body.setStretch(1, 7)
        self.lay_out(body, self.cancelled.emit, self._begin)
        self.heading.setText(f"{GAMES[game].title}, solo")
        self.next.setText("Begin")
        self.next.setFocus()
        self.choice.changed.connect(self._show_setting)
        self.heroes.changed.connect(self._show_hero)
        self._recall()

    @property
    def setting(self) -> Setting[Any]:
        return self.choice.setting

    def _recall(self) -> None:
        """The first visit offers the written adventure; later ones, a new tale like the last."""
        setting, level, companions = (
            str(preferences().store.value(f"solo/{self._game}/{key}", "")) for key in _REMEMBERED
        )
        self.companions.choose(int(companions) if companions.isdecimal() else 0)
        self.choice.suggest(setting, level)

    def _remember(self) -> None:
        choices = self.setting.name, self.choice.level.value, self.companions.value
        for key, value in zip(_REMEMBERED, choices, strict=True):
            preferences().store.setValue(f"solo/{self._game}/{key}", value)
        preferences().change(coach=self.coach.isChecked())

    def _show_setting(self) -> None:
        self.preview.present(self.choice.title, self.setting.deck, self.setting.look)
        if self.setting is not self._shown:
            self._shown = self.setting
            empty(self._sheet)
            self.editor = widgets_of(self._game).sheet_editor(self.setting)
            self.editor.portrait.keep_pictures_in(self._pictures)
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
            adventure = self.choice.adventure(self._pictures)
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
            campaign.pictures = self._pictures
            self._remember()
            self.ready.emit(campaign)
