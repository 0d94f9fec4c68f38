"""Resident memory over 5,000 actions in the real window, at 1920×1080. Linux only."""

import os
import tempfile
from random import Random

from tests.benchmarks.frames import resident

ACTIONS = 5_000
WARM = 1_000
"""By then the undo history and the caches of pictures are full."""


def run():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(JOKERS_IN_HOME=home, QT_QPA_PLATFORM="offscreen")
        yield from _figures()


def _figures():
    from engine import DEALER, Campaign
    from gui.app import application
    from gui.preferences import preferences
    from gui.window.main_window import Window
    from tests.gui.person import Person

    app = application()
    preferences().change(pace=0.0)
    window = Window()
    window.resize(1920, 1080)
    window.show()
    window.begin(campaign := Campaign.start("fistful", 4, seed=1))
    you, random = Person(window).wait(), Random(1)
    for count in range(1, ACTIONS + 1):
        window.laptop.pick_up(next(iter(you.view.awaited), DEALER))
        assert window.laptop.submit(campaign.rules.bot(you.view, random))
        you.wait()
        if count % WARM == 0:
            yield f"memory_mb_at_{count}", resident()
            yield f"items_and_widgets_at_{count}", len(you.scene.items()) + len(app.allWidgets())
    window.close()
