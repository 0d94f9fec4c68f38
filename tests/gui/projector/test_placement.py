"""Where the projector goes. Qt takes its screens at start-up, so some tests need a process."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from engine import Suit
from engine.games.fistful.commands import CallTask
from engine.games.fistful.phases import Thing
from gui.preferences import Preferences
from gui.projector.placement import Projector, Showing

SCREENS = {"laptop": (0, 1920, 1080), "left": (-1280, 1280, 720), "right": (1920, 1024, 768)}
HAS_THREE = "configfile" in os.environ["QT_QPA_PLATFORM"]
TASK = CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=7))


def screen(name):
    return next(each for each in QApplication.screens() if each.name() == name)


def projector_windows():
    return [
        w
        for w in QApplication.topLevelWidgets()
        if w.isVisible() and w.windowTitle() == "The table"
    ]


def fills(name):
    (projected,) = projector_windows()
    is_bare = projected.isFullScreen() or sys.platform == "darwin"
    return is_bare and projected.geometry() == screen(name).geometry()


class ThreeScreens:
    __test__ = HAS_THREE

    def test_one_key_opens_it_on_a_screen_to_the_left_and_closes_it(self, sit_down):
        person = sit_down("fistful", 2, TASK)
        person.keys("F5")
        assert fills("left") and person.window.isActiveWindow()
        person.keys("F5")
        assert not projector_windows()

    def test_on_a_mac_it_covers_the_screen_with_no_frame(self, sit_down, monkeypatch):
        monkeypatch.setattr("gui.system.platform_fixes.IS_MAC", True)
        sit_down().keys("F5")
        (projected,) = projector_windows()
        assert projected.geometry() == screen("left").geometry() and not projected.isFullScreen()
        assert projected.windowFlags() & Qt.WindowType.FramelessWindowHint

    def test_the_chosen_screen_is_remembered(self, sit_down):
        person = sit_down()
        person.choose("Projector", "Which screen", "right, 1024×768")
        assert fills("right")
        person.keys("F5")
        assert Preferences().store.value("projector/screen") == "right"
        person.keys("F5")
        assert fills("right")

    def test_it_goes_back_up_after_a_crash_but_not_after_quitting(self, sit_down):
        person = sit_down()
        person.keys("F5")
        person.shortcut("B")
        assert Projector(person.window).showing is Showing.NOWHERE  # Merely a second window.
        person.window.projector.window.hide()  # This and the next are all that a power cut does.
        person.window.projector.claim.unlock()
        again = Projector(person.window)
        person.wait()
        assert fills("left") and again.is_blank
        again.show(Showing.NOWHERE)  # As quitting does.
        assert Projector(person.window).showing is Showing.NOWHERE

    def test_it_survives_removal_and_return_in_mid_challenge(self, sit_down, monkeypatch, qapp):
        person = sit_down("fistful", 2, TASK, p1="7H")
        laptop, left = screen("laptop"), screen("left")
        person.keys("F5")
        monkeypatch.setattr(QGuiApplication, "screens", lambda: [laptop])
        qapp.screenRemoved.emit(left)
        assert not projector_windows() and "has gone" in person.window.projector.notice.text.text()
        person.pick_up()
        person.click(person.card("7H"))
        person.keys("Return")
        assert not projector_windows()

        monkeypatch.setattr(QGuiApplication, "screens", lambda: [laptop, left])
        qapp.screenAdded.emit(left)
        person.wait()
        assert fills("left") and person.window.projector.notice.isHidden()
        assert projector_windows()[0].table.felt.model.view.result

    def test_it_makes_way_if_the_laptops_window_is_moved_under_it(self, sit_down):
        person = sit_down()
        person.keys("F5")
        person.window.move(-1280, 0)
        person.wait().wait()
        assert fills("laptop")


@pytest.mark.skipif(HAS_THREE, reason="It needs a single screen.")
def test_with_one_screen_it_warns_of_mirroring_and_offers_a_window(sit_down):
    person = sit_down()
    person.keys("F5")
    assert not projector_windows()
    assert "mirrors it shows the hands too" in person.window.projector.notice.text.text()
    person.press("Use a window")
    (projected,) = projector_windows()
    assert not projected.isFullScreen() and person.window.isActiveWindow()
    person.keys("F5", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert not projector_windows()


@pytest.mark.slow
def test_with_three_screens(tmp_path):
    screens = [
        {"name": name, "x": x, "y": 0, "width": width, "height": height}
        for name, (x, width, height) in SCREENS.items()
    ]
    (tmp_path / "three.json").write_text(json.dumps({"screens": screens}))
    # The path is relative, as Qt would split one with a drive letter at its colon.
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", f"{__file__}::ThreeScreens"],
        cwd=tmp_path,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=three.json"},
        capture_output=True,
        text=True,
    )
    assert "6 passed" in done.stdout, done.stdout + done.stderr


def test_once_its_window_is_closed_the_same_key_opens_it_again(sit_down):
    person = sit_down()
    person.keys("F5", modifier=Qt.KeyboardModifier.ShiftModifier)
    projector_windows()[0].windowHandle().close()
    assert not projector_windows()
    person.keys("F5", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert projector_windows()
