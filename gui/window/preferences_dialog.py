"""Preferences, which take effect as they are chosen."""

from collections.abc import Mapping

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.cards import parse_cards
from gui.controls.dialog import Dialog
from gui.controls.pickers import Picker
from gui.controls.widgets import STRETCH, Button, captioned, column, label, row
from gui.preferences import PACES, TEXT_SIZES, preferences
from gui.table.art import ASPECT, CardStyle, paint_card
from gui.table.geometry import Box
from gui.table.sound.speaker import multimedia


class _Sample(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(112)
        self.setAccessibleName("Four cards, as they will look")
        preferences().changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        now = preferences().now
        style = CardStyle(four_colour=now.four_colour, large_indices=now.large_indices)
        places = Box(0, 0, self.width(), self.height()).columns(4, 8, self.height() * ASPECT)
        with QPainter(self) as painter:
            for card, box in zip(parse_cards("7S QC 9H 4D"), places, strict=True):
                paint_card(painter, box.rect, card, style)


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Preferences")
        sound = _switch("sound", "Card and chip sounds")
        silence = label("Sound needs the “sound” extra: see docs/installing.md.", "muted")
        cards = (
            _Sample(),
            _switch("four_colour", "Four colours: black goes with blue, red with orange"),
            _switch("large_indices", "Large indices"),
        )
        rest = column(
            captioned("Text size", _scale("text_size", TEXT_SIZES, "Text size")),
            _switch("high_contrast", "High contrast"),
            captioned("Animation", _scale("pace", PACES, "Animation")),
            column(sound, silence, spacing=2),
            spacing=12,
        )
        sides = row(column(captioned("Cards", *cards), STRETCH), rest, spacing=24)
        sides.setStretch(1, 1)
        done = row(STRETCH, Button("Done", self.accept, "primary"))
        # Wide enough for the largest text, which may be chosen while it is open.
        self.lay_out(label("Preferences", "heading"), sides, STRETCH, foot=done, width=820)
        silence.setVisible(multimedia() is None)


def _switch(choice: str, text: str) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(getattr(preferences().now, choice))
    box.toggled.connect(lambda on: preferences().change(**{choice: on}))
    return box


def _scale(choice: str, steps: Mapping[float, str], noun: str) -> Picker[float]:
    picker = Picker(steps)
    picker.choose(getattr(preferences().now, choice))
    picker.changed.connect(lambda: preferences().change(**{choice: picker.value}))
    for step, button in picker.buttons.items():
        button.setAccessibleName(f"{noun}: {steps[step]}")
    return picker
