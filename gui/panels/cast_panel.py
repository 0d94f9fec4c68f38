"""The tab from which the Dealer brings the cast on and sends them off."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.commands.cast import AmendRoster, SendOff
from engine.core.audience import DEALER, PUBLIC, Viewer
from engine.core.command import Command
from engine.core.roster import Absentee
from engine.core.views import View
from gui.controls.pickers import Dropdown, Picker
from gui.controls.widgets import STRETCH, captioned, column, label, row, scrolled
from gui.forms.sheet_form import SheetForm
from gui.panels.action_buttons import ActionButton, ActionButtons
from gui.panels.cover import players_have_the_laptop
from gui.panels.panel import Panel, SeatPanel
from gui.panels.sheet_dialog import SheetDialog
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat


class BaseCastPanel(Panel):
    """``Any`` stands for the game's own view, or a member of its cast."""

    def __init__(
        self, laptop: HotSeat, *adjustments: QWidget, member_panel: SeatPanel | None = None
    ) -> None:
        super().__init__(laptop)
        self._member_panel = member_panel
        self.ready = Dropdown[int]("Who to bring in")
        self.bring = ActionButton(laptop)
        self.make = ActionButtons(laptop, columns=2)
        self.stage = Picker[str](columns=3)
        self.fates = ActionButtons(laptop, columns=2)
        self._waiting, self._present = label(role="muted"), label(role="muted")
        chosen = self._present, *filter(None, [member_panel]), self.fates
        self._on_stage = captioned("On the stage", self.stage, column(*chosen))
        ready = captioned(
            "Bring in", self.ready, self._waiting, row(*adjustments, STRETCH, self.bring)
        )
        self.absent = Dropdown[str]("Who is off the stage")
        self.returns = ActionButtons(laptop, columns=2)
        self._off_stage = captioned("Off the stage", self.absent, self.returns)
        self.absent.changed.connect(self.renew)
        parts = ready, self.make, self._on_stage, self._off_stage, STRETCH
        self.setLayout(column(scrolled(column(*parts, margin=10, spacing=12))))
        self.ready.changed.connect(self._choose)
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

    def editor_for(self, member: Any) -> SheetForm:
        raise NotImplementedError

    def fates_of(self, view: Any, who: str) -> Iterable[Action]:
        raise NotImplementedError

    def refresh(self, view: View[Any]) -> None:
        own = {} if self._is_passed_on else self.laptop.session.preparation.adventure.members
        members = list(({member.name: member for member in self.ready_made()} | own).values())
        self.ready.offer({n: self.describe(member) for n, member in enumerate(members)})
        if self.ready.value is None:
            self.bring.offer(Action("Bring in", why_not="This setting has no ready-made cast."))
        else:
            member = members[self.ready.value]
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
            self.fates.offer([*self.fates_of(view, who), self._editing(view, who)])
            if self._member_panel:
                self._member_panel.refresh(view, who)
        self._show_roster()

    def _show_roster(self) -> None:
        """The latest to leave comes first."""
        session = self.laptop.session
        view = session.view(PUBLIC if self._is_passed_on else Viewer(DEALER))
        self.absent.offer(
            {name: _listing(name, was) for name, was in reversed(view.roster.items())}
        )
        self._off_stage.setVisible(bool(view.roster))
        if name := self.absent.value:
            entrance = session.preparation.adventure.recall(name, view)
            why_not = "" if entrance else "They are beaten. Mend them first."
            fates = {"Mend": "mended", "Mark as beaten": "beaten", "Forget": "forgotten"}
            amendments = (Action(a, AmendRoster(name=name, fate=f)) for a, f in fates.items())
            self.returns.offer([Action("Bring back", entrance, why_not=why_not), *amendments])

    def _editing(self, view: View[Any], who: str) -> Action:
        """They go off, and come on again as amended."""
        was, leave = view.members[who], SendOff(member=who)

        def commands(member: Any) -> tuple[Command, ...]:
            entrance = self.laptop.session.preparation.adventure.entrance(member)
            assert entrance
            wounded = entrance.model_copy(update={"left": view.wounds.get(who)})
            return leave, AmendRoster(name=was.name, fate="forgotten"), wounded

        def ask() -> None:
            (editor := self.editor_for(was)).fill(was, new=False)
            subject = was.model_dump_json()
            SheetDialog(self, self.laptop, f"Edit {was.name}", editor, commands, (), subject).open()

        is_busy = view.in_challenge or view.awaited or who in view.beaten
        why_not = "That is for those still standing, between challenges." if is_busy else ""
        return Action("Edit…", why_not=why_not, then=ask)

    def _follow_laptop(self) -> None:
        """The prepared cast would give away scenes that have not been played."""
        was, self._is_passed_on = self._is_passed_on, players_have_the_laptop(self.laptop)
        if was != self._is_passed_on:
            self._follow_cast()

    def _follow_cast(self) -> None:
        self._is_adjusted = False
        self.fall_behind()

    def _choose(self) -> None:
        self._is_adjusted = False
        self.renew()


def _listing(name: str, was: Absentee[Any]) -> str:
    if was.is_beaten:
        return f"{name} (beaten)"
    return name if was.left is None else f"{name} ({was.left} left)"
