"""Setting up a campaign: its nine skills (D1) and what the suits mean (D2)."""

from PySide6.QtWidgets import QGridLayout, QLineEdit

from engine.command import require
from engine.decks import DECKS
from engine.games.draw.characters import SKILL_COUNT, DrawSetting
from engine.model import NAME_LENGTH
from gui.widgets.controls import captioned, column, field, row
from gui.widgets.setting_editor import SettingEditor
from gui.widgets.suits import SUITS, suit_icon

_ACROSS = 3


class SkillsAndSuits(SettingEditor):
    def __init__(self, setting: DrawSetting) -> None:
        super().__init__()
        self._setting, self._deck = setting, DECKS[setting.deck]
        self.skills = [field(f"Skill {n + 1}", NAME_LENGTH) for n in range(SKILL_COUNT)]
        grid = QGridLayout()
        grid.setSpacing(6)
        for place, (each, skill) in enumerate(zip(self.skills, setting.skills, strict=True)):
            each.setText(skill)
            grid.addWidget(each, *divmod(place, _ACROSS))
        self.suits = {suit: field(self._deck.suit_names[suit], NAME_LENGTH) for suit in SUITS}
        for suit, each in self.suits.items():
            each.setText(setting.suits[suit])
            each.addAction(suit_icon(suit, self._deck), QLineEdit.ActionPosition.LeadingPosition)
        skills = captioned("The nine skills: keep them, or type your own", grid)
        suits = captioned("What the suits mean", row(*self.suits.values()))
        self.setLayout(column(skills, suits, spacing=16))

    def setting(self) -> DrawSetting:
        skills = [each.text().strip() for each in self.skills]
        folded = [skill.casefold() for skill in skills]
        for place, skill in enumerate(skills):
            require(skill, f"Skill {place + 1} needs a name.")
            require(folded[place] not in folded[:place], f"Two skills are called {skill}.")
        suits = {suit: each.text().strip() for suit, each in self.suits.items()}
        for suit, meaning in suits.items():
            require(meaning, f"Say what {self._deck.suit_names[suit]} mean.")
        return self._setting.with_skills(skills).model_copy(update={"suits": suits})
