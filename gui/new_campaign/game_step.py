"""The first step of a new campaign: its name, first scene, game, setting and house rules."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from engine.content.settings import Setting
from engine.core.model import LINE_LENGTH, NAME_LENGTH
from engine.registry import GAMES
from engine.ruleset import ruleset
from gui.controls.pickers import Picker
from gui.controls.widgets import (
    STRETCH,
    Button,
    captioned,
    column,
    empty,
    field,
    follow,
    label,
    row,
    scrolled,
)
from gui.forms.house_rules import HouseRulesForm
from gui.forms.setting_form import SettingForm
from gui.panels.game_widgets import widgets_of
from gui.setting_editor.chooser import SettingChoice


class GameStep(QWidget):
    def __init__(self, chosen: str = "") -> None:
        super().__init__()
        self.name = field("Campaign name", NAME_LENGTH)
        self.opening = field("First scene", LINE_LENGTH)
        self.game = Picker({name: game.title for name, game in GAMES.items()})
        self.game.choose(chosen)
        self.settings = SettingChoice()
        self.house_rules = HouseRulesForm()
        self._editor: SettingForm | None = None
        self._amendments = column()
        self._about_game = label(role="muted")
        self.left = column(
            row(captioned("Campaign name", self.name), captioned("First scene", self.opening)),
            captioned("Game", self.game, self._about_game),
            captioned("Setting", self.settings),
            STRETCH,
            spacing=12,
        )
        right = column(
            captioned("House rules", self.house_rules), self._amendments, STRETCH, spacing=16
        )
        sides = row(scrolled(self.left), scrolled(right), spacing=32)
        self.setLayout(column(sides, self.settings.notice))
        self.game.changed.connect(self._show_game)
        self.settings.changed.connect(self._show_setting)
        self._show_game()

    def setting(self) -> Setting[Any]:
        """As amended, or :class:`Refused` saying what is wrong with it."""
        return self._editor.setting() if self._editor else self.settings.setting

    def _show_game(self) -> None:
        self.settings.offer(self.game.values[0])

    def _show_setting(self) -> None:
        setting = self.settings.setting
        self.game.choose(setting.game)  # An imported setting may be for another.
        self._about_game.setText(GAMES[setting.game].blurb)
        self.name.setPlaceholderText(setting.name)
        self.opening.setPlaceholderText(setting.opening)
        rules = ruleset(setting.game).house_rules
        self.house_rules.offer(rules.model_validate(setting.house_rules))
        self._offer_amendments(setting)

    def _offer_amendments(self, setting: Setting[Any]) -> None:
        empty(self._amendments)
        make = widgets_of(setting.game).setting_editor
        self._editor = make(setting) if make else None
        if self._editor:
            self._amendments.addWidget(self._editor)
            before: QWidget = self.house_rules.findChildren(Button)[-1]
            for each in self._editor.findChildren(QLineEdit):
                follow(before, each)
                before = each
