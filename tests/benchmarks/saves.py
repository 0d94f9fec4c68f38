"""A campaign of 100,000 journal entries against one of 1,000."""

import os
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from unittest import mock

from engine import load, save
from engine.core.journal import Journal
from engine.storage import listing
from engine.storage.autosave import Autosaver
from gui.app import application
from gui.panels.journal.panel import JournalPanel
from gui.panels.journal.rows import Reading
from gui.presenter.hot_seat import HotSeat
from gui.presenter.session import Session
from tests.campaigns import act, played

SIZES = {"1k": 1_000, "100k": 100_000}
ROUNDS = 4
ACTIONS = 300
"""In a round: enough for the full file to be rewritten."""


def milliseconds(work, times=1, clock=perf_counter):
    def once():
        start = clock()
        work()
        return (clock() - start) * 1000

    return median(once() for _ in range(times))


def run():
    with TemporaryDirectory() as home, mock.patch.dict(os.environ, JOKERS_IN_HOME=home):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        app = application()  # First, so that all is timed under the window's collector.
        campaign = played(actions=500)
        entries, paths = campaign.journal.entries, {}
        for size, length in SIZES.items():
            campaign.journal = Journal(islice(cycle(entries), length))
            paths[size] = Path(home, f"{size}.json")
            save(campaign, paths[size])
        del campaign
        yield from opening(paths)
        with ExitStack() as stack:
            autosavers = {size: stack.enter_context(Autosaver.open(paths[size])) for size in SIZES}
            yield from acting(autosavers)
            yield from reading(autosavers["100k"].campaign)
            for size, autosaver in autosavers.items():
                for name, time in browsing(app, autosaver):
                    yield f"{name}_ms_{size}", time


def opening(paths):
    times = {
        size: milliseconds(lambda p=path: load(p), 3, process_time) for size, path in paths.items()
    }
    file_ratio = paths["100k"].stat().st_size / paths["1k"].stat().st_size
    yield from ((f"open_ms_{size}", time) for size, time in times.items())
    yield "file_mb_100k", paths["100k"].stat().st_size / 2**20
    yield "file_ratio", file_ratio
    yield "open_ratio", times["100k"] / times["1k"]
    yield "list_ms_100k", milliseconds(lambda: listing.listing_of(paths["100k"]), 9)


def acting(autosavers):
    """Both play the same actions, in turns, and each pays for its own rewrites."""
    times, waits = {size: [] for size in autosavers}, dict.fromkeys(autosavers, 0)
    processor = dict.fromkeys(autosavers, 0)
    for _ in range(ROUNDS):
        for size, autosaver in autosavers.items():
            start = process_time()
            for _ in range(ACTIONS):
                times[size].append(milliseconds(lambda k=autosaver: (act(k.campaign), k.keep())))
            waits[size] += milliseconds(autosaver.settle)
            processor[size] += process_time() - start
            assert autosaver.trouble is None, autosaver.trouble
    means = {size: (sum(times[size]) + waits[size]) / len(times[size]) for size in autosavers}
    yield from ((f"action_ms_{size}", mean) for size, mean in means.items())
    yield "action_ratio", means["100k"] / means["1k"]
    yield "action_cpu_ms_1k", processor["1k"] / len(times["1k"]) * 1000
    yield "action_ratio_cpu", processor["100k"] / processor["1k"]
    yield "slowest_action_ms_100k", max(times["100k"])


def reading(campaign):
    journal = campaign.journal
    rows = Reading(journal)
    yield "rows_ms_100k", milliseconds(lambda: Reading(journal), 9)
    yield "search_ms_100k", milliseconds(lambda: Reading(journal, query="ada succeeds"), 9)
    yield "page_ms_100k", milliseconds(lambda: [rows[row] for row in range(50_000, 50_050)], 9)
    act(campaign)
    yield "catch_up_ms_100k", milliseconds(rows.change, 9)


def browsing(app, autosaver):
    """The Journal tab itself, painted after each step, in processor time."""
    panel = JournalPanel(HotSeat(Session(autosaver)))
    panel.resize(340, 600)
    panel.show()
    app.processEvents()
    bar, chance = panel.lines.verticalScrollBar(), Random(1)
    seats, queries = cycle(["p1", "p2"]), cycle(["a", "ada", "ada succeeds", ""])
    steps = {
        "tab_scroll": lambda: bar.setValue(bar.value() - 60),
        "tab_jump": lambda: bar.setValue(chance.randrange(bar.maximum())),
        "tab_hand_over": lambda: panel.laptop.pick_up(next(seats)),
        "tab_search": lambda: panel.search.setText(next(queries)),
    }
    for name, step in steps.items():
        yield name, milliseconds(lambda s=step: (s(), app.processEvents()), 21, process_time)
    panel.close()
