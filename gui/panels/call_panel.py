"""The tab that calls a challenge, and while one is under way holds the Dealer's say in it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QKeyEvent

from engine.commands import CallOff
from engine.commands.calls import Call
from engine.core.audience import DEALER
from engine.core.command import Command
from engine.core.model import LINE_LENGTH
from engine.core.views import View
from gui.controls.widgets import STRETCH, Button, boxed, column, field, label, row, scrolled
from gui.panels.action_buttons import ActionButton, ActionButtons
from gui.panels.panel import Panel
from gui.panels.rules_summary import RulesSummary
from gui.panels.typical_odds import TypicalOdds
from gui.presenter.actions import Action
from gui.presenter.deck import deck_actions
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import waited_longest
from gui.presenter.rulings import dealer_has_a_hand, foes_cards, next_evening
from gui.system.keys import ENTER


class _Purpose(Enum):
    AMEND = auto()
    ASIDE = auto()
    """To call something between the turns of a fight."""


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
        self._heading = heading = label(role="heading")
        self._under_way = boxed(
            column(heading, self.during, self.rulings, self.rules_summary, spacing=8)
        )
        pages = scrolled(column(self._calling, self._under_way, STRETCH, margin=10))
        self.go_label = ""
        """In place of the game's own, where the call is put to another use."""
        self.deck, self._back = ActionButton(laptop), Button("Back", self._close_form, "quiet")
        self._purpose: _Purpose | None = None
        """Why the form is open, though something is under way."""
        self._opened_at = -1
        self._is_call_out = False
        self.buttons = row(self.go, self._back, self.deck)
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

    def asks_for_a_call(self, view: Any) -> bool:
        """Whether the rules want the form filled in, even if something is under way."""
        return False

    def stop(self, view: Any) -> Action:
        """What ends that which is under way."""
        return Action("Call it off", CallOff(), hint="What you typed is kept.")

    def forget(self) -> None:
        """Whatever belonged to the last call alone."""
        self.description.clear()

    def refresh(self, view: View[Any]) -> None:
        if view.revision != self._opened_at:
            self._purpose = None
        if self._is_call_out and not view.is_under_way:
            self._is_call_out = False
            if not self.laptop.session.was_called_off:
                self.forget()
        is_calling = (
            not view.is_under_way or self._purpose is not None or self.asks_for_a_call(view)
        )
        self._calling.setVisible(is_calling)
        self._under_way.setVisible(not is_calling)
        self._back.setVisible(self._purpose is not None)
        self.deck.offer(Action("Deck", choices=tuple(deck_actions(view))))
        self.deck.setVisible(not (self.go_label or self._purpose or self.deck.refusal))
        self.remark(self._show_form(view) if is_calling else self._show_rulings(view))

    def _show_form(self, view: View[Any]) -> str:
        call = self.refresh_form(view)
        if view.story.evening_over:
            call = next_evening()
        elif self._purpose is _Purpose.AMEND and call.command:
            amended = self._as_amended(call.command)
            call = Action("Amend the call", CallOff(amending=True), following=(amended,))
        is_next = not view.awaited or self._purpose is not None or self.asks_for_a_call(view)
        words = self.go_label or call.label
        self.go.offer(replace(call, label=words, primary=is_next, then=self._called))
        self.odds.follow(None if self.go.refusal else call.command, self.is_secret())
        return self.go.refusal or ("" if view.story.evening_over else self.reminder(view))

    def _show_rulings(self, view: View[Any]) -> str:
        rulings = list(self.refresh_during(view))
        if view.in_challenge and not view.has_begun and self.can_amend(view):
            rulings.insert(0, Action("Amend the call…", then=self._amend))
        if self.laptop.rules.has_kit and dealer_has_a_hand(view) and _is_opposed(view):
            rulings.append(foes_cards(view))
        self._heading.setText("A challenge is under way" if view.in_challenge else "A fight is on")
        self.rulings.offer(rulings)
        self.go.offer(self.stop(view))
        self.odds.follow(None)
        return ""

    def can_amend(self, view: Any) -> bool:
        """Whether the form can describe what is under way."""
        return self._is_call_out

    def fill_in(self, view: Any) -> None:
        """Describe what is under way, which was called from elsewhere, such as a scene."""

    def _amend(self) -> None:
        if not self._is_call_out:
            self.fill_in(self.laptop.view)
            self._is_call_out = True
        self._open(_Purpose.AMEND)

    def _as_amended(self, call: Command) -> Command:
        """It is still the scene's prepared challenge, and so what follows from that still does."""
        calls = (entry for entry in self.laptop.session.journal.latest() if entry.kind == "call")
        prepared = next((entry.prepared for entry in calls), "")
        return call.model_copy(update={"prepared": prepared}) if isinstance(call, Call) else call

    def aside(self, words: str, fill: Callable[[], object]) -> Action:
        """Opens the form between the turns of a fight."""

        def open_form() -> None:
            self.forget()
            fill()
            self._open(_Purpose.ASIDE)

        return Action(words, then=open_form)

    def _open(self, purpose: _Purpose) -> None:
        self._purpose, self._opened_at = purpose, self.laptop.view.revision
        self.renew()

    def _close_form(self) -> None:
        self._purpose = None
        self.renew()

    def _called(self) -> None:
        """The form stays filled in until the challenge is over, in case it is amended."""
        self._is_call_out = True
        self.renew()

    def offer_summons(self, choices: Sequence[Action]) -> None:
        self.summons.setVisible(bool(choices))
        self.summons.offer(Action("Bring in", choices=tuple(choices)))

    def remark(self, note: str) -> None:
        self._note.setText(note)
        self._note.setVisible(bool(note))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.go.offered.primary:
            self.go.click()
        else:
            super().keyPressEvent(event)


def _is_opposed(view: View[Any]) -> bool:
    """Whether there is anybody for the Dealer to play cards for."""
    return DEALER in view.awaited or any(who not in view.beaten for who in view.members)
