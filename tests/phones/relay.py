"""A stretch of loopback that can go silent without closing, as Wi-Fi does."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, address):
        self._table = urlsplit(address)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}{self._table.path}"
        self.loses_a_reply = False
        self._sockets, self._streams, self._silent = [], set(), set()
        threading.Thread(target=self._accept, daemon=True).start()

    def go_silent(self):
        """For good, on the streams that are open now. Neither end is told."""
        self._silent |= self._streams

    def close(self):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                far = socket.create_connection((self._table.hostname, self._table.port))
                self._sockets += near, far
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                if b"text/event-stream" in data and data.startswith(b"HTTP"):
                    self._streams |= {source, target}
                if self.loses_a_reply and data.startswith(b"HTTP") and b"application/json" in data:
                    self.loses_a_reply = False
                    self._silent |= {source, target}
                if source not in self._silent:
                    target.sendall(data)
            if source not in self._silent:
                target.shutdown(socket.SHUT_WR)
