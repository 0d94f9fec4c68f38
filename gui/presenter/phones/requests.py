"""Help that one player has asked of another, who is to agree on a screen of their own."""

from collections.abc import Iterator
from dataclasses import dataclass

from psygnal import Signal

from engine.core.audience import SeatId
from engine.core.command import Command, require
from gui.presenter.session import Session


@dataclass(frozen=True)
class Request:
    asker: SeatId
    command: Command
    """The helper’s own."""
    question: str
    challenge: int

    @property
    def helper(self) -> SeatId:
        return self.command.seat


class Requests:
    changed = Signal()
    declined = Signal(Request)

    def __init__(self, session: Session) -> None:
        self._session = session
        self._by_asker: dict[SeatId, Request] = {}

    def __iter__(self) -> Iterator[Request]:
        return iter(list(self._by_asker.values()))

    def ask(self, asker: SeatId, command: Command, terms: str) -> None:
        table = self._session.public_view
        question = f"{table.names[asker]} asks {table.names[command.seat]} for help. {terms}."
        self._by_asker[asker] = Request(asker, command, question, table.challenges_called)
        self.changed.emit()

    def answer(self, seat: SeatId, question: str, *, agrees: bool) -> None:
        """The helper may agree or decline, and the asker may withdraw."""
        for request in self:
            if request.question == question and seat == request.helper:
                self._drop(request)
                if agrees:
                    self._session.submit(request.command)
                else:
                    self.declined.emit(request)
                return
            if request.question == question and seat == request.asker:
                require(not agrees, "That is for the helper to say.")
                self._drop(request)
                return
        require(False, "That is no longer being asked.")

    def follow(self) -> None:
        """Forget those that the table has overtaken."""
        session = self._session
        for request in self:
            is_over = request.challenge != session.public_view.challenges_called
            if session.has_jumped or is_over or session.refusal(request.command):
                self._drop(request)

    def _drop(self, request: Request) -> None:
        del self._by_asker[request.asker]
        self.changed.emit()
