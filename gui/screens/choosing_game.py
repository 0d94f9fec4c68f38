"""The first step of a new campaign: its name, game, setting and house rules."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from engine.games import GAMES, ruleset
from engine.model import NAME_LENGTH
from engine.storage.settings import settings_for
from engine.story.settings import Setting
from gui.games import front_end
from gui.widgets.controls import (
    STRETCH,
    captioned,
    column,
    empty,
    field,
    follow,
    label,
    row,
    scrolled,
)
from gui.widgets.house_rules import HouseRulesForm
from gui.widgets.pickers import Picker
from gui.widgets.setting_editor import SettingEditor


class GameStep(QWidget):
    def __init__(self, chosen: str = "") -> None:
        super().__init__()
        self.name = field("Campaign name", NAME_LENGTH)
        self.game = Picker({name: game.title for name, game in GAMES.items()})
        self.game.choose(chosen)
        self.settings = Picker[int](columns=3)
        self.house_rules = HouseRulesForm()
        self._settings: list[Setting[Any]] = []
        self._editor: SettingEditor | None = None
        self._amendments = column()
        self._about_game, self._about_setting = label(role="muted"), label(role="muted")
        self.left = column(
            captioned("Campaign name", self.name),
            captioned("Game", self.game, self._about_game),
            captioned("Setting", self.settings, self._about_setting),
            self._amendments,
            STRETCH,
            spacing=16,
        )
        right = column(captioned("House rules", self.house_rules), STRETCH)
        self.setLayout(row(scrolled(self.left), scrolled(right), spacing=32))
        self.game.changed.connect(self._show_game)
        self.settings.changed.connect(self._show_setting)
        self._show_game()

    def setting(self) -> Setting[Any]:
        """As amended, or :class:`Refused` saying what is wrong with it."""
        return self._editor.setting() if self._editor else self._settings[self.settings.values[0]]

    def _show_game(self) -> None:
        game = self.game.values[0]
        self._about_game.setText(GAMES[game].blurb)
        self._settings = list(settings_for(game))
        self.settings.offer({n: setting.name for n, setting in enumerate(self._settings)})
        self.settings.choose(0)
        self._show_setting()

    def _show_setting(self) -> None:
        setting = self._settings[self.settings.values[0]]
        self._offer_amendments(setting)
        self._about_setting.setText(setting.blurb)
        self.name.setPlaceholderText(setting.name)
        rules = ruleset(setting.game).house_rules
        self.house_rules.offer(rules.model_validate(setting.house_rules))

    def _offer_amendments(self, setting: Setting[Any]) -> None:
        empty(self._amendments)
        make = front_end(setting.game).setting_editor
        self._editor = make(setting) if make else None
        if self._editor:
            self._amendments.addWidget(self._editor)
            before: QWidget = list(self.settings.buttons.values())[-1]
            for each in self._editor.findChildren(QLineEdit):
                follow(before, each)
                before = each
