"""A corner of a setting's table: its felt, its title face, and its cards from both sides."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.content.settings import Look
from engine.core.cards import Card, Suit
from engine.core.decks import DECKS, DeckName
from gui import fonts, theme
from gui.table.art import ASPECT, CardStyle, card_pixmap, paint_felt

_RAIL = 8
_MARGIN = 22
_TITLE_SIZES = range(44, 12, -2)
_FAN_DEGREES = 6


class SettingPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumHeight(150)
        self.setAccessibleName("Preview")
        self.present("", "standard", Look())

    def present(self, title: str, deck: DeckName, look: Look) -> None:
        self.title, self.deck, self.look = title, DECKS[deck], look
        self.setAccessibleDescription(f"{title}: the {deck} deck, with {look.back_pattern} backs")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        words, cards = QRect(room), QRect(room)
        if room.width() > 2.5 * room.height():
            words.setRight(room.left() + round(room.width() * 0.4))
            cards.setLeft(words.right() + 8)
        else:
            words.setBottom(room.top() + room.height() // 3)
            cards.setTop(words.bottom())
        with QPainter(self) as painter:
            paint_felt(painter, QRectF(self.rect()), self.look.felt, _RAIL)
            self._write(painter, words)
            self._fan(painter, cards)

    def _write(self, painter: QPainter, room: QRect) -> None:
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        family = fonts.title_family(self.look.title_face)
        for size in _TITLE_SIZES:
            painter.setFont(fonts.font(size, family=family, bold=True))
            if room.contains(painter.boundingRect(room, flags, self.title)):
                break
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(room, flags, self.title)

    def _fan(self, painter: QPainter, room: QRect) -> None:
        *_, third, second, best = self.deck.ranks
        faces = Card(third, Suit.CLUBS), Card(second, Suit.HEARTS), Card(best, Suit.SPADES)
        cards = Card("JK"), *faces, None
        style = CardStyle(self.deck.name, self.look.back_colour, self.look.back_pattern)
        height = round(min(room.height() * 0.92, room.width() / 2.9))
        for place, card in enumerate(cards):
            step = place - 2
            offset = QPointF(step * ASPECT * 0.72, step**2 * 0.025 - 0.05) * height
            picture = card_pixmap(card, height, style, self.devicePixelRatio(), step * _FAN_DEGREES)
            spot = QRectF(QPointF(), picture.deviceIndependentSize())
            spot.moveCenter(QPointF(room.center()) + offset)
            painter.drawPixmap(spot.topLeft().toPoint(), picture)
