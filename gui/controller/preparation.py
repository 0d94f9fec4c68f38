"""What the Dealer has prepared. It is outside undo, and in no view."""

from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.storage.document import drop_unused_pictures
from engine.storage.keeper import Keeper
from engine.story.adventures import Adventure

_TYPING_MS = 1000


class Preparation(QObject):
    changed = Signal()
    kept = Signal()

    def __init__(self, keeper: Keeper, parent: QObject) -> None:
        super().__init__(parent)
        self._keeper, self._campaign = keeper, keeper.campaign
        self.pictures = self._campaign.pictures
        self._keeping = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._keeping.timeout.connect(self._keep)

    @property
    def adventure(self) -> Adventure[Any, Any]:
        """Show its scenes only while the Dealer is the holder."""
        rules, setting = self._campaign.rules, self._campaign.setting
        return self._campaign.adventure or rules.adventure(game=rules.name, name=setting.name)

    def adopt(self, adventure: Adventure[Any, Any]) -> None:
        """This follows every keystroke, so the disk is left to catch up."""
        was, self._campaign.adventure = self.adventure, adventure
        if [s.picture for s in was.scenes] != [s.picture for s in adventure.scenes]:
            drop_unused_pictures(self._campaign)  # At once, to make room for the next.
        if not self._keeping.isActive():
            self._keeping.start()
        self.changed.emit()

    def close(self) -> None:
        self._keeping.stop()

    def _keep(self) -> None:
        self._keeper.keep()
        self.kept.emit()
