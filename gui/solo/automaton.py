"""Takes the automated seats' turns, each once the table has shown the last."""

from PySide6.QtCore import QObject, QTimer, Signal

from engine.command import Command
from engine.events import Settled
from engine.solo.commands import OfferChoices, Recount
from engine.storage.errors import StorageError
from gui.controller import Controller, Update
from gui.preferences import preferences
from gui.thinking import Thinker

_READING_MS = 1500
"""How long a result lies before a move that would sweep it away."""


class Automaton(QObject):
    ended = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller, self._thinker = controller, Thinker(self)
        self._considered = -1
        self._is_fresh_result = False
        self._move: Command | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._make_move)
        controller.published.connect(self._notice)
        controller.rested.connect(self._consider)
        controller.closing.connect(self._stop)

    @property
    def is_busy(self) -> bool:
        return self._thinker.is_busy or self._pause.isActive()

    def _notice(self, update: Update) -> None:
        self._is_fresh_result = any(isinstance(event, Settled) for event in update.events)

    def _consider(self) -> None:
        view = self._controller.view
        if view.revision == self._considered:
            return
        self._considered = view.revision
        self._pause.stop()
        self._thinker.forget()
        if (tale := view.story.tale) and tale.ending:
            self._count()
        elif tale:
            self._thinker.ask(self._controller.run.automatic_move(), self._decide)

    def _decide(self, move: Command | None) -> None:
        if move:
            harmless = {Recount, OfferChoices, *self._controller.rules.kit.directing.formalities}
            sweeps = self._is_fresh_result and type(move) not in harmless
            self._move = move
            # Even with animation off, a result must stay long enough to be read.
            self._pause.start(round(self.reading_time() * sweeps))

    def reading_time(self) -> float:
        return _READING_MS * max(0.6, preferences().now.pace)

    def _make_move(self) -> None:
        if self._move and self._move.revision == self._controller.view.revision:
            self._controller.submit_automatic(self._move)

    def _count(self) -> None:
        try:
            self._controller.run.record_ending()
        except StorageError as error:
            self._controller.refused.emit(str(error))
        self.ended.emit()

    def _stop(self) -> None:
        self._pause.stop()
        self._thinker.close()
