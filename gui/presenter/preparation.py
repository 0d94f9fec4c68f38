"""What the Dealer has prepared. It is outside undo, and in no view."""

from typing import Any

from psygnal import Signal

from engine.content.adventures import Adventure
from engine.storage.autosave import Autosaver
from engine.storage.document import drop_unused_pictures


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

    def keep(self) -> None:
        self._autosaver.keep()
        self.kept.emit()
