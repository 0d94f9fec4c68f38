"""The few rules that bear on the challenge under way, for those who have read none."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.controls.widgets import empty, label


class RulesSummary(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Mapping[str, str] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 4, 0, 0)
        self._grid.setHorizontalSpacing(12)
        self._grid.setColumnStretch(1, 1)

    def explain(self, lines: Mapping[str, str]) -> None:
        if lines != self.lines:
            self.lines = lines
            empty(self._grid)
            for place, (term, meaning) in enumerate(lines.items()):
                for side, words in enumerate((label(term, wrap=False), label(meaning, "muted"))):
                    words.setAlignment(Qt.AlignmentFlag.AlignTop)
                    self._grid.addWidget(words, place, side)
