"""What every game's character editor does."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.content.settings import Look
from engine.core.command import Refused
from engine.core.model import NAME_LENGTH
from gui.controls.widgets import column, field
from gui.forms.portrait_field import PortraitField


class SheetForm(QWidget):
    """``Any`` stands for the game's own character, or a member of its cast."""

    changed = Signal()

    def __init__(self, look: Look | None = None) -> None:
        super().__init__()
        self.name = field("Name", NAME_LENGTH, "What is this character called?")
        self.name.textChanged.connect(self.changed)
        self.portrait = PortraitField(self.name, look or Look())
        self.portrait.changed.connect(self.changed)
        self.form = column(self.portrait, spacing=10)
        self.setLayout(self.form)

    def fill(self, sheet: Any, *, new: bool) -> None:
        """Show a sheet and its portrait. Only a new character must keep to the starting limits."""
        raise NotImplementedError

    def clear(self) -> None:
        """Show a blank new character."""
        raise NotImplementedError

    def carry_over(self, other: Any) -> None:
        """Take what was entered in another of this kind, before the setting was amended.

        Only a game that has a setting editor is asked to.
        """
        raise NotImplementedError

    def build(self, name: str) -> Any:
        """The sheet as filled in, or :class:`Refused` saying what it lacks."""
        raise NotImplementedError

    def sheet(self) -> Any:
        if not (name := self.name.text().strip()):
            raise Refused("Give the character a name.")
        return self.build(name).model_copy(update={"portrait": self.portrait.value})
