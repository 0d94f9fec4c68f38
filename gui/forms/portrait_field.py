"""A sheet's portrait, with the means to change it."""

import random
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from engine.content.settings import Look
from engine.content.wardrobes import another_portrait
from engine.core.portrait import Portrait, choices
from gui.controls.pickers import Dropdown
from gui.controls.widgets import STRETCH, Button, boxed, captioned, column, row
from gui.table.art.portraits import portrait_pixmap

_CAPTIONS = {
    "face": "Face", "skin": "Skin", "age": "Age", "eyes": "Eyes", "nose": "Nose", "mood": "Mood",
    "hair": "Hair", "hair_colour": "Hair colour", "beard": "Beard", "lips": "Lips", "hat": "Hat",
    "accessory": "Accessory", "clothes": "Clothes", "colour": "Colour", "ground": "Ground",
}  # fmt: skip
_ACROSS = 3
_SIDE = 84


class PortraitField(QWidget):
    """It stands around the field for the name, from which the unchosen parts follow."""

    changed = Signal()

    def __init__(self, name: QLineEdit, look: Look) -> None:
        super().__init__()
        self._name, self._look = name, look
        self._picture: str | None = None
        self.face = _Face(self)
        self.another = Button("Another face", self._another)
        self.opener = Button("Parts")
        self.opener.setCheckable(True)
        self.opener.setAccessibleName("The portrait’s parts")
        self.parts: dict[str, Dropdown[Any]] = {}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for place, (kind, caption) in enumerate(_CAPTIONS.items()):
            titles: dict[str | None, str] = {None: "Any"}
            titles |= {part: part.replace("-", " ").capitalize() for part in choices(kind)}
            self.parts[kind] = dropdown = Dropdown(caption, titles)
            dropdown.changed.connect(self.changed)
            grid.addWidget(captioned(caption, dropdown), *divmod(place, _ACROSS))
        drawer = boxed(grid)
        drawer.hide()
        beside = column(captioned("Name", name), row(self.another, self.opener, STRETCH))
        self.setLayout(column(row(self.face, beside, spacing=12), drawer))
        self.opener.toggled.connect(drawer.setVisible)
        self.changed.connect(self._redraw)
        name.textChanged.connect(self._redraw)

    @property
    def value(self) -> Portrait | None:
        parts = {kind: dropdown.value for kind, dropdown in self.parts.items()}
        portrait = Portrait.model_validate(parts | {"picture": self._picture})
        return None if portrait == Portrait() else portrait

    def choose(self, portrait: Portrait | None) -> None:
        portrait = portrait or Portrait()
        self._picture = portrait.picture
        for kind, dropdown in self.parts.items():
            dropdown.choose(getattr(portrait, kind))
        self._redraw()

    def pixmap(self) -> QPixmap:
        ratio = self.devicePixelRatio()
        return portrait_pixmap(self._name.text(), self.value, self._look, _SIDE, ratio)

    def _redraw(self) -> None:
        self.face.update()

    def _another(self) -> None:
        self.choose(another_portrait(self._name.text(), self._look, random.getrandbits(32)))
        self.changed.emit()


class _Face(QWidget):
    """Drawn only when seen, since a party's forms are made all at once."""

    def __init__(self, field: PortraitField) -> None:
        super().__init__(field)
        self.setFixedSize(_SIDE, _SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        field = self.parentWidget()
        assert isinstance(field, PortraitField)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, field.pixmap())
