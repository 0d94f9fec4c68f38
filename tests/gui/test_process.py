"""What only a process of its own can show: that it survives an error, and closes on a signal."""

import os
import signal
import subprocess
import sys

import pytest

from engine import Campaign, save

PROGRAM = """
import os, sys
from pathlib import Path
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from engine.commands import Narrate
from gui import app

def go():
    window = next(w for w in QApplication.topLevelWidgets() if hasattr(w, "play"))
    QTimer.singleShot(30_000, lambda: os._exit(2))  # Should the test never get to close it.
{}

app.application()
QTimer.singleShot(0, go)
sys.exit(app.run(Path(sys.argv[1])))
"""
FAULT = """
    table = window.play.table
    if sys.argv[2] == "handler":
        table.pointer.press = lambda *_, **__: [][0]
    else:
        window.laptop.updated.connect(lambda: window.notice.isVisible() or [][0])
    hand = table.felt.layout.front.rect.center().toPoint()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=hand)
    QTest.qWait(50)
    print(window.notice.text.text())
    window.close()
"""
NARRATION = """
    window.laptop.submit(Narrate(seat="dealer", text="The last word"))
    print("ready", flush=True)
"""


@pytest.fixture
def start(tmp_path):
    save(Campaign.start("fistful", seed=1), path := tmp_path / "campaign.json")

    def start(script, *arguments):
        command = [sys.executable, "-c", PROGRAM.format(script), str(path), *arguments]
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)

    return start


@pytest.mark.slow
@pytest.mark.parametrize("where", ["handler", "slot"])
def test_an_index_error_inside_a_handler_is_reported_and_ends_nothing(start, where):
    with start(FAULT, where) as program:
        said, _ = program.communicate(timeout=120)
    assert program.returncode == 0
    assert "The campaign has come to no harm." in said


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process a signal.")
def test_sigterm_closes_the_campaign_properly(start, tmp_path):
    with start(NARRATION) as program:
        assert program.stdout.readline() == "ready\n"
        program.send_signal(signal.SIGTERM)
        assert program.wait(timeout=120) == 0
    assert "The last word" in (tmp_path / "campaign.json").read_text(encoding="utf-8")
    assert not list(tmp_path.glob("*.recovery"))
