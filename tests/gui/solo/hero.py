"""Somebody who plays a tale as a Regular would, by pointer alone."""

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from engine.commands.tale import Choose
from engine.core.tale import Step
from engine.games.fistful.commands import TakeTurn
from gui.table.hit_targets import Kind
from tests.engine.solo.players import SensibleHero
from tests.gui.person import Person


class Hero(Person):
    @property
    def tale(self):
        return self.view.story.tale

    @property
    def options(self):
        return [target for target in self.scene.hit_targets if target.kind is Kind.OPTION]

    def wait(self):
        """Until the Dealer has had their say."""
        super().wait()
        while self.play and self.play.bots.is_busy:
            QTest.qWait(1)
            super().wait()
        return self

    def take(self, place):
        self.click(QPointF(*self.options[place].box.centre).toPoint())

    def move(self, mind):
        table = self.play.laptop
        if not table.holder:
            self.pick_up()
        command = mind.decide(table.session._campaign, table.holder)
        if self.tale.step is Step.FORKING:
            self.take(command.road)
            return
        if isinstance(command, Choose):
            self.take([choice.approach for choice in self.tale.choices].index(command.approach))
            if self.options and self.play.seat_session.draft.pick:
                self.press("tries it")
            return
        if isinstance(command, TakeTurn) and not command.card:
            self.press("Insure")
            return
        for card in getattr(command, "cards", None) or [getattr(command, "card", None)]:
            if card:
                self.click(self.card(card))
        offered = {name: b.offered for name, b in self.play.bar.offers.buttons.items()}
        alike = (name for name, action in offered.items() if type(action.command) is type(command))
        alike = iter(()) if isinstance(command, TakeTurn) else alike
        self.press(next(alike, None) or self.play.bar.offers.primary.text())

    def moves(self, seed=0):
        """Play to the end, pausing before each move."""
        mind = SensibleHero(seed)
        for count in range(400):
            if self.tale.ending:
                return
            yield count
            self.move(mind)
        raise AssertionError("The tale never ends.")
