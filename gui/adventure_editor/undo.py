"""Where the editor's pages make their changes, so that any of them can be taken back."""

from collections.abc import Callable, Hashable
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.core.command import Refused
from gui.adventure_editor.edits import AnyAdventure
from gui.controls.banner import Banner
from gui.presenter.hot_seat import HotSeat

Change = Callable[[AnyAdventure], AnyAdventure]


class UndoStack(QObject):
    replaced = Signal()
    """The whole adventure is another, so no page may trust what it remembers."""

    def __init__(self, laptop: HotSeat, parent: QObject) -> None:
        super().__init__(parent)
        self.laptop = laptop
        self.banner = Banner()
        self.earlier: list[AnyAdventure] = []
        self.later: list[AnyAdventure] = []
        self._typing: Hashable = None
        self._known = laptop.session.preparation.adventure
        laptop.session.preparation.changed.connect(self._follow)

    @property
    def adventure(self) -> AnyAdventure:
        return self.laptop.session.preparation.adventure

    @property
    def is_typing(self) -> bool:
        return self._typing is not None

    @property
    def ready_made(self) -> dict[str, Any]:
        """Those of the setting's cast whose names the adventure has not taken."""
        cast, own = self.laptop.setting.members, self.adventure.members
        return {member.name: member for member in cast if member.name not in own}

    def change(self, change: Change, typing: Hashable = None) -> bool:
        """Make a change, or say why not. A run of typing in one place counts as one."""
        try:
            adventure = change(self.adventure)
        except Refused as refusal:
            self.tell(str(refusal))
            return False
        self.banner.hide()
        if adventure != self.adventure:
            if typing is None or typing != self._typing:
                self.earlier.append(self.adventure)
            self._typing = typing
            self.later.clear()
            self._prepare(adventure)
        return True

    def tell(self, text: str) -> None:
        self.banner.say(text, {"Close": None})

    def undo(self) -> None:
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def _step(self, source: list[AnyAdventure], back: list[AnyAdventure]) -> None:
        if source:
            back.append(self.adventure)
            self._typing = None
            self.banner.hide()
            self._prepare(source.pop())
            self.replaced.emit()

    def _prepare(self, adventure: AnyAdventure) -> None:
        self._known = adventure
        self.laptop.session.preparation.adopt(adventure)

    def _follow(self) -> None:
        """A challenge kept at the table is a step like any other."""
        if self.adventure is not self._known:
            self.earlier.append(self._known)
            self.later.clear()
            self._known, self._typing = self.adventure, None
