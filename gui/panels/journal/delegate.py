"""How each entry of the journal is set on the page."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

from PySide6.QtCore import QPointF, QRectF, QSize, QUrl
from PySide6.QtGui import QColor, QPainter, QTextDocument
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from engine.content.settings import Look
from engine.core.audience import PUBLIC
from engine.core.decks import Deck
from engine.core.journal import Entry, ShownHand
from engine.text.markdown import as_html
from engine.text.prose import left_to_right
from gui import fonts, theme
from gui.controls import prose
from gui.panels.journal.model import Index, JournalRows
from gui.preferences import Choices, preferences
from gui.table.art import CardStyle, card_pixmap

_CARD_HEIGHT = 54
_SIDE = 8
_ABOVE = {"evening": 14, "scene": 10, "call": 7}
_TOLD = {"narration": theme.NARRATION, "boast": theme.GILT, "note": theme.NOTE}
"""The stripe beside what somebody typed."""


class JournalLines(QStyledItemDelegate):
    def __init__(self, view: QTableView, rows: JournalRows, deck: Deck, look: Look) -> None:
        super().__init__(view)
        self._view, self._rows, self._deck, self._look = view, rows, deck, look
        self._set = lru_cache(maxsize=256)(self._typeset)

    def height(self, row: int) -> int:
        corner = self._corner(row)
        return round(corner.y() + self.document(row).size().height() + self._padding(row))

    def rule_at(self, row: int, point: QPointF) -> str:
        """The rule whose link is under a point of that row, if any is."""
        return self.document(row).documentLayout().anchorAt(point - self._corner(row))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(self._view.viewport().width(), self.height(index.row()))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, box = index.row(), QRectF(option.rect)
        kind, corner = self._rows.entry(row).kind, self._corner(row)
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        body = box.adjusted(0, corner.y() - self._padding(row), 0, 0)
        if is_chosen or kind in _TOLD:
            painter.setBrush(QColor(theme.HOVER if is_chosen else theme.RAISED))
            painter.setPen(QColor(theme.MUTED if is_chosen else theme.RAISED))
            painter.drawRoundedRect(body.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        if kind in _TOLD:
            painter.fillRect(QRectF(body.x(), body.y(), 3, body.height()), QColor(_TOLD[kind]))
        elif kind == "evening":
            painter.fillRect(box.adjusted(_SIDE, box.height() - 1, -_SIDE, 0), QColor(theme.GILT))
        painter.translate(box.topLeft() + corner)
        self.document(row).drawContents(painter)
        painter.restore()

    def _padding(self, row: int) -> int:
        return 5 if self._rows.entry(row).kind in _TOLD else 2

    def _corner(self, row: int) -> QPointF:
        kind = self._rows.entry(row).kind
        is_told = kind in _TOLD
        return QPointF(_SIDE + 3 * is_told, _ABOVE.get(kind, 4 * is_told) + self._padding(row))

    def document(self, row: int) -> QTextDocument:
        rows, place = self._rows, ""
        if rows.reading.query and (not row or rows.place(row) != rows.place(row - 1)):
            place = rows.place(row)  # A search leaves out the headings.
        entry = rows.entry(row)
        hands = tuple(self._drawn(entry))
        html = "".join(
            _paragraphs(entry, hands, place, rows.journal.is_corrected(rows.number(row)))
        )
        width = self._view.viewport().width() - 2 * _SIDE - 3
        pixels, ratio = self._view.font().pixelSize(), self._view.devicePixelRatio()
        return self._set(html, hands, width, pixels, ratio, preferences().now)

    def _drawn(self, entry: Entry) -> Iterator[ShownHand]:
        """Lone cards are named in the arithmetic. A file edited by hand may hold strange ones."""
        if any(len(hand.cards) > 1 for hand in entry.hands):
            pack = self._deck.pack
            yield from (h for h in entry.hands if h.cards and all(c in pack for c in h.cards))

    def _typeset(
        self,
        html: str,
        hands: tuple[ShownHand, ...],
        width: int,
        pixels: int,
        ratio: float,
        choices: Choices,
    ) -> QTextDocument:
        document = QTextDocument()
        document.setDocumentMargin(0)
        document.setDefaultFont(fonts.font(pixels))
        document.setDefaultStyleSheet(_style_sheet(pixels, choices.high_contrast))
        document.setHtml(html)
        style = CardStyle.of(self._deck.name, self._look, choices)
        for card in {card for hand in hands for card in hand.cards}:
            face = card_pixmap(card, round(_CARD_HEIGHT * pixels / theme.TEXT_PIXELS), style, ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"c:{card}"), face)
        document.setTextWidth(width)
        return document


def _paragraphs(
    entry: Entry, hands: tuple[ShownHand, ...], place: str, is_corrected: bool
) -> Iterator[str]:
    if place:
        yield _paragraph("place", place)
    aside = {"boast": "boasts", "note": "notes"}.get(entry.kind, "") if entry.speaker else ""
    marks = (
        " ".join(filter(None, [entry.speaker, aside])),
        "" if PUBLIC.sees(entry.audience) else "Private",
        "corrected" if is_corrected else "",
    )
    if any(marks):
        caption = " · ".join(filter(None, marks))
        yield _paragraph("caption", f"★ {caption}" if entry.kind == "boast" else caption)
    link = ""
    if entry.rule and entry.kind == "result":
        link = f' <a href="{escape(entry.rule)}">Rule&nbsp;{escape(entry.rule)}</a>'
    yield _paragraph(entry.kind, entry.text, link)
    for detail in entry.details:
        if entry.markdown:
            yield f'<div class="prose">{as_html(detail)}</div>'
        else:
            yield _paragraph("detail", detail)
    for hand in hands:
        yield _paragraph("caption", hand.holder)
        yield "<p>" + "".join(f'<img src="c:{card}">' for card in hand.cards) + "</p>"


def _paragraph(kind: str, text: str, markup: str = "") -> str:
    lines = "<br>".join(map(escape, left_to_right(text).splitlines()))
    return f'<p class="{kind}">{lines}{markup}</p>'


def _style_sheet(pixels: float, high_contrast: bool) -> str:
    text, muted = (theme.BRIGHTEST, theme.BRIGHTEST) if high_contrast else (theme.TEXT, theme.MUTED)
    small, display = f"font-size: {round(pixels * 0.88)}px", f"font-family: '{fonts.DISPLAY}'"
    return f"""
        p {{ margin: 0; color: {text} }}
        a {{ color: {theme.LINK}; font-weight: 400; {small} }}
        {prose.style_sheet()}
        .evening {{ {display}; font-size: {round(pixels * 1.45)}px; font-weight: 600 }}
        .scene {{ {display}; font-size: {round(pixels * 1.2)}px; font-weight: 600 }}
        .result {{ font-weight: 700 }}
        .narration, .boast {{ {display}; font-size: {round(pixels * 1.05)}px }}
        .play, .ruling, .detail, .prose, .prose p {{ color: {muted} }}
        .rewind, .notice {{ color: {muted}; font-style: italic }}
        .caption {{ color: {muted}; font-weight: 600; {small} }}
        .place {{ color: {theme.LINK}; margin-bottom: 2px; {small} }}
    """
