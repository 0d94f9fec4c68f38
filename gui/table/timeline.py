"""The one clock behind all movement on a table. It runs only while something moves."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from gui.system.collector import postpone_collecting

Script = Iterator[float]
"""Starts tweens, and yields the milliseconds to wait before it goes on."""

_FRAME = 16


@dataclass(slots=True)
class _Tween:
    start: float
    length: float
    show: Callable[[float], None]


class Timeline(QObject):
    finished = Signal()
    """A script has run to its end."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._now = self._resume_at = 0.0
        self._tweens: dict[Hashable, _Tween] = {}
        self._script: Script | None = None
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_playing(self) -> bool:
        return self._script is not None

    @property
    def is_moving(self) -> bool:
        return self.is_playing or bool(self._tweens)

    def tween(
        self, thing: Hashable, length: float, show: Callable[[float], None], delay: float = 0
    ) -> None:
        """Call ``show`` with a share that ends at exactly 1. A thing has one tween at most."""
        if self.pace:
            self._tweens[thing] = _Tween(self._now + delay, length, show)
            self._run()
        else:
            show(1)

    def stop(self, thing: Hashable) -> None:
        self._tweens.pop(thing, None)

    def play(self, script: Script) -> None:
        self.finish()
        self._script, self._resume_at = script, self._now
        if self.pace:
            self._run()
            self.advance(0)
        else:
            self.finish()

    def finish(self) -> None:
        while self.is_moving:
            self.advance(10_000)

    def advance(self, milliseconds: float) -> None:
        self._now += milliseconds
        if self.pace:
            postpone_collecting()
        for thing, tween in list(self._tweens.items()):
            share = min(1, (self._now - tween.start) / tween.length)
            if share == 1:
                del self._tweens[thing]
            if share >= 0:
                tween.show(share)
        while self._script and self._now >= self._resume_at:
            script, self._script = self._script, None  # One that fails is not tried again.
            if (wait := next(script, None)) is None:
                self.finished.emit()
            else:
                self._script, self._resume_at = script, self._now + wait
        if not self.is_moving:
            self._timer.stop()

    def _run(self) -> None:
        if not self._timer.isActive():
            self._clock.start()
            self._timer.start()

    def _tick(self) -> None:
        self.advance(self._clock.restart() / (self.pace or 0.001))
