"""What this computer remembers about how its people like to play."""

from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Any

from PySide6.QtCore import QObject, QSettings, Signal

from engine.storage.paths import home

TEXT_SIZES = {1.0: "Usual", 1.15: "Large", 1.3: "Larger"}
PACES = {1.6: "Slow", 1.0: "Usual", 0.5: "Quick", 0.0: "None"}


@dataclass(frozen=True)
class Choices:
    four_colour: bool = False
    large_indices: bool = False
    text_size: float = 1.0
    high_contrast: bool = False
    pace: float = 1.0
    """How long animations take against their usual length. With 0 there are none."""
    sound: bool = True
    open_hands: bool = False
    coach: bool = False


class Preferences(QObject):
    changed = Signal()
    coach_changed = Signal()
    """Apart from the rest, which put the cards down and lay the table afresh."""

    def __init__(self) -> None:
        super().__init__()
        self.store = QSettings(str(home() / "preferences.ini"), QSettings.Format.IniFormat)
        usual = Choices()
        defaults = {field.name: getattr(usual, field.name) for field in fields(usual)}
        stored: dict[str, Any] = {
            name: self.store.value(name, default, type(default))
            for name, default in defaults.items()
        }
        # The file may have been edited by hand, and PySide 6.8 reads 1.3 as 1.29999995.
        for name, steps in (("text_size", TEXT_SIZES), ("pace", PACES)):
            step = round(stored[name], 3)
            stored[name] = step if step in steps else defaults[name]
        self.now = Choices(**stored)

    def change(self, **choices: Any) -> None:
        self.now = replace(self.now, **choices)
        for name, value in choices.items():
            self.store.setValue(name, value)
        (self.coach_changed if choices.keys() == {"coach"} else self.changed).emit()


@cache
def preferences() -> Preferences:
    return Preferences()
