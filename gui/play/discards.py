"""The discards that everyone saw go there. The rest stay face down."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QWidget

from engine.core.views import View
from engine.core.zones import ZoneId
from engine.text.prose import counted
from gui.controls.widgets import column, label
from gui.presenter.hand_order import HandOrder
from gui.table.art import CardStyle, card_pixmap

_HEIGHT = 66


class DiscardsPopup(QFrame):
    def __init__(self, parent: QWidget, view: View[Any], zone: ZoneId, style: CardStyle) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "card")
        shown = HandOrder(view.deck).arranged("", view.piles[zone].shown)
        unseen = view.count(zone) - len(shown)
        self.cards = QListWidget()
        self.cards.setViewMode(QListWidget.ViewMode.IconMode)
        self.cards.setAccessibleName("Discards that were shown")
        self.cards.setMovement(QListWidget.Movement.Static)
        self.cards.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.cards.setIconSize(QSize(_HEIGHT * 4 // 5, _HEIGHT + 8))
        for card in shown:
            item = QListWidgetItem(self.cards)
            item.setIcon(QIcon(card_pixmap(card, _HEIGHT, style, self.devicePixelRatioF())))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, view.deck.spoken(card))
        heading = f"{counted(len(shown), 'discard')} shown to all, and {unseen} unseen"
        self.setLayout(column(label(heading), self.cards, margin=10))
        self.cards.setVisible(bool(shown))
        self.resize(620, 60 + 88 * min(4, -(-len(shown) // 9)))
        self.move(parent.mapToGlobal(parent.rect().center()) - self.rect().center())
        self.cards.setFocus()
