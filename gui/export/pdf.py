"""A recap as a PDF, with numbered pages."""

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSize, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from engine.cards import Card
from engine.resources import ASSETS
from engine.story.recap import Evening, Recap
from gui.export import figures
from gui.export.markup import body
from gui.fonts import DISPLAY, font

_MARGIN = 72
_PICTURE = QSize(figures.WIDTH, 340)
_BREAK_BEFORE = QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore


def pdf(recap: Recap) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(recap.title)
    writer.setCreator("Jokers In")
    letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(QPageSize.PageSizeId["Letter" if letter else "A4"]))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(96)
    page = QRectF(0, 0, figures.WIDTH, writer.height() - 2 * _MARGIN)
    document = _laid_out(recap, page.size())
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.translate((writer.width() - page.width()) / 2, _MARGIN)
        for number in range(document.pageCount()):
            if number:
                writer.newPage()
            _print(painter, document, page.translated(0, number * page.height()))
            painter.setFont(font(10))
            painter.setPen(QColor("#6f665a"))
            title = painter.fontMetrics().elidedText(recap.title, Qt.TextElideMode.ElideRight, 500)
            foot = QRectF(0, page.height() + 24, page.width(), 16)
            painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, f"{title}  ·  {number + 1}")
    return bytes(buffer.data().data())


def _laid_out(recap: Recap, page: QSizeF) -> QTextDocument:
    document = QTextDocument()
    document.setUndoRedoEnabled(False)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setDefaultFont(font(14, family=DISPLAY))
    document.setDefaultStyleSheet((ASSETS / "recap" / "recap.css").read_text(encoding="utf-8"))
    draw = _Resources(recap)
    document.setHtml(body(recap, draw))
    for name, image in draw.images.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    document.setPageSize(page)
    _mend_page_breaks(document)
    return document


def _mend_page_breaks(document: QTextDocument) -> None:
    """Keep each table on one page, and each heading with what follows. Qt does neither."""

    def page_of(block: QTextBlock, last_line: bool = False) -> float:
        top = document.documentLayout().blockBoundingRect(block).top()
        if lines := block.layout().lineCount():
            top += block.layout().lineAt((lines - 1) * last_line).rect().center().y()
        return top // document.pageSize().height()

    def last_page_of(block: QTextBlock) -> float:
        table = QTextCursor(block).currentTable()
        if table is None:
            return page_of(block)
        cells = (table.cellAt(0, column) for column in range(table.columns()))
        return max(page_of(cell.lastCursorPosition().block(), True) for cell in cells)

    block = document.begin()
    while block.isValid():
        if block.blockFormat().headingLevel():
            text = block.next()
            while text.isValid() and (text.blockFormat().headingLevel() or not text.text()):
                text = text.next()
            if text.isValid() and last_page_of(text) > page_of(block):
                paragraph = block.blockFormat()
                paragraph.setPageBreakPolicy(_BREAK_BEFORE)
                QTextCursor(block).setBlockFormat(paragraph)
        elif table := QTextCursor(block).currentTable():
            if last_page_of(block) > page_of(block):
                frame = table.format()
                frame.setPageBreakPolicy(_BREAK_BEFORE)
                table.setFormat(frame)
            block = table.lastCursorPosition().block()
        block = block.next()


def _print(painter: QPainter, document: QTextDocument, page: QRectF) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = page
    context.palette = QPalette(QColor("white"))  # Whatever the window's theme is.
    painter.save()
    painter.translate(0, -page.top())
    painter.setClipRect(page)
    document.documentLayout().draw(painter, context)
    painter.restore()


class _Resources:
    def __init__(self, recap: Recap) -> None:
        self._recap = recap
        self.images: dict[str, QImage] = {}

    def card(self, card: Card) -> str:
        name = f"recap:card-{card}"
        if name not in self.images:
            self.images[name] = figures.card(card, self._recap)
        return _tag(name, figures.CARD)

    def picture(self, key: str, title: str) -> str:
        image = QImage.fromData(self._recap.pictures[key])
        if image.isNull():
            return ""
        size = image.size().scaled(
            _PICTURE.boundedTo(image.size()), Qt.AspectRatioMode.KeepAspectRatio
        )
        if image.width() > 2 * size.width() > 0:
            image = image.scaledToWidth(
                2 * size.width(), Qt.TransformationMode.SmoothTransformation
            )
        return self._add(image, size)

    def chart(self, evening: Evening) -> str:
        return self._add(figures.chart(evening.fortunes), figures.CHART)

    def banner(self) -> str:
        return self._add(figures.banner(self._recap), figures.BANNER)

    def _add(self, image: QImage, size: QSize) -> str:
        name = f"recap:figure-{len(self.images)}"
        self.images[name] = image
        return _tag(name, size)


def _tag(name: str, size: QSize) -> str:
    return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'
