"""For the Dealer who is setting a challenge: how a typical hand would fare against it."""

from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from engine.core.audience import DEALER
from engine.core.command import Command
from engine.kit.advice import percent
from gui.controls.widgets import label, row
from gui.preferences import preferences
from gui.presenter.hot_seat import HotSeat
from gui.system.worker import Worker

_TYPICAL = "A typical hand succeeds {} of the time."


class TypicalOdds(QWidget):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self.line = label(role="muted")
        self.worker = Worker(self)
        self._call: Command | None = None
        self._is_secret = False
        self._asked: object = None
        self.setLayout(row(self.line))
        self.hide()
        laptop.updated.connect(self._cover)
        laptop.session.closing.connect(self.worker.close)
        preferences().coach_changed.connect(self._renew)

    def follow(self, call: Command | None, is_secret: bool = False) -> None:
        """Secret odds are shown only while the Dealer's cards are up."""
        self._call, self._is_secret = call, is_secret
        self._renew()

    def _cover(self) -> None:
        if self._is_secret:
            self._renew()

    def _renew(self) -> None:
        laptop, call = self._laptop, self._call
        if call is None or not (preferences().now.coach and laptop.rules.has_kit):
            self._drop("")
        elif self._is_secret and laptop.holder != DEALER:
            self._drop("The odds are hidden with the target.")
        else:
            question = laptop.view.revision, type(call), call.model_dump(exclude={"description"})
            if question != self._asked:
                self._asked = question
                # The line keeps its room meanwhile, so that the form does not jump.
                self.line.setText("Working out the odds…")
                work = partial(
                    laptop.rules.typical_chance, laptop.session.public_view, call, Random(0)
                )
                self.worker.ask(work, self._tell)

    def _drop(self, text: str) -> None:
        self._asked = None
        self.worker.forget()
        self._say(text)

    def _tell(self, chance: float | None) -> None:
        self._say("" if chance is None else _TYPICAL.format(percent(chance)))

    def _say(self, text: str) -> None:
        self.line.setText(text)
        self.setVisible(bool(text))
