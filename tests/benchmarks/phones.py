"""Eight plain HTTP clients as phones on the real window, with the projector up. Linux only."""

import json
import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from statistics import median
from threading import Barrier, Condition, Thread

from tests.benchmarks.frames import _frame, _screens, _tables, resident

SEATS = [f"p{n}" for n in range(1, 9)]
ACTIONS, ROUNDS = 25, 5


def run():
    with tempfile.TemporaryDirectory() as home:
        os.environ["JOKERS_IN_HOME"] = home
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={_screens(Path(home))}"
        # In a process of their own, so that they share neither its memory nor its interpreter.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as phones:
            yield from _figures(phones)


def _figures(phones):
    from PySide6.QtCore import QEventLoop, QTimer
    from PySide6.QtTest import QTest

    from engine import Campaign
    from engine.core.cards import Suit
    from engine.games.fistful import commands as do
    from engine.games.fistful.phases import Person as Stranger
    from gui.app import application
    from gui.window.main_window import Window
    from tests.gui.person import LEFT, Person

    application()
    window = Window()
    window.resize(1920, 1080)
    window.show()
    window.begin(Campaign.start("fistful", 8, seed=1))
    you = Person(window).wait()
    you.keys("F5")

    def rest():
        for table in _tables():
            table.timeline.finish()
        you.wait()

    def elsewhere(work, *args):
        future, loop = phones.submit(work, *args), QEventLoop()
        timer = QTimer(loop, interval=20, timeout=lambda: future.done() and loop.quit())
        timer.start()
        loop.exec()
        timer.stop()
        rest()
        return future.result()

    def call(command=None):
        assert window.laptop.submit(
            command or do.CallTask(player="p1", suit=Suit.HEARTS, against=Stranger())
        )
        rest()
        return you.view.revision

    def at_the_laptop():
        """From the click on Play, through the rules and the autosave, to a painted frame."""
        call()
        window.laptop.pick_up("p1")
        you.play.seat_session.stage(you.view.hand[0])
        rest()
        button, tables, start = you.button("Play"), _tables(), time.perf_counter()
        QTest.mouseClick(button, LEFT)
        _frame(tables)
        seconds = time.perf_counter() - start
        assert you.view.result
        rest()
        return seconds

    control = window.phones.controls()
    control.turn_on("127.0.0.1", 0)
    first_load = elsewhere(_join, control.host.address)
    pairs = [(at_the_laptop(), elsewhere(_play, call())) for _ in range(ACTIONS)]
    laptop, phone = map(median, zip(*pairs, strict=True))
    yield "all_phones_vs_laptop_action", phone / laptop
    yield "tap_to_last_phone_ms", phone * 1000
    yield "laptop_action_ms", laptop * 1000
    everyone = do.CallInitiative(party=tuple(SEATS), against=Stranger())
    accepted = sum(elsewhere(_play_at_once, call(everyone)) for _ in range(ROUNDS))
    yield "simultaneous_accepted", accepted / (ROUNDS * len(SEATS))
    yield "first_load_kb", first_load / 1000
    yield "memory_mb", resident()
    control.turn_off()
    alone = median(at_the_laptop() for _ in range(ACTIONS))
    yield "all_phones_vs_laptop_action_with_phones_off", phone / alone
    window.close()


# In the phones' process.

_clients, _updated = [], Condition()


def _join(address):
    """The most bytes that any phone takes in, headers included, until it has its cards."""
    from engine.resources import ASSETS
    from tests.phones.client import Client

    files = [path.name for path in (ASSETS / "phones").iterdir() if path.suffix in (".js", ".css")]
    loads = []
    for seat in SEATS:
        _clients.append(client := Client(address))
        responses = [client.fetch(client.address.path), client.fetch(Accept_Encoding="gzip")]
        responses.append(stream := client.fetch("stream"))
        Thread(target=_listen, args=(client, stream), daemon=True).start()
        _wait(lambda client=client: client.snapshot)
        lobby = client.snapshot
        responses.append(client.fetch("tap", client.body(kind="sit", seat=seat)))
        _wait(lambda client=client: client.snapshot["screen"] == "table")
        faces = {"back", *(card["face"] for card in client.snapshot["hand"])}
        names = *files, "theme.css", "body.ttf", "bold.ttf", "title.ttf", "art/chip/real"
        for name in (*names, *(f"art/card/{face}" for face in faces)):
            responses.append(client.fetch(name, Accept_Encoding="gzip"))
        assert all(response.status < 400 for response in responses)
        sizes = (len(str(each.headers)) + len(getattr(each, "body", b"")) for each in responses)
        loads.append(sum(sizes) + len(json.dumps([lobby, client.snapshot])))
    return max(loads)


def _listen(client, stream):
    for snapshot in client.snapshots(stream):
        with _updated:
            client.snapshot = snapshot
            _updated.notify_all()


def _wait(condition):
    with _updated:
        assert _updated.wait_for(condition, 30)


def _all_reach(revision):
    _wait(lambda: all(client.snapshot["revision"] >= revision for client in _clients))


def _ready(client):
    """Stage a card, and return the tap that plays it."""
    client.fetch("tap", client.body(kind="stage", card=client.snapshot["hand"][0]["face"]))
    return client.body(kind="take", action=["Play"])


def _play(revision):
    _all_reach(revision)
    tap = _ready(_clients[0])
    time.sleep(0.1)
    with ThreadPoolExecutor(1) as thumb:
        start = time.perf_counter()
        thumb.submit(_clients[0].fetch, "tap", tap)
        _all_reach(revision + 1)
        return time.perf_counter() - start


def _play_at_once(revision):
    _all_reach(revision)
    taps, together = list(map(_ready, _clients)), Barrier(len(_clients))

    def play(client, tap):
        together.wait()
        return client.fetch("tap", tap).body == b"{}"

    with ThreadPoolExecutor(len(_clients)) as thumbs:
        return sum(thumbs.map(play, _clients, taps))
