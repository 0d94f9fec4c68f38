"""What the Dealer has prepared. It is outside undo, and in no view."""

from typing import Any

from psygnal import Signal

from engine.commands import SetScene
from engine.content.adventures import MOST_SCENES, Adventure
from engine.core.model import LINE_LENGTH
from engine.storage.autosave import Autosaver
from engine.storage.document import drop_unused_pictures
from engine.text.naming import unused_name


class Preparation:
    changed = Signal()
    kept = Signal()

    def __init__(self, autosaver: Autosaver) -> None:
        self._autosaver, self._campaign = autosaver, autosaver.campaign
        self.pictures = self._campaign.pictures

    @property
    def adventure(self) -> Adventure[Any, Any]:
        """Show its scenes only while the Dealer is the holder."""
        rules, setting = self._campaign.rules, self._campaign.setting
        return self._campaign.adventure or rules.adventure(game=rules.name, name=setting.name)

    def adopt(self, adventure: Adventure[Any, Any]) -> None:
        """This follows every keystroke, so the disk is left for :meth:`keep`."""
        was, self._campaign.adventure = self.adventure, adventure
        if [s.picture for s in was.scenes] != [s.picture for s in adventure.scenes]:
            drop_unused_pictures(self._campaign)  # At once, to make room for the next.
        self.changed.emit()

    def write_down(self, scene: SetScene) -> None:
        """Keep an improvised scene after the prepared ones, to be set again or edited."""
        scenes = self.adventure.scenes
        if len(scenes) < MOST_SCENES:
            title = unused_name(scene.title, (each.title for each in scenes), LINE_LENGTH)
            written = {"id": scene.prepared, "title": title, "text": scene.text}
            self.adopt(
                self.adventure.revised(scenes=[*scenes, written | {"picture": scene.picture}])
            )
            self.keep()

    def keep(self) -> None:
        self._autosaver.keep()
        self.kept.emit()
