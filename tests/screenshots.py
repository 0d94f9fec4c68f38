"""``python -m tests.screenshots`` remakes the manual's pictures from the real window."""

import os
import tempfile
from pathlib import Path

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def library(you):
    you.window.show_library()


def showdown(you):
    from tests.engine.stacking import stack
    from tests.samples import a_showdown_with_bart

    stack(campaign := a_showdown_with_bart(), dealer="KS KC QS QC JC 3S 5D")
    you.window.begin(campaign)
    you.wait().pick_up()
    you.press("Best five", "Stake a chip", "Raise", "Show")
    you.pick_up()


def wall(you):
    showdown(you)
    you.choose("Projector", "In a window")
    you.window.projector.window.resize(1280, 720)
    return you.window.projector.window


def draw(you):
    from engine import Suit
    from engine.games.draw.commands import CallChallenge
    from tests.samples import pier_nine

    campaign = pier_nine()
    terms = {"skill": "Fighting", "difficulty": 3, "suit": Suit.CLUBS}
    campaign.submit(CallChallenge(party=("p1",), description="reach the crane first", **terms))
    you.window.begin(campaign)
    you.wait().keys("Space", "5")


def cards(you):
    from tests.samples import the_tomb_of_domb

    you.window.begin(the_tomb_of_domb())
    you.wait().keys("Space", "2")


def open_table(you):
    from engine import Campaign
    from engine.games.fistful.commands import CallInitiative

    campaign = Campaign.start("fistful", 8, seed=1)
    campaign.submit(CallInitiative(party=tuple(campaign.view().seats)))
    you.window.begin(campaign)
    you.choose("View", "Open hands")
    you.click(you.card("KC", "p4"))


def solo(you):
    from engine.solo.starting import start_solo
    from engine.storage.adventures import adventures_for

    adventure = next(iter(adventures_for("fistful").values()), 7)
    you.window.begin(start_solo("fistful", adventure=adventure, seed=4))


def take_all():
    from PySide6.QtTest import QTest

    from gui.app import application
    from gui.preferences import preferences
    from gui.window.main_window import Window
    from tests.gui.solo.hero import Hero

    application()
    preferences().change(pace=0.0, sound=False)
    IMAGES.mkdir(exist_ok=True)
    for arrange in (library, showdown, wall, draw, cards, solo, open_table):
        window = Window()
        window.resize(1280, 720)
        window.show()
        QTest.qWaitForWindowActive(window)
        subject = arrange(you := Hero(window)) or window
        QTest.qWait(300)  # The library paints its cards after its first frame.
        you.wait()
        subject.grab().save(str(IMAGES / f"{arrange.__name__}.webp"), quality=90)
        window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(JOKERS_IN_HOME=home, QT_QPA_PLATFORM="offscreen")
        take_all()
