"""From launch to the first paint, in new processes, against a bare PySide6 window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine.resources import SAMPLES

SECONDS = 35
ROUNDS = 15

# Both sides run this. It watches from outside, so that the application starts as it always does.
WATCH = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def report():
    print(time.process_time(), flush=True)
    os._exit(0)

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, report)
        return False

def watch(*_, run=QApplication.exec):
    (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
    watched = window.play.table.viewport() if sys.argv[1:] else window
    watched.installEventFilter(Watch(window))
    run()

QApplication.exec = watch
"""
BARE = """
app, window = QApplication([]), QMainWindow()
window.resize(1280, 720)
window.show()
app.exec()
"""
APPLICATION = """
from gui.__main__ import main
sys.exit(main())
"""


def run():
    samples = {path.stem: path for path in sorted(SAMPLES.glob("*.json"))}
    tables = {game: (APPLICATION, path) for game, path in samples.items()}
    # The library comes last, and so lists the three campaigns just opened.
    launches = {"bare": (BARE,), **tables, "library": (APPLICATION,)}
    end, rounds = time.monotonic() + SECONDS, []
    with TemporaryDirectory() as bytecode:
        _round(launches, bytecode)  # Compiles all that is imported, and warms the disk's cache.
        while not rounds or (len(rounds) < ROUNDS and time.monotonic() < end):
            rounds.append(_round(launches, bytecode))
    for clock, suffix in enumerate(("", "_cpu")):
        seconds = {name: median(each[name][clock] for each in rounds) for name in launches}
        bare = seconds["bare"]
        yield f"library_vs_bare_window{suffix}", seconds["library"] / bare
        yield f"table_vs_bare_window{suffix}", max(seconds[game] for game in samples) / bare
        yield f"bare_window{suffix}_ms", bare * 1000
    yield "rounds", len(rounds)


def _round(launches, bytecode):
    with TemporaryDirectory() as home:
        variables = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
        variables.update(JOKERS_IN_HOME=home, PYTHONPYCACHEPREFIX=bytecode)
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        return {name: _launch(variables, *launch) for name, launch in launches.items()}


def _launch(variables, script, *arguments):
    """The seconds that passed, and those of the processor."""
    command, root = [sys.executable, "-c", WATCH + script, *arguments], Path(__file__).parents[2]
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=root, env=variables, stdout=subprocess.PIPE) as process:
        line = process.stdout.readline()
        elapsed = time.perf_counter() - start
    if process.returncode:
        raise SystemExit(f"It did not start: {arguments}")
    return elapsed, float(line)
