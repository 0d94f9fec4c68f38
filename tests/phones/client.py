"""A phone that is only an HTTP client. The window runs while it waits."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from itertools import count
from urllib.parse import urlsplit

from PySide6.QtWidgets import QApplication

_IDS = count()


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        QApplication.processEvents()
        time.sleep(0.001)


def meanwhile(*works):
    """Do these all at once on other threads, and return what each does."""
    with ThreadPoolExecutor(len(works)) as pool:
        futures = [pool.submit(work) for work in works]
        until(lambda: all(future.done() for future in futures))
    return [future.result() for future in futures]


class Client:
    def __init__(self, address):
        self.address = urlsplit(address)
        self.cookie, self.snapshot = "", None

    def connect(self):
        return HTTPConnection(self.address.hostname, self.address.port, timeout=20)

    def fetch(self, name="", body=None, **headers):
        """It blocks. A name that starts with a slash is not under the code."""
        path = name if name.startswith("/") else f"{self.address.path}/{name}"
        headers = {"Cookie": self.cookie, "Content-Type": "application/json"} | {
            key.replace("_", "-"): value for key, value in headers.items()
        }
        connection = self.connect()
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        if name != "stream" or response.status != 200:
            response.body = response.read()
            connection.close()
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def request(self, *args, **headers):
        return meanwhile(lambda: self.fetch(*args, **headers))[0]

    def body(self, **message):
        moment = {key: self.snapshot[key] for key in ("run", "revision")} if self.snapshot else {}
        return json.dumps({"id": str(next(_IDS)), **moment, "message": message})

    def tap(self, **message):
        return json.loads(self.request("tap", self.body(**message)).body)

    def join(self, seat):
        self.request()
        threading.Thread(target=self._read, args=[self.request("stream")], daemon=True).start()
        until(lambda: self.snapshot)
        assert self.tap(kind="sit", seat=seat) == {}
        until(
            lambda: (
                self.snapshot["screen"] == "table"
                or any(s["isAsked"] for s in self.snapshot["seats"])
            )
        )
        return self

    def _read(self, stream):
        for snapshot in self.snapshots(stream):
            self.snapshot = snapshot

    def snapshots(self, stream):
        with stream, suppress(OSError, HTTPException):
            for line in stream:
                if line.startswith(b'data: {"'):
                    yield json.loads(line.removeprefix(b"data: "))
