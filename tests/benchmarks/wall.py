"""Resident memory through scenes and boasts, before and after the projector is up. Linux only."""

import os
import tempfile
from random import Random
from statistics import median

from tests.benchmarks.frames import resident

ACTIONS = 240
SCENE = 40
"""Actions to a scene. Every other scene has a photograph."""


def run():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(JOKERS_IN_HOME=home, QT_QPA_PLATFORM="offscreen")
        yield from _figures()


def _figures():
    from engine import DEALER, Campaign
    from engine.commands import CallOff, Narrate, SetScene
    from gui.app import application
    from gui.preferences import preferences
    from gui.projector.placement import Showing
    from gui.window.main_window import Window
    from tests.gui.person import Person

    application()
    preferences().change(pace=0.0)
    window = Window()
    window.resize(1920, 1080)
    window.show()
    window.begin(campaign := Campaign.start("fistful", 4, seed=1))
    you, random, laptop = Person(window).wait(), Random(1), window.laptop

    def play():
        for count in range(ACTIONS):
            if count % SCENE == 0:
                laptop.pick_up(DEALER)
                laptop.submit(CallOff())
                picture = campaign.pictures.add(_photograph(count)) if count % (2 * SCENE) else None
                assert laptop.submit(SetScene(title=f"Scene {count}", picture=picture))
                assert laptop.submit(Narrate(seat="p1", text="I outran the train.", boast=True))
            laptop.pick_up(next(iter(you.view.awaited), DEALER))
            assert laptop.submit(campaign.rules.bot(you.view, random))
            you.wait()
            yield resident()

    yield "memory_mb_with_scenes", max(play())
    window.projector.show(Showing.IN_A_WINDOW)
    window.projector.window.resize(1920, 1080)
    samples = list(play())
    yield "memory_mb_with_the_wall", median(samples)
    yield "most_memory_mb_with_the_wall", max(samples)
    window.close()


def _photograph(seed):
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage

    from gui.pictures import encoded

    noise = QImage(Random(seed).randbytes(64 * 36 * 3), 64, 36, QImage.Format.Format_RGB888)
    return encoded(
        noise.scaled(1920, 1080, mode=Qt.TransformationMode.SmoothTransformation), b"jpeg"
    )
