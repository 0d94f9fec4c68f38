"""Naming complicating factors (C9)."""

from PySide6.QtWidgets import QWidget

from engine.core.command import Refused, require
from engine.core.model import LINE_LENGTH, NAME_LENGTH
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.phases import MOST_FACTORS, Who
from gui.controls.widgets import field, row
from gui.panels.action_buttons import ActionButton
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat


def factors_in(text: str) -> tuple[str, ...]:
    """
    >>> factors_in("darkness,  bad footing, darkness,")
    ('darkness', 'bad footing')
    """
    factors = tuple(dict.fromkeys(filter(None, (" ".join(f.split()) for f in text.split(",")))))
    require(len(factors) <= MOST_FACTORS, f"Name at most {MOST_FACTORS} complicating factors.")
    is_short = all(len(factor) <= NAME_LENGTH for factor in factors)
    require(is_short, f"Keep each factor to {NAME_LENGTH} letters, with commas between them.")
    return factors


class FactorsEditor(QWidget):
    """Those of the challenge under way, or somebody's own."""

    def __init__(self, laptop: HotSeat, name: str, example: str) -> None:
        super().__init__()
        self._shown: tuple[Who | None, tuple[str, ...]] = None, ()
        self.text, self.set = field(name, LINE_LENGTH, example), ActionButton(laptop)
        self.text.textChanged.connect(self._offer)
        self.text.returnPressed.connect(self.set.click)
        self.setLayout(row(self.text, self.set))

    def follow(self, who: Who | None, factors: tuple[str, ...]) -> None:
        """What is being typed stays, unless the factors themselves have changed."""
        if (who, factors) != self._shown:
            self._shown = who, factors
            self.text.setText(", ".join(factors))
        self._offer()

    def _offer(self) -> None:
        try:
            command = do.Complicate(who=self._shown[0], factors=factors_in(self.text.text()))
        except Refused as refusal:
            self.set.offer(Action("Set", why_not=str(refusal)))
        else:
            self.set.offer(Action("Set", command))
