"""A form that amends some part of a setting."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from engine.content.settings import Setting
from engine.core.cards import SUITS
from engine.core.command import Refused, require
from engine.core.decks import DECKS
from engine.core.model import NAME_LENGTH
from gui.controls.widgets import captioned, column, field
from gui.forms.suit_picker import suit_icon


class SettingForm(QWidget):
    objected = Signal(str)
    """Why something cannot be done, or nothing once something could."""

    def setting(self) -> Setting[Any]:
        """The setting as amended, or :class:`Refused` saying what is wrong with it."""
        raise NotImplementedError

    def attempt(self, step: Callable[[], object]) -> bool:
        try:
            step()
        except Refused as refusal:
            self.objected.emit(str(refusal))
            return False
        self.objected.emit("")
        return True


class SuitsEditor(SettingForm):
    def __init__(self, setting: Setting[Any], *above: QWidget) -> None:
        super().__init__()
        self._setting, self._deck = setting, DECKS[setting.deck]
        self.suits = {suit: field(self._deck.suit_names[suit], NAME_LENGTH) for suit in SUITS}
        grid = QGridLayout()
        grid.setSpacing(6)
        for place, (suit, each) in enumerate(self.suits.items()):
            each.setText(setting.suits[suit])
            each.addAction(suit_icon(suit, self._deck), QLineEdit.ActionPosition.LeadingPosition)
            grid.addWidget(each, *divmod(place, 2))
        self.setLayout(column(*above, captioned("What the suits mean", grid), spacing=16))

    def setting(self) -> Setting[Any]:
        suits = {suit: each.text().strip() for suit, each in self.suits.items()}
        for suit, meaning in suits.items():
            require(meaning, f"Say what {self._deck.suit_names[suit]} mean.")
        return self._setting.model_copy(update={"suits": suits})
