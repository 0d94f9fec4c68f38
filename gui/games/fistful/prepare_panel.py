"""The call panel as the editor has it."""

from PySide6.QtWidgets import QCheckBox

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.games.fistful import commands as do
from engine.games.fistful.adventures import Challenge, ReadyTask
from engine.games.fistful.view import FistfulView
from gui.games.fistful.call_panel import ALL, CallPanel
from gui.panels.prepare_panel import BasePreparePanel, box_of
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat

_KINDS = {do.CallTask: "task", do.CallInitiative: "first", do.CallShowdown: "showdown"}


class PreparePanel(BasePreparePanel, CallPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        box_of(self.who).hide()
        self.everyone = QCheckBox("For the whole party")
        self.form.insertWidget(1, self.everyone)
        self.follow(self.everyone.toggled)

    def refresh_form(self, view: FistfulView) -> Action:
        # The call is rehearsed with somebody who has the chosen speciality.
        self.who.choose(*(s for s in view.playing if self.own.value in view.specialities_of(s)))
        self.who.choose(*self.who.values[:1])
        self.everyone.setVisible(self.kind.value == "task")
        if self.everyone.isChecked():
            self.who.choose(ALL)
        call = super().refresh_form(view)
        if self.foe.value == "rival":
            self.members.hide()
        return call

    def specialities(self, view: FistfulView, who: str | None, suit: Suit) -> dict[str, str]:
        if who not in view.seats:
            return super().specialities(view, who, suit)
        if who != self.who.value:
            return {"": "None"}
        apt = (name for sitter in view.seats.values() for name in sitter.sheet.in_suit(suit))
        rest = (name for seat in view.seats for name in view.specialities_of(seat))
        return {"": "None for the player"} | {name: name for name in (*apt, *sorted(rest))}

    def fill(self, ready: Challenge) -> None:
        view = self.laptop.view
        assert isinstance(view, FistfulView)
        apt = ready.applying(view, view.playing)
        party: list[SeatId] = sorted(view.playing, key=lambda seat: seat not in apt)
        call = ready.call(view, party[: ready.players or 1])
        if isinstance(call, do.CallFight):
            self.fill_in_fight(call.opened())
            self.theirs.choose(apt.get(DEALER))
            return
        self.everyone.setChecked(isinstance(ready, ReadyTask) and ready.everyone)
        assert isinstance(call, do.CallTask | do.CallInitiative | do.CallShowdown)
        self.kind.choose(_KINDS[type(call)])
        self.suit.choose(ready.suit)
        self.injures.setChecked(isinstance(call, do.CallTask) and call.injures)
        self.choose_opposition(call.against)
        self.renew()  # Only now are the specialities on offer.
        self.own.choose(apt.get(party[0]))
        self.theirs.choose(apt.get(DEALER))
