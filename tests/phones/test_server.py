"""Who gets in, and the limits, against the window’s own server on loopback."""

import gc
import logging
import socket
import sys
import threading
from contextlib import ExitStack

import pytest

from engine.commands import Narrate
from gui.phones import limits
from gui.presenter.phones.seating import CODE_LENGTH, CODE_LETTERS
from tests.phones.client import Client, meanwhile, until


@pytest.fixture
def ada(serve):
    return Client(serve().address).join("p1")


def plays_on(client):
    assert client.tap(kind="say", way="tale", text="Still here.") == {}
    until(lambda: client.snapshot["latest"][-1]["text"] == "Still here.")
    return True


def test_other_names_other_sites_and_other_paths_are_refused(ada):
    tale = ada.body(kind="say", way="tale", text="Forged.")
    assert ada.request(Host="rebound.example").status == 403
    assert ada.request("tap", tale, Origin="http://other.example").status == 403
    assert ada.request("tap", tale, Content_Type="text/plain").status == 415
    assert ada.request("tap", tale, Cookie="").status == 401
    assert b"Choose your character" in ada.request("tap", tale, Cookie="token=made-up").body
    for name in ("../pyproject.toml", "snapshot.d.ts", "art/card/ZZ", "art/picture/1", "tap"):
        assert ada.request(name).status == 404
    assert "Forged" not in str(ada.tap(kind="read"))


def test_malformed_and_oversized_input_is_refused(ada, caplog):
    caplog.set_level(logging.DEBUG)
    for body in (
        b"",
        b"\xff\xfe",
        b"[" * 9000,
        ada.body(kind="deal"),
        ada.body(kind="stage", card="1000X"),
        ada.body(kind="take", action=["Play"], seat="p2"),
        ada.body(kind="say", way="tale", text="\ud800"),
        ada.body(kind="say", way="tale", text="x" * 2001),
    ):
        assert ada.request("tap", body).status == 400
    assert ada.request("tap", b" " * (limits.BODY_BYTES + 1)).status == 413
    assert ada.request(Cookie=ada.cookie + "x" * limits.HEADER_BYTES).status == 400
    assert ada.cookie not in caplog.text
    assert plays_on(ada)


def test_the_code_cannot_be_guessed_at_the_permitted_rate(ada, monkeypatch):
    a_whole_subnet, a_year = 254 * limits.WRONG_CODES.each_second, 365 * 24 * 3600
    assert len(CODE_LETTERS) ** CODE_LENGTH / a_whole_subnet > 100 * a_year
    stranger = Client(ada.address.geturl())
    assert stranger.request(ada.address.path.upper()).status == 303
    (statuses,) = meanwhile(lambda: [stranger.fetch("/aaaaaaaa/").status for _ in range(30)])
    assert statuses[: limits.WRONG_CODES.at_once] == [403] * limits.WRONG_CODES.at_once
    assert statuses.count(429) > 10
    assert not stranger.cookie
    assert plays_on(ada)


def test_an_allowance_fills_again_for_each_sender():
    now = 0
    allowance = limits.Allowance(limits.Rate(2, 1), lambda: now)
    assert [allowance.spend(who) for who in "aaab"] == [True, True, False, True]
    now = 1
    assert [allowance.spend("a") for _ in range(2)] == [True, False]


def test_a_flood_of_taps_stops_only_its_sender(serve, monkeypatch):
    monkeypatch.setattr(limits, "TAPS", limits.Rate(5, 0))
    address = serve().address
    ada, bo = Client(address).join("p1"), Client(address).join("p2")
    assert [bo.request("tap", b"{}").status for _ in range(7)] == [400] * 5 + [429] * 2
    assert plays_on(ada)


def test_too_many_connections_cost_the_idle_ones(ada):
    with ExitStack() as stack:
        where = ada.address.hostname, ada.address.port
        idle = [
            stack.enter_context(socket.create_connection(where, 20))
            for _ in range(limits.CONNECTIONS + 5)
        ]
        assert plays_on(ada)
        assert idle[0].recv(1) == b""


def test_there_is_a_limit_to_onlookers(ada, monkeypatch):
    monkeypatch.setattr(limits, "ONLOOKERS", 2)
    streams = [ada.request("stream", Cookie=f"token={n}") for n in range(3)]
    assert [stream.status for stream in streams] == [200, 200, 429]


def test_a_phone_that_stops_reading_is_dropped_and_holds_nobody_up(serve, window, monkeypatch):
    host = serve()
    ada, bo = Client(host.address).join("p1"), Client(host.address).join("p2")
    unread = bo.request("stream")
    monkeypatch.setattr(limits, "PATIENCE_SECONDS", 0.5)
    visitor = host.seating.holders["p2"]
    for megabytes in (20, 21):  # An evening’s snapshots, which is more than the buffers hold.
        host._server.send(visitor, b" " * (megabytes << 20))
        window.laptop.submit(Narrate(seat="p3", text="Meanwhile."))
        assert plays_on(ada)
    until(lambda: host._server.send(visitor, b" " * (22 << 20)) or not host.hub.is_connected("p2"))
    unread.close()


def test_the_token_is_written_nowhere(ada, window, home):
    assert plays_on(ada)
    window.show_library()
    token = ada.cookie.removeprefix("token=").encode()
    files = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert len(token) > 40
    assert not [path for path, data in files.items() if token in data]
    code = ada.address.path[1:].encode()
    assert [path.parent.name for path, data in files.items() if code in data] == ["phones"]


def test_the_server_only_accepts_and_only_the_window_collects(serve):
    outgoing, collectors, is_watching = [], set(), True
    calls = "socket.connect", "socket.sendto", "socket.gethostbyname", "socket.getaddrinfo"

    def audit(event, _):  # It cannot be taken out again.
        if (
            is_watching
            and event in calls
            and not threading.current_thread().name.startswith("ThreadPool")
        ):
            outgoing.append(event)

    def note(*_):
        collectors.add(threading.current_thread())

    sys.addaudithook(audit)
    gc.callbacks.append(note)
    try:
        ada = Client(serve().address).join("p1")
        meanwhile(lambda: [ada.fetch("tap", ada.body(kind="read")) for _ in range(40)])
        gc.collect(0)
    finally:
        is_watching = False
        gc.callbacks.remove(note)
    assert collectors == {threading.main_thread()}
    assert not outgoing
