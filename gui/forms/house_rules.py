"""Choosing house rules, each explained in a line."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from engine.core.house_rules import HouseRules, Position, Switch
from gui.controls.pickers import Picker
from gui.controls.widgets import column, empty, follow, label, row


class HouseRulesForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pickers: dict[str, Picker[Position]] = {}
        self._rows = column(spacing=12)
        self.setLayout(self._rows)

    def offer(self, rules: HouseRules) -> None:
        empty(self._rows)
        self.pickers = {}
        before: QWidget = self
        for name, switch in rules.switches().items():
            picker = self.pickers[name] = self._add(switch, rules.position(name))
            for button in picker.buttons.values():
                follow(before, button)
                before = button

    def positions(self) -> Mapping[str, Position]:
        return {name: picker.values[0] for name, picker in self.pickers.items()}

    def _add(self, switch: Switch, position: Position) -> Picker[Position]:
        picker = Picker({each: str(each).capitalize() for each in switch.positions})
        picker.choose(position)
        picker.setFixedWidth(190)
        for each, button in picker.buttons.items():
            button.setAccessibleName(f"{switch.title}: {switch.positions[each]}")
        meaning = label(switch.positions[position], "muted")
        picker.changed.connect(lambda: meaning.setText(switch.positions[picker.values[0]]))
        self._rows.addLayout(column(row(label(switch.title), picker), meaning, spacing=2))
        return picker
