"""The lesson's hot seat. It plays the Dealer's part, and lets through only the move asked for."""

from functools import partial
from pathlib import Path
from typing import Any

from psygnal import Signal

from engine.content.adventures import Adventure
from engine.core.audience import SeatId
from engine.core.command import Command, Refused
from engine.core.levels import Level
from engine.kit.lesson import LEARNER, LessonStep, Move
from engine.ruleset import ruleset
from engine.solo.lesson_deal import deal
from engine.storage.autosave import Autosaver
from gui.presenter.hot_seat import HotSeat
from gui.presenter.session import Session


class Tutor(HotSeat):
    """Its campaign has no file, and so is gone when the lesson is left."""

    stepped = Signal()

    def __init__(self, game: str) -> None:
        self.lesson = ruleset(game).kit.lesson
        super().__init__(Session(Autosaver(deal(game), Path("A lesson.json"), lock=None)))
        self._starts = [0]
        """For each step so far, how many actions had been taken when it was put to the learner."""
        self._is_done = False

    @property
    def people(self) -> list[SeatId]:
        return [LEARNER]

    @property
    def number(self) -> int:
        return len(self._starts)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number - 1]

    @property
    def move(self) -> Move | None:
        """What the learner has yet to do."""
        return None if self._is_done else self.step.move

    @property
    def is_at_end(self) -> bool:
        return self.number == len(self.lesson.steps)

    def is_asked(self, command: Command) -> bool:
        return self.move is not None and command.is_like(self.move.command)

    def go_on(self) -> None:
        if self.move or self.is_at_end:
            return
        opening = self.lesson.steps[self.number].opening
        self._starts.append(self.session.undoable + bool(opening))
        self._is_done = False
        if opening:
            self.session.submit(*opening)
        self.stepped.emit()

    def follow_move(self) -> None:
        if self._is_done:
            self.go_on()

    # In place of the usual freedoms.

    def refusal(self, command: Command) -> str | None:
        if command.is_talk or self.is_asked(command):
            return super().refusal(command)
        return super().refusal(command) or "That is not the move for this step."

    def submit(self, command: Command, *following: Command) -> bool:
        if reason := self.refusal(command):
            self.refused.emit(reason)
            return False
        self._is_done |= self.is_asked(command)
        return self._attempt(partial(self.session.submit, command))

    def undo(self, actions: int | None = None, *, say_so: bool = False) -> None:
        """Back a step, or as many as it takes to undo that many actions."""
        if self.number == 1:
            self.refused.emit("This is the first step.")
            return
        taken = self.session.undoable
        self._starts.pop()
        while actions and self.number > 1 and taken - self._starts[-1] < actions:
            self._starts.pop()
        self._is_done = False
        if since := taken - self._starts[-1]:
            self.session.undo(since, say_so=True, for_good=True)
        self.stepped.emit()

    def seat_dealer(self, level: Level, adventure: Adventure[Any, Any] | None) -> None:
        raise Refused("The lesson has a Dealer already. Leave it, and choose Play solo.")
