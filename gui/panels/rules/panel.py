"""The rules reference: a tab beside the table, which can also open in a larger window."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextCursor, QTextDocument
from PySide6.QtWidgets import QDialog, QTextBrowser, QTextEdit, QWidget

from engine.core.cards import parse_cards
from engine.core.decks import DeckName
from engine.core.views import View
from engine.registry import GAMES
from engine.text.searching import spellings
from gui import theme
from gui.controls.widgets import Button, column, field, row
from gui.panels.panel import Panel
from gui.panels.rules.pages import STYLE, Edition
from gui.preferences import preferences
from gui.presenter.hot_seat import HotSeat
from gui.table.art import CardStyle, card_pixmap

_CARD_HEIGHT = 64
"""Five fit across the narrowest panel."""


class RulesBrowser(QTextBrowser):
    def __init__(self, card_height: int) -> None:
        super().__init__(openLinks=False)
        self.cards, self._card_height = CardStyle(), card_height
        self.setAccessibleName("The rules")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDefaultStyleSheet(STYLE)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.document().setIndentWidth(self.fontMetrics().horizontalAdvance("00. "))

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        deck, _, card = QUrl(name).path().partition("/")
        style = replace(self.cards, deck=cast(DeckName, deck))
        return card_pixmap(parse_cards(card)[0], self._card_height, style, self.devicePixelRatioF())

    def highlight(self, words: list[str], *, whole: bool = False) -> None:
        marks = []
        for cursor in self._places(words, whole):
            mark: Any = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(self.palette().highlight())
            mark.format.setForeground(self.palette().highlightedText())
            marks.append(mark)
        self.setExtraSelections(marks)

    def _places(self, words: list[str], whole: bool) -> Iterator[QTextCursor]:
        """Qt's own search minds accents, so it is given each word as the page spells it."""
        flags = QTextDocument.FindFlag.FindWholeWords if whole else QTextDocument.FindFlag(0)
        for spelling in spellings(words, self.toPlainText()):
            cursor = QTextCursor(self.document())
            while not (cursor := self.document().find(spelling, cursor, flags)).isNull():
                yield cursor


class Reader(QWidget):
    """A search field over the pages."""

    def __init__(self, card_height: int, *beside: QWidget) -> None:
        super().__init__()
        self.search, self.pages = field("Search the rules", 80), RulesBrowser(card_height)
        self.search.setClearButtonEnabled(True)
        self._edition: Edition | None = None
        self.setLayout(column(row(self.search, *beside), self.pages, margin=10))
        self.search.textChanged.connect(self._set_pages)
        self.pages.anchorClicked.connect(self._follow_link)

    def offer(self, edition: Edition, cards: CardStyle) -> None:
        """The reader keeps their place."""
        if (edition, cards) != (self._edition, self.pages.cards):
            self._edition, self.pages.cards = edition, cards
            place = self.pages.verticalScrollBar().value()
            self._set_pages()
            self.pages.verticalScrollBar().setValue(place)

    def ask(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def turn_to(self, number: str) -> None:
        self.search.clear()
        self.pages.highlight([number], whole=True)
        self.pages.scrollToAnchor(number)

    def _set_pages(self) -> None:
        if self._edition:
            self.pages.clear()  # Or the document would keep its old card pictures.
            self.pages.setHtml(self._edition.html(self.search.text()))
            self.pages.highlight([word for word in self.search.text().split() if word[1:]])

    def _follow_link(self, link: QUrl) -> None:
        if link.isRelative():
            self.turn_to(link.fragment())
        else:
            QDesktopServices.openUrl(link)


class RulesPanel(Panel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        larger = Button("Larger", self._pop_out)
        larger.setAccessibleName("Open the rules in a larger window")
        self.reader = Reader(_CARD_HEIGHT, larger)
        self.large: Reader | None = None
        self.setLayout(column(self.reader))
        laptop.rested.connect(self._keep_large_fresh)

    def refresh(self, view: View[Any]) -> None:
        edition = Edition(self.laptop.rules, view.deck, view.suits, view.house_rules)
        choices = preferences().now
        cards = CardStyle(four_colour=choices.four_colour, large_indices=choices.large_indices)
        for reader in filter(None, (self.reader, self.large)):
            reader.offer(edition, cards)

    def _keep_large_fresh(self) -> None:
        if self.large and self.large.isVisible():
            self.renew()

    def _pop_out(self) -> None:
        if self.large is None:
            self.large, dialog = Reader(round(1.6 * _CARD_HEIGHT)), QDialog(self)
            pixels = round(1.25 * self.font().pixelSize())
            self.large.pages.setStyleSheet(f"font-size: {pixels}px")
            dialog.setWindowTitle(f"The rules of {GAMES[self.laptop.rules.name].title}")
            dialog.setLayout(column(self.large))
            room = self.window().size()
            dialog.resize(min(theme.scaled(760, self), room.width()), room.height() - 40)
        self.large.search.setText(self.reader.search.text())
        self.renew()
        self.large.window().show()
        self.large.window().activateWindow()
