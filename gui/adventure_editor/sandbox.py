"""Ready challenges come from the game's own dealer panel, in a sandbox or at the table."""

from pathlib import Path
from typing import Any

from psygnal import Signal

from engine.campaign import Campaign
from engine.commands import EditSheet
from engine.commands.calls import Call
from engine.commands.cast import Entrance
from engine.content.scenes import PreparedScene, Ready
from engine.content.settings import Setting
from engine.core.command import Command, Refused
from engine.core.views import View
from engine.storage.autosave import Autosaver
from gui.adventure_editor import edits
from gui.adventure_editor.edits import AnyAdventure, AnyScene
from gui.controls.widgets import Button, tooltip
from gui.panels.call_panel import BaseCallPanel
from gui.presenter import played_marks
from gui.presenter.hot_seat import HotSeat
from gui.presenter.session import Session

_KEEP = "Keep for later"


def _made_ready(adventure: AnyAdventure, call: Command, view: View[Any]) -> tuple[str, Ready]:
    if not isinstance(call, Call):
        raise Refused("That is not a challenge, so it cannot be made ready.")
    return call.description, adventure.ready(call, view)


class Sandbox(HotSeat):
    """The same party at a table of their own, where a call is noted and never played."""

    called = Signal(str, Ready)
    summoned = Signal(object)
    """With somebody whom the panel would bring in, and who so belongs in the scene."""

    def __init__(self, laptop: HotSeat) -> None:
        view = laptop.session.public_view
        sheets = [sitter.sheet for sitter in view.seats.values()]
        # A seasoned character is no legal newcomer, so each sits down plain and is then amended.
        plain = [view.newcomer(sheet.name) for sheet in sheets]
        rules = {name: view.house_rules.position(name) for name in view.house_rules.switches()}
        campaign = Campaign.start(
            laptop.rules.name, plain, setting=laptop.setting, house_rules=rules
        )
        self._laptop = laptop
        for seat, sheet in zip(campaign.view().seats, sheets, strict=True):
            campaign.submit(EditSheet(player=seat, sheet=sheet))
        super().__init__(Session(Autosaver(campaign, Path(), lock=None)))
        self._on_stage: list[Any] = []
        self.updated.connect(lambda: self.rested.emit())

    @property
    def setting(self) -> Setting[Any]:
        """With the adventure's own cast first in the wings."""
        setting, own = self._laptop.setting, self._laptop.session.preparation.adventure.members
        if not setting.has_cast:
            return setting
        spare = (member for member in setting.members if member.name not in own)
        return setting.model_copy(update={"cast": (*own.values(), *spare)})

    def stage(self, adventure: AnyAdventure, scene: AnyScene) -> None:
        members = [adventure.members[name] for name in scene.present]
        if members != self._on_stage:
            self._on_stage = members
            for command in adventure.exits(PreparedScene(title=scene.title), self.view):
                super().submit(command)
            for command in adventure.entrances(scene, self.view):
                super().submit(command)

    def made_ready(self, call: Command) -> tuple[str, Ready]:
        return _made_ready(self.session.preparation.adventure, call, self.view)

    def submit(self, command: Command, *following: Command) -> bool:
        if isinstance(command, Entrance):
            self.summoned.emit(command.member)
            return False
        try:
            self.called.emit(*self.made_ready(command))
        except Refused as refusal:
            self.refused.emit(str(refusal))
        return False


class KeepButton(Button):
    """Adds the call that a dealer panel describes to the challenges of the present scene."""

    def __init__(self, panel: BaseCallPanel) -> None:
        super().__init__(_KEEP, self._keep, "quiet")
        self._panel, self._laptop = panel, panel.laptop
        self.setToolTip(tooltip("Make this a ready challenge of the scene, in the Scenes tab."))
        panel.buttons.addWidget(self)
        self._laptop.updated.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        view = self._laptop.view
        self.setHidden(view.is_under_way or view.story.evening_over)

    def _keep(self) -> None:
        try:
            self._laptop.session.preparation.adopt(
                self._with_call(self._laptop.session.preparation.adventure, self._laptop.view)
            )
        except Refused as refusal:
            self._laptop.refused.emit(str(refusal))
        else:
            self._panel.forget()
            self._panel.renew()
            self._panel.remark("Kept with this scene, in the Scenes tab.")

    def _with_call(self, adventure: AnyAdventure, view: View[Any]) -> AnyAdventure:
        offered, scene = self._panel.go.offered, view.story.scene
        if offered.command is None:
            raise Refused(offered.why_not)
        label, ready = _made_ready(adventure, offered.command, view)
        if scene is None:
            raise Refused("Set a scene to keep it in first.")
        if (number := played_marks.current(adventure, scene)) is None:
            number = len(adventure.scenes)
            improvised: AnyScene = PreparedScene(
                id=scene.id,
                title=scene.title,
                text=scene.text,
                markdown=scene.markdown,
                picture=scene.picture,
            )
            adventure = edits.with_scene(adventure, number, improvised)
        adventure = edits.cast_in(
            adventure, number, (m for m in view.members.values() if m.name in ready.cast)
        )
        return edits.with_challenge(adventure, number, label, ready)
