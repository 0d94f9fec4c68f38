"""Setting up a campaign: its nine skills (D1) and what the suits mean (D2)."""

from typing import cast

from PySide6.QtWidgets import QGridLayout

from engine.core.command import require
from engine.core.model import NAME_LENGTH
from engine.games.draw.characters import SKILL_COUNT, DrawSetting
from gui.controls.widgets import captioned, field
from gui.forms.setting_form import SuitsEditor

_ACROSS = 3


class SkillsAndSuits(SuitsEditor):
    def __init__(self, setting: DrawSetting) -> None:
        self.skills = [field(f"Skill {n + 1}", NAME_LENGTH) for n in range(SKILL_COUNT)]
        grid = QGridLayout()
        grid.setSpacing(6)
        for place, (each, skill) in enumerate(zip(self.skills, setting.skills, strict=True)):
            each.setText(skill)
            grid.addWidget(each, *divmod(place, _ACROSS))
        super().__init__(setting, captioned("The nine skills: keep them, or type your own", grid))

    def setting(self) -> DrawSetting:
        skills = [each.text().strip() for each in self.skills]
        folded = [skill.casefold() for skill in skills]
        for place, skill in enumerate(skills):
            require(skill, f"Skill {place + 1} needs a name.")
            require(folded[place] not in folded[:place], f"Two skills are called {skill}.")
        return cast(DrawSetting, super().setting()).with_skills(skills)
