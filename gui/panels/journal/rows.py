"""One viewer's rows of the journal, and what a list model must announce as they change."""

from bisect import bisect_left
from dataclasses import dataclass

from engine.core.audience import PUBLIC, Viewer
from engine.core.journal import Entry, Journal


@dataclass(frozen=True, slots=True)
class RowChange:
    """First the last rows go, then new ones come at the end. There may be none of either."""

    gone: range
    reworded: tuple[int, ...]
    """Rows that stay, but have been corrected."""
    numbers: tuple[int, ...]
    """Those of the new rows' entries."""
    length: int
    """The journal's."""


class Reading:
    """Catching up costs as much as what has changed, however long the journal is.

    >>> journal = Journal([Entry(kind="scene", text="The bank")])
    >>> reading = Reading(journal)
    >>> journal.extend([Entry(kind="note", text="The safe is a Mosler.")])
    >>> reading.apply(reading.change())
    >>> reading[1].text
    'The safe is a Mosler.'
    """

    def __init__(self, journal: Journal, viewer: Viewer = PUBLIC, query: str = "") -> None:
        self.journal = journal
        self.viewer = viewer
        self.query = query
        self.numbers = journal.numbers(viewer, 0, query)
        """Each row's entry."""
        self._length = len(journal)

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, row: int) -> Entry:
        return self.journal[self.numbers[row]]

    def row_of(self, number: int) -> int:
        """The row of an entry, or else of the first one after it."""
        return bisect_left(self.numbers, number)

    def change(self) -> RowChange:
        """What has happened since. It has no effect until it is given to :meth:`apply`."""
        added = self.journal.entries[self._length :]
        corrected = {entry.corrects for entry in added if entry.corrects is not None}
        withdrawn = {entry.withdraws for entry in added if entry.withdraws is not None}
        start = min({self._length} | corrected | withdrawn)
        first = self.row_of(start)
        old, new = self.numbers[first:], self.journal.numbers(self.viewer, start, self.query)
        alike = min(len(old), len(new))
        alike = next((index for index in range(alike) if old[index] != new[index]), alike)
        return RowChange(
            gone=range(first + alike, len(self)),
            reworded=tuple(row for row, n in enumerate(old[:alike], first) if n in corrected),
            numbers=tuple(new[alike:]),
            length=len(self.journal),
        )

    def apply(self, change: RowChange) -> None:
        self.numbers[change.gone.start :] = change.numbers
        self._length = change.length
