"""Notes and corrections, which add to the journal and leave the table as it was."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from engine.audience import DEALER, SeatId
from engine.command import Refused
from engine.storage.keeper import Keeper


class Notebook(QObject):
    written = Signal()
    refused = Signal(str)

    def __init__(self, keeper: Keeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper, self._campaign = keeper, keeper.campaign

    def note(self, text: str, seat: SeatId = DEALER, *, secret: bool = False) -> bool:
        return self._write(lambda: self._campaign.note(text, seat=seat, secret=secret))

    def correct(self, entry: int, text: str) -> bool:
        return self._write(lambda: self._campaign.correct(entry, text))

    def _write(self, write: Callable[[], object]) -> bool:
        try:
            write()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        self._keeper.keep()
        self.written.emit()
        return True
