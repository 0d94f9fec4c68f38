"""How many inputs and hand-overs the usual jobs take, for a GM and four players."""

import os
import tempfile

from PySide6.QtTest import QTest

from engine import DEALER, Campaign
from engine.commands import LeaveFoesToTable
from engine.core.cards import Suit
from engine.core.levels import Level
from engine.games.cards_rpg import commands as cards
from engine.games.cards_rpg.characters import CardPlaying
from engine.games.fistful import commands as fistful
from engine.games.fistful.characters import Extra, Named
from tests.engine.stacking import stack
from tests.gui.person import Person

PARTY = ("p1", "p2", "p3", "p4")


class Table(Person):
    """Everybody at it. Counts their inputs, and each time the screen needs somebody else."""

    def __init__(self, window, game, *commands, open_hands=False, **hands):
        super().__init__(window)
        campaign = Campaign.start(game, len(PARTY), seed=1)
        stack(campaign, **hands)
        campaign.submit(LeaveFoesToTable(level=Level.REGULAR), *commands)
        window.begin(campaign)
        self.laptop = self.wait().play.laptop
        self.play.bots.reading_time = lambda: 0
        self.laptop.lay_hands(open_hands=open_hands)
        self.inputs = self.handovers = 0
        self.at_screen = DEALER

    def press(self, *names):
        self.inputs += len(names)
        super().press(*names)

    def click(self, point):
        self.inputs += 1
        super().click(point)

    def pass_to(self, seat):
        self.handovers += seat != self.at_screen
        self.at_screen = seat

    def play_a_card(self):
        """Whoever is awaited picks up their hand if it is down, clicks a card, and confirms."""
        seat = next(iter(self.view.awaited))
        if self.view.is_face_down(seat):
            self.pass_to(seat)
            self.pick_up()
        plays = (c.played for offer in self.laptop.rules.offers(self.view) for c in offer.commands)
        self.click(self.card(next(each[0] for each in plays if len(each) == 1), seat))
        self.press(self.play.bar.offers.primary.text())
        while self.view.table_plays_foes:
            QTest.qWait(10)

    def play_while(self, goes_on):
        while goes_on():
            self.play_a_card()
        return self.inputs, self.handovers


def party_task(window):
    table = Table(window, "fistful")
    table.press("All", "Clubs", "9", "Call it")
    table.play_while(lambda: table.view.in_challenge)
    assert set(table.view.result.outcomes) == set(PARTY)
    table.pass_to(DEALER)
    return table.inputs, table.handovers


def gang_round(window, open_hands=False):
    gang = fistful.BringIn(member=Extra(name="Bandit", speciality="shooting", count=6))
    fight = fistful.CallFight(party=PARTY, foes=("c5",), suit=Suit.CLUBS)
    table = Table(window, "fistful", gang, fight, open_hands=open_hands)
    return table.play_while(lambda: table.view.fight.round == 1)


def open_round(window):
    return gang_round(window, open_hands=True)


def struggle_round(window):
    foes = [cards.BringIn(member=CardPlaying(name="Bandit", hit_points=40)) for _ in range(3)]
    struggle = cards.CallStruggle(party=PARTY, against=("c5", "c6", "c7"))
    table = Table(window, "cards", *foes, struggle, **dict.fromkeys(PARTY, "9C 8H 7S"))
    return table.play_while(lambda: table.view.phase.round == 1)


def poker_start(window):
    boss = fistful.BringIn(member=Named(name="Boss", chips=3))
    fight = fistful.CallFight(party=PARTY, foes=("c5",), suit=Suit.CLUBS)
    table = Table(window, "fistful", boss, fight, p1="9C 9D 2S 4H 6H JS KD")
    table.at_screen = "p1"
    table.pick_up()
    table.press("Play a poker hand", "Stake a chip")
    assert table.view.phase.stake == 1
    table.pass_to(table.laptop.focus)
    return table.inputs, table.handovers


JOBS = party_task, gang_round, struggle_round, poker_start, open_round


def run():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(JOKERS_IN_HOME=home, QT_QPA_PLATFORM="offscreen")
        from gui.app import application
        from gui.preferences import preferences
        from gui.window.main_window import Window

        application()
        preferences().change(pace=0.0, sound=False)
        window = Window()
        window.resize(1366, 768)
        window.show()
        for job in JOBS:
            inputs, handovers = job(window)
            yield f"{job.__name__}_inputs", inputs
            yield f"{job.__name__}_handovers", handovers
        window.close()
