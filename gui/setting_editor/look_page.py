"""The first page: what a setting is called, its deck, and how its table looks."""

from collections.abc import Iterable
from typing import Any, get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QColorDialog, QWidget

from engine.content.settings import BackPattern, Look, Setting, TitleFace, Wardrobe
from engine.core.command import require
from engine.core.decks import DeckName
from engine.core.model import LINE_LENGTH, NAME_LENGTH
from engine.text.prose import savable
from gui import theme
from gui.controls.pickers import Dropdown, Picker
from gui.controls.text_box import TextBox
from gui.controls.widgets import STRETCH, Button, captioned, column, field, row, scrolled
from gui.forms.setting_form import SettingForm
from gui.setting_editor.preview import SettingPreview


class _ColourField(QWidget):
    """Typed as a code or a name, or picked."""

    changed = Signal()

    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self._name, self.colour = name, colour
        """The last that made sense, for the preview."""
        self._typed = field(name, NAME_LENGTH, theme.FELT)
        self._swatch = Button("Pick…", self._pick)
        self._swatch.setAccessibleName(f"Pick the {name.lower()}")
        self.setLayout(column(captioned(name, row(self._typed, self._swatch))))
        self._typed.textChanged.connect(self._read)
        self._typed.setText(colour)

    def require_colour(self) -> None:
        typed = self._typed.text().strip()
        fault = f"{self._name}: “{typed}” is not a colour such as {theme.FELT} or teal."
        require(QColor.isValidColorName(typed), fault)

    def _read(self, typed: str) -> None:
        if (colour := QColor(typed.strip())).isValid():
            self.colour = colour.name()
            (swatch := QPixmap(32, 32)).fill(self.colour)
            self._swatch.setIcon(swatch)
            self.changed.emit()

    def _pick(self) -> None:
        if (colour := QColorDialog.getColor(QColor(self.colour), self, self._name)).isValid():
            self._typed.setText(colour.name())


def _picker(choices: Iterable[str], chosen: str, columns: int) -> Picker[Any]:
    picker = Picker({choice: choice.title() for choice in choices}, columns=columns)
    picker.choose(chosen)
    return picker


class LookPage(SettingForm):
    def __init__(self, setting: Setting[Any]) -> None:
        super().__init__()
        self._setting, look = setting, setting.look
        self.name = field("Setting’s name", NAME_LENGTH)
        self.name.setText(setting.name)
        self.blurb = TextBox("In a sentence", "What sort of stories happen here?")
        self.blurb.fill(setting.blurb)
        self.blurb.box.setFixedHeight(56)
        self.opening = field("First scene", LINE_LENGTH, "Where and when? (optional)")
        self.opening.setText(setting.opening)
        self.deck: Picker[DeckName] = _picker(setting.decks, setting.deck, 3)
        self.felt = _ColourField("Felt", look.felt)
        self.back = _ColourField("Back colour", look.back_colour)
        self.pattern: Picker[BackPattern] = _picker(get_args(BackPattern), look.back_pattern, 6)
        self.face: Picker[TitleFace] = _picker(get_args(TitleFace), look.title_face, 5)
        wardrobes = {name: name.replace("-", " ").capitalize() for name in get_args(Wardrobe)}
        self.wardrobe: Dropdown[Wardrobe | None] = Dropdown(
            "Faces and places", {None: "To suit the title face", **wardrobes}
        )
        self.wardrobe.choose(look.wardrobe)
        self.preview = SettingPreview()
        self.preview.setMaximumHeight(340)
        decks = [captioned("Deck", self.deck)] if len(self.deck.buttons) > 1 else []
        form = column(
            captioned("Name", self.name),
            self.blurb,
            captioned("First scene", self.opening),
            *decks,
            row(self.felt, self.back, spacing=16),
            captioned("Back pattern", self.pattern),
            captioned("Title face", self.face),
            captioned("Faces and places", self.wardrobe),
            STRETCH,
            spacing=10,
        )
        self.setLayout(
            page := row(scrolled(form), shown := column(self.preview, STRETCH), spacing=24)
        )
        shown.setStretch(0, 1000)
        page.setStretch(0, 6)
        page.setStretch(1, 5)
        self.name.textChanged.connect(self._show)
        for choice in (self.deck, self.felt, self.back, self.pattern, self.face):
            choice.changed.connect(self._show)
        self.setFocusProxy(self.name)
        self._show()

    def setting(self) -> Setting[Any]:
        require(name := savable(self.name.text()), "Give the setting a name.")
        self.felt.require_colour()
        self.back.require_colour()
        words = {"name": name, "blurb": self.blurb.text, "opening": savable(self.opening.text())}
        return self._setting.model_copy(
            update={**words, "deck": self.deck.value, "look": self._look()}
        )

    def _look(self) -> Look:
        return Look(
            felt=self.felt.colour,
            back_colour=self.back.colour,
            back_pattern=self.pattern.values[0],
            title_face=self.face.values[0],
            wardrobe=self.wardrobe.value,
            backdrops=self._setting.look.backdrops,
        )

    def _show(self) -> None:
        self.preview.present(self.name.text(), self.deck.values[0], self._look())
