"""The journal as a list model, for one viewer and one search."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from engine.core.audience import Viewer
from engine.core.journal import Entry, Journal
from gui.panels.journal.rows import Reading

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class JournalRows(QAbstractListModel):
    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self.journal = journal
        self.reading = Reading(Journal())
        self._count = 0

    def follow(self, viewer: Viewer, query: str, length: int) -> None:
        """List what that viewer may read among the journal's first ``length`` entries."""
        reading = self.reading
        if (reading.journal, reading.viewer, reading.query) != (self.journal, viewer, query):
            self.beginResetModel()
            self.reading = Reading(self.journal, viewer, query)
            self._count = self.reading.row_of(length)
            self.endResetModel()
            return
        change = reading.change()
        if change.gone.start < self._count:
            self.beginRemoveRows(_ROOT, change.gone.start, self._count - 1)
            self._count = change.gone.start
            self.endRemoveRows()
        reading.apply(change)
        if (count := reading.row_of(length)) > self._count:
            self.beginInsertRows(_ROOT, self._count, count - 1)
            self._count = count
            self.endInsertRows()
        for row in change.reworded:
            self.dataChanged.emit(self.index(row), self.index(row))

    def __len__(self) -> int:
        return self._count

    def number(self, row: int) -> int:
        return self.reading.numbers[row]

    def entry(self, row: int) -> Entry:
        return self.reading[row]

    def place(self, row: int) -> str:
        """Its evening and its scene."""
        return " · ".join(filter(None, self.journal.place(self.number(row))))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        entry = self.entry(index.row())
        speaker = f"{entry.speaker}: " if entry.speaker else ""
        return "\n".join([speaker + entry.text, *entry.plain_details])
