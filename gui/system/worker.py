"""Slow questions, answered off the window's thread."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")

_SWITCH_SECONDS = 0.0001
"""A frame lets go of the interpreter several times, and by default waits 5 ms to get it back."""


class Worker(QObject):
    """Answers only the latest question. Its owner must ``close`` it."""

    _done = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._pool = ThreadPoolExecutor(1, "worker")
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
        future = self._pool.submit(work)
        self._asked = future, then
        future.add_done_callback(self._done.emit)

    def forget(self) -> None:
        """Drop the question in hand, so that its answer never comes."""
        asked, self._asked = self._asked, None
        if asked:
            asked[0].cancel()

    def close(self) -> None:
        self._closed = True
        self.forget()
        self._pool.shutdown()

    def _answer(self, future: Future[Any]) -> None:
        if self._asked and self._asked[0] is future:
            then, self._asked = self._asked[1], None
            then(future.result())
