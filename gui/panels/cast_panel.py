"""The tab from which the Dealer brings the cast on and sends them off."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.command import Command
from engine.core.views import View
from gui.controls.pickers import Dropdown, Picker
from gui.controls.widgets import STRETCH, captioned, column, label, row, scrolled
from gui.panels.action_buttons import ActionButton, ActionButtons
from gui.panels.cover import players_have_the_laptop
from gui.panels.panel import Panel, SeatPanel
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat


class BaseCastPanel(Panel):
    """``Any`` stands for the game's own view, or a member of its cast."""

    def __init__(
        self, laptop: HotSeat, *adjustments: QWidget, member_panel: SeatPanel | None = None
    ) -> None:
        super().__init__(laptop)
        self._member_panel = member_panel
        self.wings = Dropdown[int]("Who to bring in")
        self.bring = ActionButton(laptop)
        self.make = ActionButtons(laptop, columns=2)
        self.stage = Picker[str](columns=3)
        self.fates = ActionButtons(laptop, columns=2)
        self._waiting, self._present = label(role="muted"), label(role="muted")
        chosen = self._present, *filter(None, [member_panel]), self.fates
        self._on_stage = captioned("On the stage", self.stage, column(*chosen))
        wings = captioned(
            "Bring in", self.wings, self._waiting, row(*adjustments, STRETCH, self.bring)
        )
        parts = wings, self.make, self._on_stage, STRETCH
        self.setLayout(column(scrolled(column(*parts, margin=10, spacing=12))))
        self.wings.changed.connect(self._choose)
        self.stage.changed.connect(self.renew)
        self._is_adjusted = False
        self._is_passed_on = players_have_the_laptop(laptop)
        laptop.session.preparation.changed.connect(self._follow_cast)
        laptop.updated.connect(self._follow_laptop)

    def ready_made(self) -> Sequence[Any]:
        raise NotImplementedError

    def on_stage(self, view: Any) -> Mapping[str, Any]:
        """The members who have been brought in, by id."""
        raise NotImplementedError

    def describe(self, member: Any) -> str:
        """How a member is listed."""
        raise NotImplementedError

    def adjust_for(self, member: Any) -> None:
        """Set the adjustments to suit a member who has just been chosen."""

    def bring_in(self, member: Any) -> Command:
        raise NotImplementedError

    def makers(self) -> Iterable[Action]:
        """Ways to make somebody new."""
        raise NotImplementedError

    def fates_of(self, view: Any, who: str) -> Iterable[Action]:
        raise NotImplementedError

    def refresh(self, view: View[Any]) -> None:
        own = {} if self._is_passed_on else self.laptop.session.preparation.adventure.members
        members = list(({member.name: member for member in self.ready_made()} | own).values())
        self.wings.offer({n: self.describe(member) for n, member in enumerate(members)})
        if self.wings.value is None:
            self.bring.offer(Action("Bring in", why_not="This setting has no ready-made cast."))
        else:
            member = members[self.wings.value]
            if not self._is_adjusted:
                self._is_adjusted = True
                self.adjust_for(member)
            self._waiting.setText("\n".join(member.summary(view.deck)))
            self.bring.offer(Action("Bring in", self.bring_in(member), not view.awaited))
        self.make.offer(list(self.makers()))
        present = self.on_stage(view)
        self.stage.offer({who: view.names[who] for who in present})
        self._on_stage.setVisible(bool(present))
        if who := self.stage.value:
            self._present.setText("\n".join(present[who].summary(view.deck)))
            self.fates.offer(list(self.fates_of(view, who)))
            if self._member_panel:
                self._member_panel.refresh(view, who)

    def _follow_laptop(self) -> None:
        """The prepared cast would give away scenes that have not been played."""
        was, self._is_passed_on = self._is_passed_on, players_have_the_laptop(self.laptop)
        if was != self._is_passed_on and self.laptop.session.preparation.adventure.cast:
            self._follow_cast()

    def _follow_cast(self) -> None:
        self._is_adjusted = False
        self.fall_behind()

    def _choose(self) -> None:
        self._is_adjusted = False
        self.renew()
