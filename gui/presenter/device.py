"""A screen through which people act."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from psygnal import Signal

from engine.content.settings import Setting
from engine.core.audience import SeatId
from engine.core.command import Command, Refused
from engine.core.views import View
from gui.presenter.actions import Action
from gui.presenter.session import Session, Update


class Device(ABC):
    updated = Signal(Update)
    rested = Signal()
    """It has finished showing an update, so words about that spoil nothing."""
    refused = Signal(str)

    view: View[Any]
    focus: SeatId
    """Whose hand lies at the front of the table, face up or down."""

    def __init__(self, session: Session) -> None:
        self.session, self.rules = session, session.rules

    @property
    def setting(self) -> Setting[Any]:
        return self.session.setting

    @abstractmethod
    def may_give(self, command: Command) -> bool:
        """Whether it is for somebody at this device to give."""

    def own_actions(self) -> Iterable[Action]:
        """Those that are about the device, and not the game."""
        return ()

    def turn_to(self, seat: SeatId) -> None:  # noqa: B027
        """Bring another hand to the front, on a device that has several."""

    def refusal(self, command: Command) -> str | None:
        return self.session.refusal(command) if self.may_give(command) else self._whose(command)

    def _whose(self, command: Command) -> str:
        return f"That is up to {self.view.names.get(command.seat, 'somebody else')}."

    def submit(self, command: Command, *following: Command) -> bool:
        """Carry out a command that answers what is on show, or say why not."""
        if command.revision is None:
            command = command.model_copy(update={"revision": self.view.revision})
        others = (self._whose(each) for each in following if not self.may_give(each))
        if reason := self.refusal(command) or next(others, None):
            self.refused.emit(reason)
            return False
        return self._attempt(partial(self.session.submit, command, *following))

    def why_not(self, action: Action) -> str | None:
        if action.why_not:
            return action.why_not
        if action.choices:
            reasons = [self.why_not(choice) for choice in action.choices]
            return reasons[0] if all(reasons) else None
        return self.refusal(action.command) if action.command else None

    def take(self, action: Action) -> None:
        command = action.afresh() if action.afresh else action.command
        if reason := self.why_not(action):
            self.refused.emit(reason)
        elif action.turn_to:
            self.turn_to(action.turn_to)
        elif (command is None or self.submit(command, *action.following)) and action.then:
            action.then()

    def _attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True
