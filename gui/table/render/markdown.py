"""Text on the felt that is Markdown, or is long enough to need pages."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QTextDocument, QTextOption

from engine.text.markdown import as_html
from engine.text.prose import left_to_right
from gui import fonts
from gui.controls.prose import style_sheet
from gui.table.geometry import Box
from gui.table.render.items import Lettering

_MOST_WORDS = 400
_TAG_OR_WORD = re.compile(r"<[^>]*>|((?:&\w+;|[^\s<]){1,24})")
"""Chinese and Japanese have no spaces, so a long run counts as several words."""


@dataclass(frozen=True)
class MarkdownLettering(Lettering):
    """It shrinks as far as it may, and is then cut short after a whole word."""

    @property
    def reach(self) -> Box:
        return self.box.inset(-4)

    def paint(self, painter: QPainter) -> None:
        document = self._fitted_document()
        painter.translate(self.box.centre[0] - document.textWidth() / 2, self.box.y)
        document.drawContents(painter)

    def fitted(self) -> tuple[QFont, str]:
        document = self._fitted_document()
        return document.defaultFont(), document.toPlainText()

    def _fitted_document(self) -> QTextDocument:
        """The HTML is cut, and not the Markdown, which would leave half of a pair of asterisks."""
        html, least = as_html(self.text), round(self.least)
        ends = [found.end() for found in _TAG_OR_WORD.finditer(html) if found[1]]
        if len(ends) <= _MOST_WORDS:
            for size in range(max(round(self.size), least), least - 1, -1):
                if not self._overflows(document := self._set(html, size)):
                    return document

        def cut(end: int) -> QTextDocument:
            return self._set(f"{html[:end]}…", least)

        ends = [0, *ends[:_MOST_WORDS]]
        too_many = bisect_left(ends, True, 1, key=lambda end: self._overflows(cut(end)))
        return cut(ends[too_many - 1])

    def _set(self, html: str, size: int) -> QTextDocument:
        has_lists = "<li>" in html or "<table>" in html
        document = QTextDocument(undoRedoEnabled=False, documentMargin=0)
        document.setDefaultFont(fonts.font(size, family=self.family, italic=self.italic))
        across = self.align & Qt.AlignmentFlag.AlignHorizontal_Mask
        option = QTextOption(Qt.AlignmentFlag.AlignLeft if has_lists else across)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        document.setDefaultTextOption(option)
        document.setDefaultStyleSheet(f"{style_sheet(size // 3)} div {{ color: {self.colour} }}")
        document.setHtml(f'<div class="prose">{html}</div>')
        document.setTextWidth(self.box.width)
        if has_lists:  # They hang from the left, and so are centred as a block.
            document.setTextWidth(document.idealWidth() + 1)
        return document

    def _overflows(self, document: QTextDocument) -> bool:
        return document.size().height() > self.box.height + 2


@dataclass(frozen=True)
class PagedLettering(MarkdownLettering):
    """It keeps its size and loses no word, but shows a page at a time."""

    markdown: bool = False
    page: int = 0
    """Counted round and round."""

    def paint(self, painter: QPainter) -> None:
        document, height = self._fitted_document(), self.box.height
        top = self.page % document.pageCount() * height
        painter.translate(self.box.centre[0] - document.textWidth() / 2, self.box.y - top)
        document.drawContents(painter, QRectF(0, top, self.box.width, height))

    @property
    def pages(self) -> int:
        return self._fitted_document().pageCount()

    @property
    def whole_height(self) -> float:
        return self._unpaged().size().height()

    def _unpaged(self) -> QTextDocument:
        typed = escape(left_to_right(self.text)).replace("\n\n", "\n").replace("\n", "<br>")
        return self._set(as_html(self.text) if self.markdown else typed, round(self.size))

    def _fitted_document(self) -> QTextDocument:
        document = self._unpaged()
        document.setPageSize(QSizeF(document.textWidth(), self.box.height))
        return document
