"""The kinds of hand (D7), and how many degrees each would win by (D10)."""

from PySide6.QtWidgets import QGridLayout, QWidget

from engine.games.draw.hands import LADDER
from engine.text.prose import counted
from gui.controls.widgets import column, label, restyle


class Ladder(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rungs = [(label(kind.value.capitalize()), label(role="muted")) for kind in LADDER]
        grid = QGridLayout()
        grid.setSpacing(3)
        for place, rung in enumerate(reversed(self.rungs)):
            for side, words in enumerate(rung):
                grid.addWidget(words, place, side)
        self.setLayout(column(label("Best hand first. Aces are low.", "caption"), grid, spacing=3))

    def mark(self, dealers: int | None) -> None:
        """Measure from the Dealer's rung, once the cards are dealt."""
        for step, (kind, margin) in enumerate(self.rungs):
            above = None if dealers is None else step - dealers
            restyle(kind, "role", "muted" if above and above < 0 else "")
            if above is None or above < 0:
                margin.clear()
            elif above:
                margin.setText(f"wins by {counted(above, 'degree')}")
            else:
                margin.setText("the Dealer’s; higher wins narrowly")
