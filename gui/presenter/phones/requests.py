"""Help that one player has asked of another, who is to agree on a screen of their own."""

from collections.abc import Iterator
from dataclasses import dataclass

from psygnal import Signal

from engine.core.audience import SeatId
from engine.core.command import Command, Refused, require
from gui.presenter.session import Session


@dataclass(frozen=True)
class Request:
    asker: SeatId
    helper: SeatId
    commands: tuple[Command, ...]
    """The whole action, which waits on the helper."""
    question: str
    revision: int


class Requests:
    changed = Signal()
    declined = Signal(Request)

    def __init__(self, session: Session) -> None:
        self._session = session
        self._by_asker: dict[SeatId, Request] = {}

    def __iter__(self) -> Iterator[Request]:
        return iter(list(self._by_asker.values()))

    def ask(self, asker: SeatId, helper: SeatId, commands: tuple[Command, ...], terms: str) -> None:
        table = self._session.public_view
        question = f"{table.names[asker]} asks {table.names[helper]} for help. {terms}."
        self._by_asker[asker] = Request(asker, helper, commands, question, table.revision)
        self.changed.emit()

    def answer(self, seat: SeatId, question: str, *, agrees: bool) -> None:
        """The helper may agree or decline, and the asker may withdraw."""
        request = next((each for each in self if each.question == question), None)
        if request is None or seat not in (request.asker, request.helper):
            raise Refused("That is no longer being asked.")
        require(seat == request.helper or not agrees, "That is for the helper to say.")
        self._drop(request)
        if agrees:
            self._session.submit(*request.commands)
        elif seat == request.helper:
            self.declined.emit(request)

    def follow(self) -> None:
        """Forget those that the table has overtaken."""
        session = self._session
        for request in self:
            is_stale = session.has_moved_on(request.asker, request.revision)
            if is_stale or session.refusal(request.commands[0]):
                self._drop(request)

    def _drop(self, request: Request) -> None:
        del self._by_asker[request.asker]
        self.changed.emit()
