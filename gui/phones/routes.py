"""Who is let in, and what each address under the code answers. It runs on the server’s thread."""

import asyncio
import hashlib
import json
import secrets
from concurrent.futures import Future
from typing import Protocol

from aiohttp import web
from pydantic import ValidationError

from gui.phones import limits
from gui.phones.static_files import StaticFiles
from gui.presenter.phones.messages import Tap
from gui.presenter.phones.seating import Visitor
from gui.presenter.phones.snapshot import Json

HEARTBEAT_SECONDS = 3.0

_COOKIE, _TOKEN_BYTES, _A_YEAR = "token", 32, 365 * 24 * 3600
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Server": "Jokers In",
    "X-Content-Type-Options": "nosniff",
}
_LOOPBACK_NAMES = "localhost", "table.test"
"""No public name server can answer for either, so neither can be rebound."""


class Backend(Protocol):
    """The table, on another thread. Each of these returns at once."""

    @property
    def holders(self) -> frozenset[Visitor]: ...

    def visited(self) -> None: ...

    def arrive(self, visitor: Visitor) -> None: ...

    def leave(self, visitor: Visitor) -> None: ...

    def answer(self, visitor: Visitor, tap: Tap) -> Future[Json]: ...

    def picture(self, visitor: Visitor, address: str) -> Future[bytes | None]: ...


class _Stream:
    """Holds only the latest event, so a phone that stops reading costs nothing."""

    def __init__(self, transport: asyncio.Transport | None) -> None:
        self.transport = transport
        self._latest, self._is_fresh = b"", asyncio.Event()

    def put(self, event: bytes) -> None:
        if event != self._latest:
            self._latest = event
            self._is_fresh.set()

    async def next(self) -> bytes:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await self._is_fresh.wait()
        except TimeoutError:
            return _event("beat")
        self._is_fresh.clear()
        return self._latest


def _event(name: str, data: bytes = b"{}") -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), data)


_REPLACED = _event("replaced")


