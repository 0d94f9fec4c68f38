"""The page for the suits, any skills, and the house rules that a setting suggests."""

from typing import Any

from engine.content.settings import Setting
from engine.ruleset import ruleset
from gui.controls.widgets import STRETCH, captioned, column, row, scrolled
from gui.forms.house_rules import HouseRulesForm
from gui.forms.setting_form import SettingForm, SuitsEditor
from gui.panels.game_widgets import widgets_of


class RulesPage(SettingForm):
    def __init__(self, setting: Setting[Any]) -> None:
        super().__init__()
        self._words = (widgets_of(setting.game).setting_editor or SuitsEditor)(setting)
        self._rules, self._form = ruleset(setting.game).house_rules, HouseRulesForm()
        self._form.offer(self._rules.model_validate(setting.house_rules))
        rules = captioned("House rules to suggest. A table may choose otherwise.", self._form)
        sides = (scrolled(column(side, STRETCH)) for side in (self._words, rules))
        self.setLayout(row(*sides, spacing=32))

    def setting(self) -> Setting[Any]:
        setting, usual = self._words.setting(), self._rules()
        suggested = {
            switch: position
            for switch, position in self._form.positions().items()
            if switch in setting.house_rules or position != usual.position(switch)
        }
        return setting.model_copy(update={"house_rules": suggested})
