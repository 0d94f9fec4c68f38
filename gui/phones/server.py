"""The thread that listens. It touches neither Qt nor the game: it asks a :class:`Backend`."""

import asyncio
import logging
import socket
import threading
from collections import Counter
from concurrent.futures import Future
from typing import Any

from aiohttp import web

from gui.phones import limits
from gui.phones.routes import Backend, Routes
from gui.phones.static_files import StaticFiles
from gui.presenter.phones.seating import Visitor

# What strangers send is no news, and a log of it could hold a token.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class _Connections(web.Server):
    """With too many, the busiest address loses its oldest, so a flood shuts nobody else out."""

    def __init__(self, routes: Routes) -> None:
        super().__init__(
            routes.answer,
            handler_cancellation=True,
            logger=_SILENT,
            access_log=None,
            keepalive_timeout=limits.IDLE_SECONDS,
            max_line_size=limits.HEADER_BYTES,
            max_field_size=limits.HEADER_BYTES,
            max_headers=limits.HEADERS,
            lingering_time=1,
            auto_decompress=False,
        )
        self._routes = routes
        self._peers: dict[asyncio.Transport, str] = {}

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._peers = {each: peer for each, peer in self._peers.items() if not each.is_closing()}
        self._peers[transport] = (transport.get_extra_info("peername") or [""])[0]
        if len(self._peers) > limits.CONNECTIONS:
            load, playing = Counter(self._peers.values()), self._routes.playing()
            spare = (each for each in self._peers if each not in playing)
            max(spare, key=lambda each: load[self._peers[each]]).abort()

    def abort(self) -> None:
        for transport in self._peers:
            transport.abort()


class Server:
    def __init__(
        self, host: str, port: int, code: str, static: StaticFiles, backend: Backend
    ) -> None:
        """Raises ``OSError`` if it cannot listen there."""
        listener = socket.create_server((host, port))
        self.port: int = listener.getsockname()[1]
        self.routes = Routes(host, code, static, backend)
        self._loop = asyncio.new_event_loop()
        self._closing = Future[None]()
        self._thread = threading.Thread(
            target=self._run, args=(listener,), name="phones", daemon=True
        )
        self._thread.start()

    def send(self, visitor: Visitor, snapshot: bytes) -> None:
        self._loop.call_soon_threadsafe(self.routes.send, visitor, snapshot)

    def close(self) -> None:
        self._closing.set_result(None)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        connections = _Connections(self.routes)
        listening = await self._loop.create_server(connections, sock=listener)
        await asyncio.wrap_future(self._closing)
        listening.close()
        connections.abort()
        await connections.shutdown(timeout=0.1)
