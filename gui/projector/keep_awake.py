"""Holding off the screen saver and the display's sleep."""

from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess


class KeepAwake:
    """wakepy gets a process of its own, which the system forgets as soon as it ends.

    On the window's thread it would wait for a desktop that may never answer, and on another it
    would run the cycle collector, which frees Qt objects.
    """

    def __init__(self) -> None:
        self._holder: BaseProcess | None = None

    def hold(self) -> None:
        from multiprocessing import get_context

        holder = get_context("spawn").Process(target=_stay_awake, daemon=True)
        with suppress(OSError):  # The projector is worth having even if it may doze.
            holder.start()
            self._holder = holder

    def release(self) -> None:
        holder, self._holder = self._holder, None
        if holder:
            holder.kill()
            holder.join()


def _stay_awake() -> None:
    """Until released, or until the program ends, however it does."""
    from multiprocessing import parent_process

    from wakepy import keep

    program = parent_process()
    with keep.presenting(on_fail="pass") as mode:
        if program and mode.active:
            program.join()
