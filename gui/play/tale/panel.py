"""The Tale tab, which stands in for the Dealer's own: how far it has got, the oracle, the end."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from engine.commands.oracle import AskOracle, Likelihood
from engine.core.model import LINE_LENGTH
from engine.core.story import Scene
from engine.core.tale import Ending, Tale
from engine.core.views import View
from gui.controls.pickers import Picker
from gui.controls.prose import Prose
from gui.controls.widgets import (
    STRETCH,
    Button,
    boxed,
    captioned,
    column,
    field,
    label,
    row,
    scrolled,
)
from gui.panels.panel import Panel
from gui.play.tale.keepsakes import Keepsakes
from gui.play.tale.review import Review
from gui.preferences import preferences
from gui.presenter.hot_seat import HotSeat
from gui.presenter.record import record_line
from gui.table.art import CardStyle, card_pixmap

_ORACLE_CARD = 84
_FELT_HOLDS, _FEW = 450, 3
"""The letters of a scene's text that the felt is sure to hold, above that many approaches."""


class TalePanel(Panel):
    replay_wanted = Signal()
    another_wanted = Signal()

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self.name, self.progress, self.hint = label(role="heading"), label(role="muted"), label()
        self.question = field("Question for the oracle", LINE_LENGTH, "A yes-or-no question")
        self.question.returnPressed.connect(self._ask)
        self.odds = Picker({odds: odds.title() for odds in Likelihood})
        self.odds.choose(Likelihood.EVEN)
        self.card, self.answer = QLabel(), label()
        self.card.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._answered = boxed(answered := row(self.card, self.answer, spacing=10))
        answered.setStretch(1, 1)
        asking = row(self.odds, Button("Ask", self._ask))
        asking.setStretch(0, 1)
        self._oracle = captioned("The oracle", self.question, asking, self._answered)
        self.scene = Prose()
        self._scene = captioned("This scene", self.scene)
        self.risk = label()
        self._risk = captioned("At stake", self.risk)
        self._ahead = captioned("Ahead", self.hint)
        self.outcome, self.record = label(role="title"), label(role="muted")
        self.review = Review(laptop)
        self.ending = column(self.outcome, self.record, self.review, spacing=4)
        self._ending = boxed(self.ending)
        self._replay = Button("", self.replay_wanted.emit)
        others = row(self._replay, Button("Another tale", self.another_wanted.emit))
        self._afterwards = boxed(column(others, margin=10))
        self.keepsakes = Keepsakes()
        title = column(self.name, self.progress, spacing=2)
        parts = (
            title,
            self._ending,
            self._risk,
            self._ahead,
            self.keepsakes,
            self._scene,
            self._oracle,
            STRETCH,
        )
        self.setLayout(column(scrolled(column(*parts, margin=10, spacing=12)), self._afterwards))

    def refresh(self, view: View[Any]) -> None:
        if not (tale := view.story.tale):
            return
        self.name.setText(tale.name)
        self.progress.setText(" · ".join(filter(None, _progress(tale))))
        scene = view.story.scene or Scene(title="")
        self.scene.display(scene.text, markdown=scene.markdown)
        fits = len(scene.text) < _FELT_HOLDS and len(tale.choices) <= _FEW
        is_on_the_felt = fits and not (view.awaited or view.result)
        self._scene.setVisible(not (tale.ending or is_on_the_felt))
        self.hint.setText(tale.hint)
        # Between challenges, the felt says what is ahead.
        self._ahead.setVisible(bool(tale.hint and view.awaited))
        self.keepsakes.display(view.notes.values())
        self.risk.setText(tale.risk)
        self._risk.setVisible(bool(tale.risk and view.in_challenge))
        self._oracle.setVisible(not tale.ending)
        for part in (self._ending, self._afterwards):
            part.setVisible(bool(tale.ending))
        if tale.ending:
            self.outcome.setText("You won" if tale.ending is Ending.WON else "You lost")
            self._replay.setText("Replay, same cards" if tale.number == 1 else "Replay this tale")
            record = record_line(self.laptop.rules.name, tale.level)
            practice = f"Practice does not go on the record. {record}"
            self.record.setText(practice if tale.practice else record)
        self._answered.setVisible(bool(answer := view.story.answer))
        if answer:
            style = CardStyle.of(view.deck.name, self.laptop.setting.look, preferences().now)
            ratio = self.devicePixelRatioF()
            self.card.setPixmap(card_pixmap(answer.card, _ORACLE_CARD, style, ratio))
            self.card.setAccessibleName(view.deck.spoken(answer.card))
            self.answer.setText("\n".join(filter(None, [answer.question, answer.text])))

    def _ask(self) -> None:
        seat, odds = self.laptop.focus, self.odds.values[0]
        if self.laptop.submit(AskOracle(seat=seat, question=self.question.text(), odds=odds)):
            self.question.clear()


def _progress(tale: Tale) -> list[str]:
    setbacks = f"Setbacks {tale.setbacks} of {tale.fatal_setback}" if tale.fatal_setback else ""
    total = "" if tale.to_come is None else f" of {tale.scene + tale.to_come}"
    scene = f"Scene {max(1, tale.scene)}{total}"
    number = f"Tale {tale.number}" if tale.number > 1 else ""
    return [number, scene, tale.level.title(), setbacks, "Practice" if tale.practice else ""]
