"""Suits as a deck draws them, and a picker for one."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from engine.core.cards import SUITS, Suit
from engine.core.decks import Deck
from gui import theme
from gui.controls.pickers import Picker
from gui.table.art import CardStyle, suit_colour, suit_path

_SIDE = 64


def suit_icon(suit: Suit, deck: Deck) -> QIcon:
    """Light on a dark button, and in the card's own ink on a chosen one."""
    icon, path = QIcon(), suit_path(suit, deck.name)
    inks = {
        QIcon.State.Off: QColor(theme.RED_SUIT if suit.is_red else theme.TEXT),
        QIcon.State.On: suit_colour(suit, CardStyle()),
    }
    for state, ink in inks.items():
        pixmap, bounds = QPixmap(_SIDE, _SIDE), path.boundingRect()
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(pixmap.rect()).center())
            painter.scale(*[(_SIDE - 2) / max(bounds.width(), bounds.height())] * 2)
            painter.fillPath(path.translated(-bounds.center()), ink)
        icon.addPixmap(pixmap, QIcon.Mode.Normal, state)
    return icon


class SuitPicker(Picker[Suit]):
    def __init__(self, deck: Deck, meanings: Mapping[Suit, str]) -> None:
        super().__init__()
        self.read_as(deck, meanings)

    def read_as(self, deck: Deck, meanings: Mapping[Suit, str]) -> None:
        """A house rule can change what the suits mean in the middle of a campaign."""
        if self._options == meanings:
            return
        self._columns = 4 if max(map(len, meanings.values())) <= 7 else 2
        self.offer({suit: meanings[suit] for suit in SUITS})
        for suit, button in self.buttons.items():
            button.setIcon(suit_icon(suit, deck))
            button.setIconSize(QSize(13, 13))
            button.setAccessibleName(f"{deck.suit_names[suit]}: {meanings[suit]}")

    @property
    def suit(self) -> Suit:
        return self.values[0]
