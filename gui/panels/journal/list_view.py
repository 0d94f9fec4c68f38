"""A list of journal entries of any length, of which only those in sight are ever measured.

``QListView`` asks every row for its height. A table of one column takes a guess for each, and
lets us put the guess right as a row comes near.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from engine.content.settings import Look
from engine.core.decks import Deck
from gui.panels.journal.delegate import JournalLines
from gui.panels.journal.model import JournalRows
from gui.system.keys import ENTER

_GUESS = 40


class JournalList(QTableView):
    rule_wanted = Signal(str)
    opened = Signal()
    moved = Signal()
    """Other rows are in sight, or another is chosen."""

    def __init__(self, rows: JournalRows, deck: Deck, look: Look) -> None:
        super().__init__()
        self.rows, self.lines = rows, JournalLines(self, rows, deck, look)
        self._is_busy, self._is_at_end = False, True
        self.setModel(rows)
        self.setItemDelegate(self.lines)
        self.setAccessibleName("The journal")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(_GUESS)
        self.verticalScrollBar().setSingleStep(20)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.selectionModel().selectionChanged.connect(self._chosen)

    @property
    def chosen(self) -> int | None:
        """The number of the chosen entry."""
        index = self.currentIndex()
        is_chosen = index.isValid() and self.selectionModel().isSelected(index)
        return self.rows.number(index.row()) if is_chosen else None

    @contextmanager
    def keeping_place(self) -> Iterator[None]:
        """Change the rows, and stay at the end if we were there, or else at the same entry."""
        top, chosen = self.rowAt(0), self.chosen
        number, offset = (
            (self.rows.number(top), self.rowViewportPosition(top)) if top >= 0 else (0, 0)
        )
        self._is_busy = True
        try:
            yield
            row = self.rows.reading.row_of(chosen or 0)
            if row < len(self.rows) and self.rows.number(row) == chosen:
                self.setCurrentIndex(self.rows.index(row))
            else:
                self.selectionModel().clear()
        finally:
            self._is_busy = False
        self._settle(self.rows.reading.row_of(number), offset)

    def show_entry(self, number: int) -> None:
        """Bring it to the top."""
        self._is_at_end = False
        self._settle(self.rows.reading.row_of(number), 0)

    def show_end(self) -> None:
        self._is_at_end = True
        self._settle(0, 0)

    def _scrolled(self, value: int) -> None:
        if not self._is_busy:
            self._is_at_end = value == self.verticalScrollBar().maximum()
            self._stay()

    def _chosen(self) -> None:
        if not self._is_busy:
            self.moved.emit()

    def _stay(self) -> None:
        top = max(0, self.rowAt(0))
        self._settle(top, self.rowViewportPosition(top))

    def _settle(self, top: int, offset: int) -> None:
        """Measure a page before a row and two from it, and hold that row still meanwhile."""
        count, bar = len(self.rows), self.verticalScrollBar()
        top = max(0, count - 1 if self._is_at_end else min(top, count - 1))
        self._is_busy = True
        try:
            page = self.viewport().height()
            self._measure(range(top, count), 2 * page - offset)
            self._measure(range(top - 1, -1, -1), page)
            self.updateGeometries()
            place = self.verticalHeader().sectionPosition(top) - offset
            bar.setValue(bar.maximum() if self._is_at_end else place)
            self._is_at_end = bar.value() == bar.maximum()
        finally:
            self._is_busy = False
        self.viewport().update()
        self.moved.emit()

    def _measure(self, rows: range, room: int) -> None:
        for row in rows:
            self.setRowHeight(row, height := self.lines.height(row))
            if (room := room - height) < 0:
                return

    def resizeEvent(self, event: QResizeEvent) -> None:
        was_busy, self._is_busy = self._is_busy, True
        super().resizeEvent(event)
        self._is_busy = was_busy
        if not was_busy:
            self._stay()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ends: dict[int, int] = {Qt.Key.Key_Home: 0, Qt.Key.Key_End: len(self.rows) - 1}
        if event.key() in ENTER:
            self.opened.emit()
        elif event.key() in ends:
            self.setCurrentIndex(self.rows.index(ends[event.key()]))
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.chosen is None:
            last = self.rowAt(self.viewport().height() - 1)
            self.setCurrentIndex(self.rows.index(last if last >= 0 else len(self.rows) - 1))
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Qt's would read every row, and there is a field for searching."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shape = Qt.CursorShape
        is_link = self._rule_at(event.position())
        self.viewport().setCursor(shape.PointingHandCursor if is_link else shape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if rule := self._rule_at(event.position()):
            self.rule_wanted.emit(rule)
        else:
            super().mousePressEvent(event)

    def _rule_at(self, point: QPointF) -> str:
        row = self.rowAt(int(point.y()))
        if row < 0:
            return ""
        return self.lines.rule_at(row, point - QPointF(0, self.rowViewportPosition(row)))
