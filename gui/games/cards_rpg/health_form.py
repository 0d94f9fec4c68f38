"""Harming, healing and hampering one character or foe, at any moment (C9, C15)."""

from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import Condition
from engine.games.cards_rpg.phases import Who
from engine.games.cards_rpg.view import CardsView
from gui.controls.pickers import Stepper
from gui.controls.widgets import captioned, column, label, row
from gui.games.cards_rpg.factors_form import FactorsEditor
from gui.panels.action_buttons import ActionButtons
from gui.panels.panel import SeatPanel
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat


class HealthForm(SeatPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._who = ""
        self.health, self.points = label(role="caption"), Stepper("Points", 1, 99, 3)
        self.rulings = ActionButtons(laptop)
        self.factors = FactorsEditor(laptop, "Lasting factors", "such as drunk, lame")
        self._lasting = captioned("Complicating factors, until lifted", self.factors)
        self.points.changed.connect(self._offer)
        health = column(self.health, row(self.points, self.rulings), spacing=3)
        self.setLayout(column(health, self._lasting, spacing=8))

    def refresh(self, view: CardsView, seat: Who) -> None:
        self._who, condition = seat, view.conditions[seat]
        unit = "hit points" if seat in view.cast else "cards in the deck"
        state = "" if condition is Condition.STANDING else f": {condition}"
        self.health.setText(f"{view.health[seat]} of {view.full_health(seat)} {unit}{state}")
        self.factors.follow(seat, view.factors.get(seat, ()))
        self._lasting.setVisible(not view.rated(seat))
        self._offer()

    def _offer(self) -> None:
        who, points = self._who, self.points.value
        harm, heal = do.Harm(who=who, points=points), do.Heal(who=who, points=points)
        self.rulings.offer([Action("Harm", harm), Action("Heal", heal)])
