"""Choosing an adventure, and how well the Dealer plays it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.solo.levels import Level
from engine.solo.record import load_record
from engine.storage.adventures import adventures_for, broken_adventures, load_adventure
from engine.storage.errors import StorageError
from engine.story.adventures import Adventure
from engine.story.pictures import Pictures
from gui.widgets.controls import captioned, column, label
from gui.widgets.pickers import Dropdown, Picker

_LEVELS = {
    Level.GREENHORN: "Makes mistakes. A gentle start.",
    Level.REGULAR: "Plays a plain, sound game.",
    Level.CARDSHARP: "Counts the cards, but never sees yours.",
}
_NEW_TALE = "A new tale, made up on the spot"


def record_line(game: str, level: Level) -> str:
    try:
        won, lost = load_record().tally(game, level)
    except StorageError as error:
        return str(error)
    return f"Against the {level.title()}: {won} won, {lost} lost." if won or lost else ""


class AdventureChoice(QWidget):
    changed = Signal()

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self._written = {
            path: adventure
            for path, adventure in adventures_for(game).items()
            if not any(adventure.solo_faults())
        }
        names: dict[Path | None, str] = {path: each.name for path, each in self._written.items()}
        self.adventures = Dropdown("Adventure", names | {None: _NEW_TALE})
        self.adventures.choose(next(iter(names), None))
        self.levels = Picker({level: level.title() for level in Level})
        self.levels.choose(Level.REGULAR)
        self._blurb, self._about_level = label(role="muted"), label(role="muted")
        faults = (label(fault, "refusal") for fault in broken_adventures(game))
        self.setLayout(
            column(
                captioned("Adventure", self.adventures, self._blurb, *faults),
                captioned("Your opponent", self.levels, self._about_level),
                spacing=14,
            )
        )
        for choice in (self.adventures, self.levels):
            choice.changed.connect(self._describe)
        self._describe()

    @property
    def level(self) -> Level:
        return self.levels.values[0]

    @property
    def is_written(self) -> bool:
        return self.adventures.value is not None

    def adventure(self, pictures: Pictures) -> Adventure[Any, Any] | None:
        """With its pictures added to those given. None asks for a new tale."""
        path = self.adventures.value
        return load_adventure(path, pictures) if path else None

    def _describe(self) -> None:
        path = self.adventures.value
        self._blurb.setText(self._written[path].blurb if path else "Never the same twice.")
        self._about_level.setText("\n".join(self._level_lines()))
        self.changed.emit()

    def _level_lines(self) -> Iterator[str]:
        yield _LEVELS[self.level]
        if line := record_line(self._game, self.level):
            yield line
