"""The tab that calls a challenge, and while one is under way holds the Dealer's say in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtGui import QKeyEvent

from engine.commands import CallOff
from engine.core.model import LINE_LENGTH
from engine.core.views import View
from gui.controls.widgets import STRETCH, boxed, column, field, label, row, scrolled
from gui.panels.action_buttons import ActionButton, ActionButtons
from gui.panels.panel import Panel
from gui.panels.rules_summary import RulesSummary
from gui.panels.typical_odds import TypicalOdds
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import waited_longest
from gui.presenter.rulings import next_evening


class BaseCallPanel(Panel):
    """A game fills :attr:`form`, which remembers its last choices, and perhaps :attr:`during`."""

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self.form, self.during = column(spacing=8), column(spacing=8)
        self.description = field("Description", LINE_LENGTH, "What are they trying? (optional)")
        self.description.textChanged.connect(self.renew)
        self.description.textEdited.connect(laptop.end_idle_look)
        self.rulings = ActionButtons(laptop, columns=1)
        self.rules_summary = RulesSummary()
        self.summons = ActionButton(laptop)
        """For a game to put in its form, where a call may want somebody who is not on stage."""
        self.go = ActionButton(laptop)
        self._note = label(role="muted")
        self.odds = TypicalOdds(laptop)
        self._calling = boxed(column(self.form, self.description, spacing=8))
        heading = label("A challenge is under way", "heading")
        self._under_way = boxed(
            column(heading, self.during, self.rulings, self.rules_summary, spacing=8)
        )
        pages = scrolled(column(self._calling, self._under_way, STRETCH, margin=10))
        self.go_label = ""
        """In place of the game's own, where the call is put to another use."""
        self.buttons = row(self.go)
        self.buttons.setStretch(0, 1)
        foot = column(self.odds, self._note, self.buttons)
        foot.setContentsMargins(10, 0, 10, 8)
        self.setLayout(column(pages, foot, spacing=4))

    def follow(self, *signals: SignalInstance) -> None:
        for signal in signals:
            signal.connect(self.laptop.end_idle_look)
            signal.connect(self.renew)

    def refresh_form(self, view: Any) -> Action:
        """Bring the form up to date, and return the call that it now describes."""
        raise NotImplementedError

    def refresh_during(self, view: Any) -> Iterable[Action]:
        """Likewise during a challenge, returning what the Dealer may do besides calling it off."""
        return ()

    def is_secret(self) -> bool:
        """Whether the odds of the call would give away something that the players may not know."""
        return False

    def reminder(self, view: Any) -> str:
        """A quiet word on who has waited longest."""
        return waited_longest(view)

    def refresh(self, view: View[Any]) -> None:
        self._calling.setVisible(not view.in_challenge)
        self._under_way.setVisible(view.in_challenge)
        if view.in_challenge:
            self.rulings.offer(list(self.refresh_during(view)))
            self.go.offer(Action("Call it off", CallOff()))
            self.odds.follow(None)
            note = ""
        else:
            call = self.refresh_form(view)
            if view.story.evening_over:
                call = next_evening()
            words, next_step = self.go_label or call.label, not view.awaited
            self.go.offer(replace(call, label=words, primary=next_step, then=self.called))
            self.odds.follow(None if self.go.refusal else call.command, self.is_secret())
            note = self.go.refusal or ("" if view.story.evening_over else self.reminder(view))
        self.remark(note)

    def offer_summons(self, choices: Sequence[Action]) -> None:
        self.summons.setVisible(bool(choices))
        self.summons.offer(Action("Bring in", choices=tuple(choices)))

    def remark(self, note: str) -> None:
        self._note.setText(note)
        self._note.setVisible(bool(note))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.go.offered.primary:
            self.go.click()
        else:
            super().keyPressEvent(event)

    def called(self) -> None:
        """Forget what belonged to that call alone."""
        self.description.clear()
