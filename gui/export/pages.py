"""HTML set on the numbered pages of a PDF."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextCursor,
    QTextDocument,
)

from engine.content.pictures import media_type
from engine.resources import ASSETS
from engine.text.prose import left_to_right
from gui import theme
from gui.export import figures
from gui.fonts import DISPLAY, font
from gui.pictures import encoded, shown

_MARGIN = 72
_INDENT = 24
_PICTURE = QSize(figures.WIDTH, 340)
_SHARPNESSES = (2, 1.5, 1)
_MOST_GROWTH = 1.8
_PICTURES_AT_HAND = 24
"""A picture that is shown again while it is at hand is stored only once."""
_GAP = "page:picture-"
_LOSSLESS = QPainter.RenderHint.LosslessImageRendering


class Pages:
    """Ask for each image's tag while writing the HTML, and then for the PDF."""

    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self._pictures = pictures
        self._images: dict[str, QImage] = {}

    def figure(self, image: QImage, size: QSize) -> str:
        self._images[name := f"page:figure-{len(self._images)}"] = image
        return _tag(name, size)

    def picture(self, key: str, room: QSize = _PICTURE) -> str:
        """Only a gap, for :class:`_Plates` to fill. Raises ``PictureRefused`` if it is damaged."""
        self._images[_GAP + key] = blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return _tag(_GAP + key, shown(self._pictures[key], room).size())

    def pdf(self, title: str, html: str) -> bytes:
        document = _laid_out(html, self._images)
        return _pdf(title, document, _Plates(self._pictures, document))


def _pdf(title: str, document: QTextDocument, plates: "_Plates") -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Jokers In")
    letter = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    writer.setPageSize(QPageSize(QPageSize.PageSizeId["Letter" if letter else "A4"]))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(96)
    height = writer.height() - 2 * _MARGIN
    with QPainter(writer) as painter:
        painter.setRenderHint(_LOSSLESS)
        painter.translate((writer.width() - figures.WIDTH) / 2, _MARGIN)
        for number, page in enumerate(_pages(document, height)):
            if number:
                writer.newPage()
            _print(painter, document, page)
            plates.print(painter, page)
            painter.setFont(font(10))
            painter.setPen(QColor(theme.PAGE_MUTED))
            short = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 500)
            foot = QRectF(0, height + 24, page.width(), 16)
            words = f"{left_to_right(short)}  ·  {number + 1}"
            painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, words)
    return bytes(buffer.data().data())


def _laid_out(html: str, images: Mapping[str, QImage]) -> QTextDocument:
    document = QTextDocument()
    document.setUndoRedoEnabled(False)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setDefaultFont(font(14, family=DISPLAY))
    document.setDefaultStyleSheet((ASSETS / "recap" / "recap.css").read_text(encoding="utf-8"))
    document.setIndentWidth(_INDENT)
    document.setHtml(html)
    for name, image in images.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    document.setTextWidth(figures.WIDTH)
    return document


def _pages(document: QTextDocument, height: float) -> Iterator[QRectF]:
    """Cut one long column into pages. Qt's own paging splits tables and strands headings."""
    start = end = 0.0
    for top, bottom in _pieces(document, height):
        if bottom - start > height and end > start:
            yield QRectF(0, start, figures.WIDTH, end - start)
            start = top
        end = bottom
        while end - start > height:  # Only a table that is taller than a page.
            yield QRectF(0, start, figures.WIDTH, height)
            start += height
    yield QRectF(0, start, figures.WIDTH, end - start)


def _pieces(document: QTextDocument, height: float) -> Iterator[tuple[float, float]]:
    """The top and bottom of each thing that stays on one page. A heading joins the next."""
    layout, heading = document.documentLayout(), None
    parts: Any = document.rootFrame().begin()  # PySide's stubs do not know it for an iterator.
    for part in parts:
        block, table = part.currentBlock(), part.currentFrame()
        if not table and not block.text():
            continue
        box = layout.frameBoundingRect(table) if table else layout.blockBoundingRect(block)
        top = box.top() if heading is None else heading
        heading = top if not table and block.blockFormat().headingLevel() else None
        if heading is not None:
            continue
        if not table and box.height() > height / 6:
            for number in range(2, block.layout().lineCount() - 1):
                cut = box.top() + block.layout().lineAt(number).y()
                yield top, cut
                top = cut
        yield top, box.bottom()


def _print(painter: QPainter, document: QTextDocument, page: QRectF) -> None:
    context = QAbstractTextDocumentLayout.PaintContext()
    context.clip = page.adjusted(0, 1, 0, -1)
    context.palette = QPalette(QColor(theme.PAGE))  # Whatever the window's theme is.
    painter.save()
    painter.translate(0, -page.top())
    painter.setClipRect(page.adjusted(-8, 0, 8, 0))
    document.documentLayout().draw(painter, context)
    painter.restore()


class _Plates:
    """Scenes’ pictures, printed into the gaps left for them, so that few are in memory at once."""

    def __init__(self, pictures: Mapping[str, bytes], document: QTextDocument) -> None:
        self._pictures, self._gaps = pictures, list(_gaps(document))
        self._image = lru_cache(_PICTURES_AT_HAND)(self._decode)

    def print(self, painter: QPainter, page: QRectF) -> None:
        painter.save()
        for key, gap in self._gaps:
            if page.contains(gap.center()):
                painter.setRenderHint(_LOSSLESS, _is_drawing(self._pictures[key]))
                painter.drawImage(gap.translated(0, -page.top()), self._image(key))
        painter.restore()

    def _decode(self, key: str) -> QImage:
        """As sharp as it can be without taking twice the room that it takes in the campaign."""
        picture = self._pictures[key]
        for sharpness in _SHARPNESSES:
            image = shown(picture, _PICTURE * sharpness)
            if _is_drawing(picture) or _printed_size(image) < _MOST_GROWTH * len(picture):
                break
        return image


def _printed_size(photograph: QImage) -> int:
    """QPdfWriter compresses each photograph afresh at this quality, and takes no other."""
    return len(encoded(photograph, b"jpeg", 94))


def _is_drawing(picture: bytes) -> bool:
    return media_type(picture) in ("image/png", "image/gif")


def _gaps(document: QTextDocument) -> Iterator[tuple[str, QRectF]]:
    """Each picture’s key and place. It stands alone in the middle of its paragraph."""
    for number in range(document.blockCount()):
        block = document.findBlockByNumber(number)
        tag = QTextCursor(block).charFormat().toImageFormat()
        if block.text() and tag.name().startswith(_GAP):
            gap = QRectF(0, 0, tag.width(), tag.height())
            gap.moveCenter(document.documentLayout().blockBoundingRect(block).center())
            yield tag.name().removeprefix(_GAP), gap


def _tag(name: str, size: QSize) -> str:
    return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'
