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


def preparing(you):
    from engine import Campaign
    from tests.engine.solo.players import written

    you.window.begin(Campaign.start("fistful", 3, seed=1))
    you.play.laptop.session.preparation.adopt(written("fistful"))
    you.wait().tab("Scenes")
    you.press("Prepare…")
    return you.play.tabs["Scenes"].editor


def phones(you):
    """Three players in one task, side by side."""
    from PySide6.QtGui import QPixmap
    from PySide6.QtWidgets import QLabel

    from engine import Campaign, Suit
    from engine.games.fistful.commands import CallTask
    from engine.games.fistful.phases import Thing
    from gui.controls.widgets import boxed, row
    from gui.phones import addresses
    from tests.phones import chromium

    addresses.interfaces = lambda: [addresses.Interface("127.0.0.1", "Loopback")]
    you.window.begin(campaign := Campaign.start("fistful", 3, seed=5))
    you.wait().choose("Phones", "Hands on phones")
    you.press("Turn on", "Done")
    address, size = you.window.phones.control.host.address, {"width": 390, "height": 680}
    call = {"suit": Suit.SPADES, "against": Thing(target=10), "description": "leap onto the train"}
    screens = []
    with chromium.launched(chromium.program()) as browser, chromium.phones(browser) as phone:
        names = (seat.sheet.name for seat in campaign.view().seats.values())
        ada, bo, cy = (phone(address, name, size) for name in names)
        you.play.laptop.submit(CallTask(player="p1", others=("p2", "p3"), **call))
        cy.sees("leap onto the train")
        cy.stage()
        cy.tap("Play")
        bo.stage(2)
        for player in (ada, bo, cy):
            player.page.wait_for_timeout(800)
            (picture := QPixmap()).loadFromData(player.page.screenshot())
            screens.append(QLabel(pixmap=picture))
    you.window.phones.follow(None)
    return boxed(row(*screens, spacing=20))


def take_all():
    from PySide6.QtTest import QTest

    from gui.app import application
    from gui.preferences import preferences
    from gui.window.main_window import Window
    from tests.gui.solo.hero import Hero

    application()
    preferences().change(pace=0.0, sound=False)
    IMAGES.mkdir(exist_ok=True)
    for arrange in (library, showdown, wall, draw, cards, solo, open_table, preparing, phones):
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
