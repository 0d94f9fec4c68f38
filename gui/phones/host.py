"""Joins the server’s thread to the table, which is touched only on the window’s."""

import errno
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.content.errors import cause
from engine.core.audience import SeatId
from gui import theme
from gui.phones.art import Art, face, shrunk
from gui.phones.routes import as_json
from gui.phones.server import Server
from gui.phones.static_files import StaticFiles
from gui.preferences import preferences
from gui.presenter.phones.hub import BEFORE_THE_WINDOW, Hub
from gui.presenter.phones.messages import Tap
from gui.presenter.phones.seating import Seating, Visitor
from gui.presenter.phones.snapshot import FACE, HANDOUT, Json
from gui.presenter.session import Session
from gui.system.worker import Worker
from gui.table.art import CardStyle

T = TypeVar("T")

USUAL_PORT = 8052


class CannotListen(Exception):
    """With a sentence that says why."""


class Host(QObject):
    changed = Signal()
    """As :attr:`Hub.changed`, but between actions and never in the middle of one."""
    _posted = Signal()

    def __init__(self, session: Session, host: str, port: int | None, parent: QObject) -> None:
        """With no port, or 0, it keeps the last one if it can, so that phones find it again."""
        super().__init__()
        self._session, self.seating = session, Seating.of(session.path)
        self.holders = frozenset[Visitor]()
        self.was_visited = False
        self._inbox = SimpleQueue[tuple[Future[Any], Callable[[], object]]]()
        self._workers: dict[SeatId, Worker] = {}
        self._is_closed = False
        self._posted.connect(self._drain, Qt.ConnectionType.QueuedConnection)
        self._dress()
        self._server = self._listen(host, port)
        self.setParent(parent)

        seating = self.seating
        if seating.host != host:
            seating.holders = {}  # A browser shows its token only to the address that gave it.
        seating.host, seating.port = host, self._server.port
        seating.is_on, seating.run = True, seating.run + 1
        seating.keep(session.path)
        self.hub = Hub(session, seating, self._worker_for, odds=preferences().now.coach)
        self.holders = frozenset(seating.holders.values())

        self._publish_soon = QTimer(self, singleShot=True, interval=0)
        self._publish_soon.timeout.connect(self._publish)
        self._announce_soon = QTimer(self, singleShot=True, interval=0)
        self._announce_soon.timeout.connect(self.changed)
        self.hub.stirred.connect(self._stir)
        self.hub.changed.connect(self._follow_hub)
        session.changed.connect(self._publish_unless_busy, priority=BEFORE_THE_WINDOW - 1)
        preferences().changed.connect(self._redress)
        preferences().coach_changed.connect(self._show_odds)

    @property
    def address(self) -> str:
        return f"http://{self.seating.host}:{self.seating.port}/{self.seating.code}"

    def close(self, *, forget: bool) -> None:
        """To forget is to void the code and every token."""
        self._is_closed = True
        self._session.changed.disconnect(self._publish_unless_busy)
        self.hub.close()
        self._server.close()
        for worker in self._workers.values():
            worker.close()
        self.seating.is_on = False
        (Seating() if forget else self.seating).keep(self._session.path)
        self._announce_soon.stop()
        self.deleteLater()

    def _listen(self, host: str, port: int | None) -> Server:
        listen = partial(Server, host, code=self.seating.code, static=self._static, backend=self)
        if not port and (likely := self.seating.port or (USUAL_PORT if port is None else 0)):
            with suppress(OSError):
                return listen(likely)
        try:
            return listen(port or 0)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotListen(f"Port {port} is in use by another program.") from error
            if error.errno == errno.EADDRNOTAVAIL:
                raise CannotListen(f"{host} is not an address of this computer.") from error
            raise CannotListen(f"Phones cannot be served at {host}: {cause(error)}.") from error

    # For the server’s thread.

    def visited(self) -> None:
        if not self.was_visited:
            self.was_visited = True
            self._post(self._follow_hub)

    def arrive(self, visitor: Visitor) -> None:
        self._post(lambda: self.hub.arrive(visitor))

    def leave(self, visitor: Visitor) -> None:
        self._post(lambda: self.hub.leave(visitor))

    def answer(self, visitor: Visitor, tap: Tap) -> Future[Json]:
        return self._post(lambda: self.hub.answer(visitor, tap))

    def picture(self, visitor: Visitor, address: str) -> Future[bytes | None]:
        return self._post(partial(self._picture, visitor, address))

    def _post(self, work: Callable[[], T]) -> Future[T]:
        self._inbox.put((future := Future[T](), work))
        self._posted.emit()
        return future

    # On the window’s.

    def _drain(self) -> None:
        """Only what is there now, so that the window gets its turn."""
        for future, work in [self._inbox.get() for _ in range(self._inbox.qsize())]:
            if not self._is_closed and future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)
                    sys.excepthook(type(error), error, error.__traceback__)
        self._publish()

    def _publish_unless_busy(self) -> None:
        """Before the window moves, but only once for a burst of taps."""
        if self._inbox.empty():
            self._publish()

    def _publish(self) -> None:
        if not self._is_closed:
            seats = self._session.public_view.seats
            colours = {seat: theme.seat_colour(seat, seats) for seat in seats}
            dress = {"build": self._static.build, "colours": colours}
            for visitor, snapshot in self.hub.snapshots():
                self._server.send(visitor, as_json(snapshot | dress))

    def _stir(self) -> None:
        self._publish_soon.start()

    def _follow_hub(self) -> None:
        self.holders = frozenset(self.seating.holders.values())
        self._announce_soon.start()

    def _picture(self, visitor: Visitor, address: str) -> bytes | None:
        if address.startswith(FACE):
            likeness = self.hub.face(visitor, address)
            return face(likeness, self._session.setting.look) if likeness else None
        if picture := self.hub.picture(visitor, address):
            return shrunk(picture, is_handout=address.startswith(HANDOUT))
        return self._art.painted(address)

    def _worker_for(self, seat: SeatId) -> Worker:
        if seat not in self._workers:
            self._workers[seat] = Worker(self)
        return self._workers[seat]

    def _style(self) -> CardStyle:
        setting = self._session.setting
        return CardStyle.of(setting.deck, setting.look, preferences().now)

    def _dress(self) -> None:
        self._static = StaticFiles(self._session.setting.look, self._style())
        self._art = Art(self._style())

    def _redress(self) -> None:
        if not self._is_closed and self._style() != self._static.style:
            self._dress()
            self._server.routes.static = self._static
            self.hub.stir()

    def _show_odds(self) -> None:
        if not self._is_closed:
            self.hub.show_odds(preferences().now.coach)
