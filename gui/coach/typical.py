"""For the Dealer who is setting a challenge: how a typical hand would fare against it."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from engine.audience import DEALER
from engine.command import Command
from engine.solo.advice import percent
from gui.controller import Controller
from gui.preferences import preferences
from gui.thinking import Thinker
from gui.widgets.controls import label, row

_TYPICAL = "A typical hand succeeds {} of the time."


class TypicalOdds(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.line = label(role="muted")
        self.thinker = Thinker(self)
        self._call: Command | None = None
        self._is_secret = False
        self._asked: object = None
        self.setLayout(row(self.line))
        self.hide()
        controller.updated.connect(self._cover)
        controller.closing.connect(self.thinker.close)
        preferences().coach_changed.connect(self._renew)

    def follow(self, call: Command | None, is_secret: bool = False) -> None:
        """Secret odds are shown only while the Dealer's cards are up."""
        self._call, self._is_secret = call, is_secret
        self._renew()

    def _cover(self) -> None:
        if self._is_secret:
            self._renew()

    def _renew(self) -> None:
        table, call = self._controller, self._call
        if call is None or not preferences().now.coach:
            self._drop("")
        elif self._is_secret and table.holder != DEALER:
            self._drop("The odds are hidden with the target.")
        else:
            question = table.view.revision, type(call), call.model_dump(exclude={"description"})
            if question != self._asked:
                self._asked = question
                # The line keeps its room meanwhile, so that the form does not jump.
                self.line.setText("Working out the odds…")
                work = partial(table.rules.typical_chance, table.public_view, call, Random(0))
                self.thinker.ask(work, self._tell)

    def _drop(self, text: str) -> None:
        self._asked = None
        self.thinker.forget()
        self._say(text)

    def _tell(self, chance: float | None) -> None:
        self._say("" if chance is None else _TYPICAL.format(percent(chance)))

    def _say(self, text: str) -> None:
        self.line.setText(text)
        self.setVisible(bool(text))
