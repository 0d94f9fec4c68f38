"""The few rules that bear on the challenge under way, for those who have read none."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QWidget

from gui.widgets.controls import label


class Crib(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: Mapping[str, str] = {}
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 4, 0, 0)
        self._rows.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._rows.setHorizontalSpacing(12)

    def explain(self, lines: Mapping[str, str]) -> None:
        if lines != self.lines:
            self.lines = lines
            while self._rows.rowCount():
                self._rows.removeRow(0)
            for term, meaning in lines.items():
                self._rows.addRow(label(term, wrap=False), label(meaning, "muted"))
