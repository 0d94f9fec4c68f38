"""The Dealer's tab and the character form. A shipped game has this in ``gui/games/NAME/``."""

from engine import Sheet
from engine.core.audience import SeatId
from gui.controls.pickers import Picker
from gui.controls.widgets import captioned
from gui.forms.sheet_form import SheetForm
from gui.panels.call_panel import BaseCallPanel
from gui.panels.game_widgets import GameWidgets
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import short_names
from tests.high_card.rules import CallOn, HighCardView


class CallPanel(BaseCallPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self.who = Picker[SeatId]()
        self.form.addWidget(captioned("Who", self.who))
        self.follow(self.who.changed)

    def refresh_form(self, view: HighCardView) -> Action:
        self.who.offer(short_names(view, view.playing))
        if not self.who.values:
            return Action("Call it", why_not="Everybody is sitting out.")
        call = CallOn(player=self.who.values[0], description=self.description.text())
        return Action("Call it", call)


class NameForm(SheetForm):
    def fill(self, sheet: Sheet, *, new: bool) -> None:
        self.portrait.choose(sheet.portrait)
        self.name.setText(sheet.name)

    def clear(self) -> None:
        self.name.clear()

    def build(self, name: str) -> Sheet:
        return Sheet(name=name)


WIDGETS = GameWidgets(panels={"Call": CallPanel}, sheet_editor=lambda _: NameForm())
