"""One campaign on the library's shelf."""

from collections.abc import Callable
from datetime import date, datetime

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QSizePolicy

from engine.registry import GAMES
from engine.storage.listing import Listing
from engine.text.prose import left_to_right
from gui import fonts, theme
from gui.controls.widgets import Button, tooltip
from gui.system.keys import ENTER

_HEIGHT = 76
_TEXT_FROM = 66


def when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    if days in (0, 1):
        return f"{('Today', 'Yesterday')[days]}, {moment:%H:%M}"
    return f"{moment.day} {moment:%b}" + ("" if 0 < days < 300 else f" {moment.year}")


class _NameField(QLineEdit):
    entered = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Escape):
            super().keyPressEvent(event)
            return
        if owner := self.parentWidget():
            owner.setFocus()
        self.hide()
        if event.key() in ENTER:
            self.entered.emit(self.text())


class CampaignRow(Button):
    renamed = Signal(str)
    stepped = Signal(int)
    """An arrow key asks for the row before or after."""

    def __init__(self, listing: Listing, note: str, then: Callable[[], object]) -> None:
        super().__init__("", then, "campaign")
        self.listing, self._note, self._zoom = listing, note, 1.0
        self._lines = _described(listing)
        self.setAccessibleName(listing.name)
        self.setAccessibleDescription(". ".join((*self._lines, note)))
        self.setToolTip(tooltip(listing.name, *self._lines, str(listing.path)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.more = Button("•••", self._show_menu, "quiet")
        self.more.setProperty("more", True)
        self.more.setAccessibleName(f"More for {listing.name}")
        self.more.setToolTip("Rename, duplicate, restore or delete")
        self.more.setParent(self)
        self.more.hide()

    def offer(self, text: str, keys: str, then: Callable[[], object]) -> None:
        """Add to the row's menu. The keys work while the row has the focus."""
        action = QAction(text, self)
        action.setShortcut(keys)
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(lambda: then())
        self.addAction(action)
        self.more.show()

    def ask_name(self) -> None:
        name = _NameField(self.listing.name, self)
        name.setAccessibleName("New name")
        name.setGeometry(self._box(_TEXT_FROM - 6, 4, 30).toRect())
        name.entered.connect(self.renamed)
        name.editingFinished.connect(name.deleteLater)
        name.show()
        name.selectAll()
        name.setFocus()

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(_HEIGHT * zoom))

    def _show_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        menu.popup(self.more.mapToGlobal(self.more.rect().bottomLeft()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.actions():
            self._show_menu()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.more.setGeometry(self._box(self.width() / self._zoom - 44, 36, 30).toRect())
        super().resizeEvent(event)

    def _box(self, left: float, top: float, height: float, right: float = 8) -> QRectF:
        zoom = self._zoom
        return QRectF(left * zoom, top * zoom, self.width() - (left + right) * zoom, height * zoom)

    def paintEvent(self, event: QPaintEvent) -> None:
        QPushButton.paintEvent(self, event)
        zoom, (about, story) = self._zoom, self._lines
        with QPainter(self) as painter:
            self._paint_table(painter)
            painter.setFont(fonts.font(12.5 * zoom))
            painter.setPen(QColor(theme.MUTED))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self._box(_TEXT_FROM, 8, 24, 10), right, self._note)
            taken = painter.fontMetrics().horizontalAdvance(self._note) / zoom + 18
            painter.setFont(fonts.font(13.5 * zoom))
            spare = 46 if self.actions() else 10
            _write(painter, self._box(_TEXT_FROM, 31, 19, spare), about)
            _write(painter, self._box(_TEXT_FROM, 49, 19, spare), story)
            painter.setFont(fonts.font(16.5 * zoom, family=fonts.DISPLAY, bold=True))
            painter.setPen(QColor(theme.TEXT))
            _write(painter, self._box(_TEXT_FROM, 7, 24, taken), self.listing.name)

    def _paint_table(self, painter: QPainter) -> None:
        """A scrap of the campaign's own felt, with the number of its evening."""
        zoom, felt = self._zoom, QColor(self.listing.felt or theme.RAISED)
        scrap = QRectF(10 * zoom, 9 * zoom, 44 * zoom, 58 * zoom)
        light = QRadialGradient(scrap.center(), scrap.height() * 0.7)
        light.setStops([(0, felt.lighter(135)), (1, felt.darker(125))])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(light)
        painter.setPen(QPen(QColor(theme.GILT), 1.2 * zoom))
        painter.drawRoundedRect(scrap, 6 * zoom, 6 * zoom)
        painter.setFont(fonts.font(22 * zoom, family=fonts.DISPLAY, bold=True))
        painter.setPen(QColor(theme.TEXT if felt.lightness() < 130 else theme.ON_ACCENT))
        evening = str(self.listing.evening) if self.listing.game else "?"
        painter.drawText(scrap, Qt.AlignmentFlag.AlignCenter, evening)


def _described(listing: Listing) -> tuple[str, str]:
    if not listing.game:
        return "This file may be damaged.", "Open it to see why, or restore a backup."
    story = " · ".join(filter(None, [f"Evening {listing.evening}", listing.scene]))
    return f"{GAMES[listing.game].title} · {', '.join(listing.players)}", story


def _write(painter: QPainter, box: QRectF, text: str) -> None:
    line = left_to_right(" ".join(text.split()))
    line = painter.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, line)
