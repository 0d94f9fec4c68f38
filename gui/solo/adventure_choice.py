"""Choosing an adventure, and how well the Dealer plays it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from engine.content.adventures import Adventure
from engine.content.errors import StorageError
from engine.content.pictures import Pictures
from engine.content.settings import Setting
from engine.core.levels import Level
from engine.storage.adventures import load_adventure, read_adventures
from gui.controls.pickers import Picker
from gui.controls.widgets import captioned, column, label
from gui.presenter.record import record_line

_LEVELS = {
    Level.GREENHORN: "Forgives a slip. A gentle start.",
    Level.REGULAR: "Plays a plain, sound game.",
    Level.CARDSHARP: "Gives nothing away, but never sees your cards.",
}
_NEW_TALE = "A tale made up on the spot. At its end, you can ride on to another."


class AdventureChoice(QWidget):
    changed = Signal()

    def __init__(self, game: str, settings: Sequence[Setting[Any]]) -> None:
        """A written adventure is played in the first of the settings that suits it."""
        super().__init__()
        self._game, self._settings = game, settings
        found = dict(read_adventures(game))
        self._written = {
            path: adventure
            for path, adventure in found.items()
            if isinstance(adventure, Adventure) and not any(adventure.solo_faults())
        }
        names: dict[Path | int, str] = {
            path: f"{each.name}\na written tale" for path, each in self._written.items()
        }
        for number, each in enumerate(settings):
            if each.tables or not number:
                deck = "" if each.deck == "standard" else f"{each.deck.title()} "
                names[number] = f"{each.name}\na new {deck}tale"
        self.adventures = Picker(names, columns=2)
        self.levels = Picker({level: level.title() for level in Level})
        self.levels.choose(Level.REGULAR)
        self._blurb, self._about_level = label(role="muted"), label(role="muted")
        for words, lines in ((self._blurb, 3), (self._about_level, 2)):
            # Their room is kept, so that a choice does not move the controls below it.
            words.setMinimumHeight(lines * words.fontMetrics().lineSpacing())
            words.setAlignment(Qt.AlignmentFlag.AlignTop)
        faults = (label(str(f), "refusal") for f in found.values() if isinstance(f, StorageError))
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
    def setting(self) -> Setting[Any]:
        chosen = self.adventures.value
        if isinstance(chosen, Path):
            return self._written[chosen].home(self._settings)
        return self._settings[chosen or 0]

    @property
    def title(self) -> str:
        chosen = self.adventures.value
        return self._written[chosen].name if isinstance(chosen, Path) else self.setting.name

    def adventure(self, pictures: Pictures) -> Adventure[Any, Any] | None:
        """With its pictures added to those given. None asks for a new tale."""
        chosen = self.adventures.value
        return load_adventure(chosen, pictures) if isinstance(chosen, Path) else None

    def suggest(self, setting: str, level: str) -> None:
        """A new tale in the setting of that name, against that level, where there are such."""
        self.adventures.choose(*(n for n, s in enumerate(self._settings) if s.name == setting))
        self.levels.choose(next((each for each in Level if each == level), Level.REGULAR))
        self._describe()

    def _describe(self) -> None:
        chosen = self.adventures.value
        self._blurb.setText(self._written[chosen].blurb if isinstance(chosen, Path) else _NEW_TALE)
        self._about_level.setText("\n".join(self._level_lines()))
        self.changed.emit()

    def _level_lines(self) -> Iterator[str]:
        yield _LEVELS[self.level]
        if line := record_line(self._game, self.level):
            yield line
