"""Slow questions, answered off the window's thread."""

import gc
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, ClassVar, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")

_SWITCH_SECONDS = 0.0001
"""A frame lets go of the interpreter several times, and by default waits 5 ms to get it back."""


class Thinker(QObject):
    """Answers only the latest question. Its owner must ``close`` it."""

    _done = Signal(object)
    _at_work: ClassVar[set[Future[Any]]] = set()
    """The cycle collector rests while any thinker works, or it might free Qt objects there."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._pool = ThreadPoolExecutor(1, "thinker")
        self._asked: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._closed = False
        self._done.connect(self._answer, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._asked is not None

    def ask(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """``work`` must touch no widget. Its result, or its error, comes back on this thread."""
        self.forget()
        if self._closed:
            return
        gc.disable()
        future = self._pool.submit(work)
        self._at_work.add(future)
        self._asked = future, then
        future.add_done_callback(self._finish)

    def forget(self) -> None:
        """Drop the question in hand, so that its answer never comes."""
        asked, self._asked = self._asked, None
        if asked:
            asked[0].cancel()

    def close(self) -> None:
        self._closed = True
        self.forget()
        self._pool.shutdown()
        self._collect_again()

    def _finish(self, future: Future[Any]) -> None:
        self._at_work.discard(future)
        self._done.emit(future)

    def _answer(self, future: Future[Any]) -> None:
        self._collect_again()
        if self._asked and self._asked[0] is future:
            then, self._asked = self._asked[1], None
            then(future.result())

    def _collect_again(self) -> None:
        if not self._at_work:
            gc.enable()
