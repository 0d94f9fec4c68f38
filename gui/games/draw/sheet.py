"""Making a character (D1, D2), and what their two suits mean."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.command import Refused
from engine.core.decks import DECKS
from engine.games.draw.characters import COSTS, POINTS, TOP_RANK, Character, DrawSetting
from engine.games.draw.view import DrawView
from engine.text.prose import counted
from gui.controls.pickers import Stepper
from gui.controls.widgets import captioned, column, label, restyle, row
from gui.forms.sheet_form import SheetForm
from gui.forms.suit_picker import SuitPicker
from gui.panels.panel import SeatPanel
from gui.presenter.games.draw import wording
from gui.presenter.hot_seat import HotSeat

_ACROSS = 3
_BLANK = Character(name="Nobody", strength=Suit.HEARTS, weakness=Suit.SPADES)


class CharacterEditor(SheetForm):
    def __init__(self, setting: DrawSetting) -> None:
        super().__init__(setting.look)
        self._setting, self._sheet, self._new = setting, _BLANK, True
        self.left = label(role="heading", wrap=False)
        self.ranks = {skill: Stepper(skill, 0, TOP_RANK) for skill in setting.skills}
        self._names = {skill: label(skill) for skill in setting.skills}
        self.strength = SuitPicker(DECKS[setting.deck], setting.suits)
        self.weakness = SuitPicker(DECKS[setting.deck], setting.suits)
        for trait, picker in (("Strength", self.strength), ("Weakness", self.weakness)):
            for button in picker.buttons.values():
                button.setAccessibleName(f"{trait} in {button.accessibleName()}")
            picker.changed.connect(self._amend)
        for rank in self.ranks.values():
            rank.changed.connect(self._amend)
        prices = label(
            f"A rank costs a point, but rank {TOP_RANK} costs {COSTS[-1]} in all.", "muted"
        )
        prices.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.form.addLayout(points := row(self.left, prices, spacing=16))
        points.setStretch(1, 1)
        self.form.addLayout(self._skill_grid())
        strength = captioned("Strength: these cards earn gold", self.strength)
        weakness = captioned("Weakness: these bring complications", self.weakness)
        self.form.addSpacing(6)
        self.form.addLayout(suits := row(strength, weakness, spacing=24))
        for side in range(2):
            suits.setStretch(side, 1)
        self.clear()

    def clear(self) -> None:
        self.fill(_BLANK, new=True)
        self.name.clear()

    def fill(self, sheet: Character, *, new: bool) -> None:
        self.portrait.choose(sheet.portrait)
        self._sheet, self._new = sheet, new
        self._show()
        self.name.setText(sheet.name)

    def carry_over(self, other: "CharacterEditor") -> None:
        """Skills may have been renamed, so ranks are kept by place."""
        ranks = zip(self.ranks, other.ranks.values(), strict=True)
        skills = {skill: rank.value for skill, rank in ranks if rank.value}
        self.fill(other._sheet.model_copy(update={"skills": skills}), new=True)
        self.portrait.choose(other.portrait.value)
        self.name.setText(other.name.text())

    def build(self, name: str) -> Character:
        sheet = self._sheet.model_copy(update={"name": name})
        if fault := sheet.fault(self._setting.skills, new=self._new):
            raise Refused(fault)
        return sheet

    def _skill_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(8)
        for place, (skill, name) in enumerate(self._names.items()):
            name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            name.setMinimumWidth(84)
            grid.addLayout(row(self.ranks[skill], name), *divmod(place, _ACROSS))
            grid.setColumnStretch(place % _ACROSS, 1)
        return grid

    def _amend(self) -> None:
        """Choosing the other trait's suit swaps the two."""
        strength, weakness = self.strength.suit, self.weakness.suit
        if strength is weakness:
            strength, weakness = self._sheet.weakness, self._sheet.strength
        skills = {skill: rank.value for skill, rank in self.ranks.items() if rank.value}
        self._sheet = Character(
            name=self._sheet.name, skills=skills, strength=strength, weakness=weakness
        )
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        sheet, left = self._sheet, self._sheet.points_left
        for skill, rank in self.ranks.items():
            rank.choose(sheet.rank(skill))
            restyle(self._names[skill], "role", "" if rank.value else "muted")
        self.strength.choose(sheet.strength)
        self.weakness.choose(sheet.weakness)
        if left > 0:
            self.left.setText(f"{left} of {POINTS} points left")
        elif left < 0:
            excess = "too many" if self._new else f"beyond the first {POINTS}"
            self.left.setText(f"{counted(-left, 'point')} {excess}")
        else:
            self.left.setText(f"All {POINTS} points spent")


class Traits(SeatPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self.text = label(role="muted")
        self.text.setMinimumWidth(1)  # One long word must not widen the tab.
        self.setLayout(column(self.text))

    def refresh(self, view: DrawView, seat: SeatId) -> None:
        lines = [wording.traits(view, seat)]
        if debts := view.debts.count(seat):
            lines.append(f"Owes {counted(debts, 'weakness challenge')}.")
        self.text.setText("\n".join(lines))
