"""A handout made ready to paint at any size: a picture, or a text set in pages."""

from contextlib import suppress
from functools import lru_cache
from weakref import WeakValueDictionary

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QImage,
    QPainter,
    QPalette,
    QTextDocument,
    QTextOption,
)

from engine.content.handouts import Handout
from engine.content.pictures import PictureRefused
from engine.text.markdown import as_html
from engine.text.prose import left_to_right
from engine.text.wrapping import unwrapped
from gui import fonts, pictures, theme
from gui.controls.prose import style_sheet

LARGEST = QSize(2560, 2560)
"""More than a projector shows, so that a map bears zooming. Any more costs too much memory."""

# In the pixels of a 1920×1080 wall. Every screen scales the same pages.
_PAPER = QSizeF(1560, 972)
_WORDS = QRectF(100, 64, 1360, 828)
_FOOT = QRectF(100, 900, 1360, 52)
_TYPE_SIZES = 84, 72, 64, 56, 50, 46, 42
_FOOT_TYPE = 30


class Picture:
    pages, closest = 1, 8.0

    def __init__(self, image: QImage) -> None:
        self._image, self.size = image, QSizeF(image.size())
        self._shrunk = lru_cache(2)(  # For the wall and the laptop.
            lambda width: image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        )

    def paint(self, painter: QPainter, place: QRectF, page: int) -> None:
        """A painter's own smoothing drops thin lines when it shrinks by more than half."""
        width = max(1, round(place.width() * painter.device().devicePixelRatioF()))
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        is_small = 2 * width < self._image.width()
        painter.drawImage(place, self._shrunk(width) if is_small else self._image)


class Pages:
    """In the largest type that fits one page, or else in the smallest, on as many as it takes."""

    size, closest = _PAPER, 1.0

    def __init__(self, text: str, *, markdown: bool = False) -> None:
        *larger, smallest = _TYPE_SIZES
        self.document = _typeset(text, markdown, smallest)
        self.pages = self.document.pageCount()
        if self.pages == 1:
            settings = (_typeset(text, markdown, size) for size in larger)
            self.document = next((d for d in settings if d.pageCount() == 1), self.document)

    def paint(self, painter: QPainter, place: QRectF, page: int) -> None:
        scale = place.width() / _PAPER.width()
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(scale, scale)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.NARRATION))
        painter.drawRoundedRect(QRectF(0, 0, _PAPER.width(), _PAPER.height()), 10, 10)
        if self.pages > 1:
            painter.setPen(QColor(theme.LINE))
            painter.setFont(fonts.font(_FOOT_TYPE))
            painter.drawText(
                _FOOT, Qt.AlignmentFlag.AlignCenter, f"Page {page + 1} of {self.pages}"
            )
        self._paint_words(painter, page)
        painter.restore()

    def _paint_words(self, painter: QPainter, page: int) -> None:
        window = QRectF(0, page * _WORDS.height(), _WORDS.width(), _WORDS.height())
        painter.translate(_WORDS.topLeft() - window.topLeft())
        if self.pages == 1:  # A few words stand in the middle of their page.
            layout = self.document.documentLayout()
            depth = layout.blockBoundingRect(self.document.lastBlock()).bottom()
            spare = _WORDS.size() - QSizeF(self.document.idealWidth(), depth)
            is_mirrored = (
                self.document.firstBlock().textDirection() == Qt.LayoutDirection.RightToLeft
            )
            painter.translate(0 if is_mirrored else spare.width() / 2, spare.height() / 2)
        painter.setClipRect(window.adjusted(-_WORDS.left(), 0, _WORDS.left(), 0))
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip = window
        context.palette.setColor(QPalette.ColorRole.Text, QColor(theme.ON_ACCENT))
        self.document.documentLayout().draw(painter, context)


Sheet = Picture | Pages

_in_use = WeakValueDictionary[Handout, Sheet]()


def shared_sheet(handout: Handout, picture: bytes | None) -> Sheet:
    """One for all the screens that show it, since a decoded map is large."""
    sheet = _in_use[handout] = _in_use.get(handout) or sheet_of(handout, picture, LARGEST)
    return sheet


def sheet_of(handout: Handout, picture: bytes | None, room: QSize) -> Sheet:
    if not handout.picture:
        return Pages(handout.text, markdown=handout.markdown)
    with suppress(PictureRefused):
        return Picture(pictures.shown(picture or b"", room))
    return Pages(pictures.DAMAGED)


def _typeset(text: str, markdown: bool, size: int) -> QTextDocument:
    document = QTextDocument(undoRedoEnabled=False, documentMargin=0)
    face = fonts.font(size, family=fonts.DISPLAY)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setDefaultFont(face)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    document.setDefaultTextOption(option)
    if markdown:
        document.setDefaultStyleSheet(style_sheet(size // 3))
        document.setHtml(f'<div class="prose">{as_html(text)}</div>')
    else:
        document.setPlainText(left_to_right(unwrapped(text)))
    document.setPageSize(_WORDS.size())
    return document
