"""An evening of scenes, falls and boasts with the projector up, both at 1920×1080. Linux only."""

import os
import tempfile
from random import Random

from tests.benchmarks.frames import resident

ACTIONS = 1_000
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
    window.projector.show(Showing.IN_A_WINDOW)
    window.projector.window.resize(1920, 1080)
    you, random, laptop = Person(window).wait(), Random(1), window.laptop
    for count in range(ACTIONS):
        if count % SCENE == 0:
            laptop.pick_up(DEALER)
            laptop.submit(CallOff())
            picture = campaign.pictures.add(_photograph(count)) if count % (2 * SCENE) else None
            laptop.submit(SetScene(title=f"Scene {count}", picture=picture))
            laptop.submit(Narrate(seat="p1", text="I outran the train.", boast=True))
        laptop.pick_up(next(iter(you.view.awaited), DEALER))
        assert laptop.submit(campaign.rules.bot(you.view, random))
        you.wait()
        if (count + 1) % (ACTIONS // 4) == 0:
            yield f"wall_memory_mb_at_{count + 1}", resident()
    window.close()


def _photograph(seed):
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage

    from gui.pictures import encoded

    noise = QImage(Random(seed).randbytes(64 * 36 * 3), 64, 36, QImage.Format.Format_RGB888)
    return encoded(
        noise.scaled(1920, 1080, mode=Qt.TransformationMode.SmoothTransformation), b"jpeg"
    )