class Routes:
    def __init__(self, host: str, code: str, static: StaticFiles, backend: Backend) -> None:
        self.static, self._code, self._backend = static, code, backend
        self._hosts = {host.lower(), *(_LOOPBACK_NAMES if host.startswith("127.") else ())}
        self._streams: dict[Visitor, _Stream] = {}
        self._taps = limits.Allowance(limits.TAPS)
        self._requests = limits.Allowance(limits.REQUESTS)
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES)

    def send(self, visitor: Visitor, snapshot: bytes) -> None:
        if stream := self._streams.get(visitor):
            stream.put(_event("snapshot", snapshot))

    def playing(self) -> set[asyncio.Transport | None]:
        holders = self._backend.holders
        return {stream.transport for who, stream in self._streams.items() if who in holders}

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        token = request.cookies.get(_COOKIE, "")
        visitor = hashlib.sha256(token.encode(errors="replace")).hexdigest()
        # A stranger can make up tokens, but not a seat.
        sender = visitor if visitor in self._backend.holders else request.remote or ""
        code, slash, address = request.path[1:].partition("/")
        if refusal := self._vet(request, sender, code):
            return refusal
        if code != self._code or not slash:
            return _text(303, "", Location=f"/{self._code}/")
        match request.method, address:
            case "GET", _ if address in self.static.files:
                return self._file(request, address, token)
            case _ if not token:
                return _text(401, "Open the address again, with cookies allowed.")
            case "GET", "stream":
                return await self._stream(request, visitor)
            case "GET", _ if address.startswith("art/"):
                return await self._picture(visitor, address.removeprefix("art/"))
            case "POST", "tap":
                return await self._tap(request, visitor, sender)
        return _text(404, "There is nothing here.")

    def _vet(self, request: web.BaseRequest, sender: str, code: str) -> web.Response | None:
        host = request.headers.get("Host", "").lower()
        if host.partition(":")[0] not in self._hosts:
            return _text(403, "Use the address that the laptop shows.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return _text(403, "Only the table’s own page may ask.")
        self._backend.visited()
        # Once the guesses are used up even the right code must wait, or they would be free.
        if self._wrong_codes.left(sender) < 1:
            return _too_many()
        if not secrets.compare_digest(code.lower().encode(errors="replace"), self._code.encode()):
            self._wrong_codes.spend(sender)
            return _text(403, "Scan the code on the laptop, or type its whole address.")
        return None if self._requests.spend(sender) else _too_many()

    def _file(self, request: web.BaseRequest, name: str, token: str) -> web.Response:
        file, tag = self.static.files[name], f'"{self.static.build}"'
        headers = _HEADERS | {"Cache-Control": "no-cache", "ETag": tag, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == tag:
            response = web.Response(status=304, headers=headers)
        elif "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            response = web.Response(body=file.packed, content_type=file.kind, headers=headers)
        else:
            response = web.Response(body=file.plain, content_type=file.kind, headers=headers)
        if not name and not token:
            token, path = secrets.token_urlsafe(_TOKEN_BYTES), f"/{self._code}/"
            response.set_cookie(
                _COOKIE, token, max_age=_A_YEAR, path=path, httponly=True, samesite="Lax"
            )
        return response

    async def _picture(self, visitor: Visitor, address: str) -> web.Response:
        picture = await asyncio.wrap_future(self._backend.picture(visitor, address))
        if picture is None:
            return _text(404, "There is nothing here.")
        headers = _HEADERS | {"Cache-Control": "private, max-age=86400"}
        return web.Response(body=picture, content_type="image/webp", headers=headers)

    async def _tap(self, request: web.BaseRequest, visitor: Visitor, sender: str) -> web.Response:
        if not self._taps.spend(sender):
            return _too_many()
        if request.content_type != "application/json":  # Which no other site’s form can send.
            return _text(415, "Send JSON.")
        if request.content_length is None:
            return _text(411, "Say how long it is.")
        if request.content_length > limits.BODY_BYTES:
            return _text(413, "That is too long.")
        try:
            async with asyncio.timeout(limits.PATIENCE_SECONDS):
                tap = Tap.model_validate_json(await request.read())
        except TimeoutError:
            return _text(408, "That took too long to arrive.")
        except ValidationError:
            return _text(400, "That is not something that a phone can say.")
        reply = await asyncio.wrap_future(self._backend.answer(visitor, tap))
        return web.Response(body=as_json(reply), content_type="application/json", headers=_HEADERS)

    async def _stream(self, request: web.BaseRequest, visitor: Visitor) -> web.StreamResponse:
        """A token has one, and the newest wins: the old one may be dead without a sign."""
        holders = self._backend.holders
        onlookers = self._streams.keys() - holders - {visitor}
        if visitor not in holders and len(onlookers) >= limits.ONLOOKERS:
            return _too_many()
        if old := self._streams.get(visitor):
            old.put(_REPLACED)
        stream = self._streams[visitor] = _Stream(request.transport)
        self._backend.arrive(visitor)
        response = web.StreamResponse(headers=_HEADERS | {"Content-Type": "text/event-stream"})
        response.force_close()
        try:
            await response.prepare(request)
            event = b""
            while event != _REPLACED:
                event = await stream.next()
                async with asyncio.timeout(limits.PATIENCE_SECONDS):
                    await response.write(event)
        except (TimeoutError, ConnectionError):
            if stream.transport:
                stream.transport.abort()
        finally:
            if self._streams.get(visitor) is stream:
                del self._streams[visitor]
                self._backend.leave(visitor)
        return response


def as_json(data: Json) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _text(status: int, words: str, **headers: str) -> web.Response:
    return web.Response(status=status, text=words, headers=_HEADERS | headers)


def _too_many() -> web.Response:
    return _text(429, "That is too much at once. Wait a moment.", **{"Retry-After": "1"})
