"""What a frame of the real window costs, against one full-window blit in the same run."""

import json
import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

FRAME = 16


def run():
    with tempfile.TemporaryDirectory() as home:
        os.environ["JOKERS_IN_HOME"] = home
        os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={_screens(Path(home))}"
        yield from _figures()


def _screens(folder):
    screen = {"y": 0, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}
    laptop = screen | {"name": "laptop", "x": 0, "width": 3840, "height": 2160}
    wall = screen | {"name": "wall", "x": 3840, "width": 1920, "height": 1080}
    (path := folder / "screens.json").write_text(json.dumps({"screens": [laptop, wall]}))
    return path


def _figures():
    from engine import Campaign
    from gui.app import application
    from gui.system.collector import collect_if_due
    from gui.window.main_window import Window
    from tests.gui.person import Person

    application()
    window = Window()
    window.resize(1920, 1080)
    window.show()
    window.begin(Campaign.start("fistful", 8, seed=1))
    you = Person(window).wait()
    you.scene.timeline.finish()

    blit = _blit(window)
    yield "blit_ms", blit * 1000
    deal = _deal(you)
    yield "deal_frame_vs_blit", median(deal) / blit
    yield "worst_deal_frame_vs_blit", max(deal) / blit
    yield "worst_deal_frame_ms", max(deal) * 1000
    yield "drag_frame_vs_blit", median(_drag(you)) / blit
    yield "confirm_to_first_frame_ms", median(_confirm(you) for _ in range(15)) * 1000
    collect_if_due()  # What the animations put off is no part of being idle.
    yield "idle_cpu_share", _idle(you)
    yield "memory_mb", resident()
    with _thinking():
        yield "thinking_deal_frame_vs_blit", median(_deal(you, time.perf_counter)) / blit
    you.keys("F5")
    yield "projector_deal_frame_vs_blit", median(_deal(you)) / blit
    you.keys("F5")
    window.resize(3840, 2160)
    you.wait()
    yield "deal_frame_4k_vs_blit_4k", median(_deal(you)) / _blit(window)
    window.close()


def _timed(work, clock=time.process_time):
    """In processor time unless told, or the worst frame would be whichever was interrupted."""
    start = clock()
    work()
    return clock() - start


def _blit(window):
    """A bare widget of the window's size that draws one opaque pixmap."""
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QPainter
    from PySide6.QtWidgets import QApplication, QWidget

    picture = window.grab()

    class Bare(QWidget):
        def paintEvent(self, _):
            with QPainter(self) as painter:
                painter.drawPixmap(0, 0, picture)

    bare = Bare()
    bare.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
    bare.resize(window.size())
    bare.show()
    times = [_timed(lambda: (bare.update(), QApplication.processEvents())) for _ in range(120)]
    bare.close()
    window.activateWindow()
    return median(times[20:])


def _tables():
    from PySide6.QtWidgets import QApplication

    from gui.table.view import TableView

    return [w.felt for w in QApplication.allWidgets() if isinstance(w, TableView) and w.isVisible()]


def _frame(tables):
    """Move the clocks on by hand, so that every frame is painted and none is waited for."""
    from PySide6.QtWidgets import QApplication

    for table in tables:
        table.timeline.advance(FRAME)
        table.timeline._timer.stop()
    for _ in range(2):  # The scene's changes, then the paint that they ask for.
        QApplication.processEvents()


def _deal(you, clock=time.process_time):
    """Gather all 63 cards, shuffle and deal again, three times."""
    from engine.commands import Redeal

    times, tables = [], _tables()
    for _ in range(3):
        assert you.play.laptop.submit(Redeal())
        while you.scene.timeline.is_moving:
            times.append(_timed(lambda: _frame(tables), clock))
    return times


def _drag(you):
    from PySide6.QtCore import QPoint
    from PySide6.QtTest import QTest

    tables = _tables()
    you.pick_up()
    you.scene.timeline.finish()
    start = you.card(you.view.hand[3])
    you.carry(start, start - QPoint(0, 40))
    assert you.play.table.pointer.is_dragging

    def move(step):
        QTest.mouseMove(you.felt, start + QPoint(3 * step - 300, -2 * step))
        _frame(tables)

    times = [_timed(lambda step=step: move(step)) for step in range(200)]
    you.let_go(start)
    you.keys("Escape")
    return times


def _confirm(you):
    """From the click on Play, through the rules and the autosave, to a painted frame."""
    from PySide6.QtTest import QTest

    from tests.gui.person import LEFT

    you.press("Person", "Call it")
    you.keys("Space", "1")
    you.scene.timeline.finish()
    button, tables = you.wait().button("Play"), _tables()
    seconds = _timed(lambda: (QTest.mouseClick(button, LEFT), _frame(tables)), time.perf_counter)
    you.scene.timeline.finish()
    assert you.wait().view.result
    return seconds


def _idle(you):
    from PySide6.QtCore import QEventLoop, QTimer

    loop, start = QEventLoop(), time.process_time()
    QTimer.singleShot(3000, loop.quit)
    loop.exec()
    return (time.process_time() - start) / 3


def resident():
    fields = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(fields["VmRSS"].split()[0]) / 1024


@contextmanager
def _thinking():
    """The Cardsharp deciding over and over on another thread, which is far more than it does."""
    from random import Random
    from threading import Event, Thread

    from engine import DEALER, Campaign, Suit
    from engine.core.levels import Level
    from engine.games.fistful import commands
    from engine.games.fistful.characters import Named
    from engine.games.fistful.phases import Adversary
    from engine.games.fistful.solo import tactics

    campaign, done = Campaign.start("fistful", 1, seed=1), Event()
    boss = Named(name="Boss", specialities=campaign.view().newcomer("Boss").specialities)
    campaign.submit(commands.BringIn(member=boss))
    against = Adversary(leader=next(iter(campaign.view().cast)))
    campaign.submit(commands.CallTask(player="p1", suit=Suit.CLUBS, against=against, injures=True))

    def think():
        while not done.is_set():
            tactics.choose(campaign.view(DEALER), Level.CARDSHARP, Random(1))

    (thread := Thread(target=think)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()
