"""Takes the automated seats' turns, each once the table has shown the last."""

from PySide6.QtCore import QObject, QTimer, Signal

from engine.commands.tale import OfferChoices, Recount, TellTurn
from engine.content.errors import StorageError
from engine.core.command import Command
from engine.core.events import Settled
from gui.preferences import preferences
from gui.presenter.hot_seat import HotSeat
from gui.presenter.session import Update
from gui.system.worker import Worker

_READING_MS = 1500
"""How long a result lies before a move that would sweep it away."""


class BotRunner(QObject):
    ended = Signal()

    def __init__(self, laptop: HotSeat, parent: QObject) -> None:
        super().__init__(parent)
        self._laptop, self._worker = laptop, Worker(self)
        self._considered = -1
        self._is_fresh_result = False
        self._move: Command | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._make_move)
        laptop.session.published.connect(self._notice)
        laptop.rested.connect(self._consider)
        laptop.session.closing.connect(self._stop)

    @property
    def is_busy(self) -> bool:
        return self._worker.is_busy or self._pause.isActive()

    def _notice(self, update: Update) -> None:
        self._is_fresh_result = any(isinstance(event, Settled) for event in update.events)

    def _consider(self) -> None:
        view = self._laptop.view
        if view.revision == self._considered:
            return
        self._considered = view.revision
        self._pause.stop()
        self._worker.forget()
        if (tale := view.story.tale) and tale.ending:
            self._record_ending()
        elif tale or view.table_plays_foes:
            self._worker.ask(self._laptop.session.run.automatic_move(), self._decide)

    def _decide(self, move: Command | None) -> None:
        if move:
            harmless = {
                Recount,
                OfferChoices,
                TellTurn,
                *self._laptop.rules.kit.director.formalities,
            }
            sweeps = self._is_fresh_result and type(move) not in harmless
            self._move = move
            # Even with animation off, a result must stay long enough to be read.
            self._pause.start(round(self.reading_time() * sweeps))

    def hurry(self) -> None:
        """The result has been read."""
        if self._pause.isActive():
            self._pause.start(0)

    def reading_time(self) -> float:
        return _READING_MS * max(0.6, preferences().now.pace)

    def _make_move(self) -> None:
        if self._move and self._move.revision == self._laptop.view.revision:
            self._laptop.session.submit(self._move)

    def _record_ending(self) -> None:
        try:
            self._laptop.session.run.record_ending()
        except StorageError as error:
            self._laptop.refused.emit(str(error))
        self.ended.emit()

    def _stop(self) -> None:
        self._pause.stop()
        self._worker.close()
