"""Something that a button or a menu offers."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.audience import SeatId
from engine.cards import Card
from engine.command import Command
from gui.controller import Controller


@dataclass(frozen=True)
class Action:
    """It gives a command, stages cards, does something else, or opens further choices."""

    label: str
    command: Command | None = None
    primary: bool = False
    """The next step, which Enter takes."""
    why_not: str = ""
    """What is missing, when no command can be made yet."""
    stage: tuple[Card, ...] = ()
    then: Callable[[], object] | None = None
    choices: tuple["Action", ...] = ()
    checked: bool | None = None
    hint: str = ""
    pointed: bool = False
    """Whether a hint or a lesson is pointing at it."""
    spare: bool = False
    """A key does the same, so its button gives way when the bar is short of room."""
    chip_to: str | None = None
    """Taking one of the seat's chips to this place does the same."""
    turn_to: SeatId | None = None
    """A seat whose hand it brings to the front, face down."""
    afresh: Callable[[], Command] | None = None
    """Makes the command again when it is given, for one that goes stale while it is offered."""

    def refusal(self, controller: Controller) -> str | None:
        if self.why_not:
            return self.why_not
        if self.choices:
            reasons = [choice.refusal(controller) for choice in self.choices]
            return reasons[0] if all(reasons) else None
        return controller.refusal(self.command) if self.command else None

    def take(self, controller: Controller) -> None:
        command = self.afresh() if self.afresh else self.command
        if reason := self.refusal(controller):
            controller.refused.emit(reason)
        elif self.turn_to:
            controller.turn_to(self.turn_to)
        elif (command is None or controller.submit(command)) and self.then:
            self.then()
