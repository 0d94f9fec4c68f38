"""A sheet's portrait, with the means to change it."""

import random
from typing import Any

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from engine.content.pictures import PictureRefused, Pictures
from engine.content.settings import Look
from engine.content.wardrobes import another_portrait
from engine.core.portrait import Portrait, choices
from gui.controls.form_drafts import FormValue
from gui.controls.pickers import Dropdown
from gui.controls.picture_chooser import PictureChooser
from gui.controls.widgets import STRETCH, Button, boxed, captioned, column, label, row
from gui.pictures import encoded, shown
from gui.presenter.likenesses import Likeness
from gui.table.art.likenesses import likeness_image

_CAPTIONS = {
    "face": "Face", "skin": "Skin", "age": "Age", "eyes": "Eyes", "nose": "Nose", "mood": "Mood",
    "hair": "Hair", "hair_colour": "Hair colour", "beard": "Beard", "lips": "Lips", "hat": "Hat",
    "accessory": "Accessory", "clothes": "Clothes", "colour": "Colour", "ground": "Ground",
}  # fmt: skip
_ACROSS = 3
_SIDE = 84
_LARGEST, _QUALITY = QSize(960, 960), 88
"""Of a picture that is kept: enough for a moment on a 4K wall."""


class PortraitField(QWidget):
    """It stands around the field for the name, from which the unchosen parts follow."""

    changed = Signal()

    def __init__(self, name: QLineEdit, look: Look) -> None:
        super().__init__()
        self._name, self._look = name, look
        self._picture: str | None = None
        self._pictures = Pictures()
        self.chooser: PictureChooser | None = None
        self._fault = label(role="refusal")
        self._fault.hide()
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
        self._buttons = row(self.another, self.opener, STRETCH)
        beside = column(captioned("Name", name), self._buttons, self._fault)
        self.setLayout(column(row(self.face, beside, spacing=12), drawer))
        self.opener.toggled.connect(drawer.setVisible)
        self.changed.connect(self._redraw)
        name.textChanged.connect(self._redraw)

    def keep_pictures_in(self, pictures: Pictures) -> None:
        """Offer a picture of the user's own. A setting has nowhere to keep one."""
        self._pictures, self.chooser = pictures, PictureChooser(has_thumbnail=False)
        self.chooser.chosen.connect(self._take_picture)
        self.chooser.refused.connect(self._say)
        self._buttons.insertWidget(2, self.chooser)
        self._redraw()

    @property
    def picture(self) -> FormValue:
        """For a draft, as no control holds it."""
        return FormValue(lambda: self._picture or "", self._set_picture)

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
        likeness = Likeness(self._name.text(), self.value, self._pictures.get(self._picture or ""))
        ratio = self.devicePixelRatio()
        pixmap = QPixmap.fromImage(likeness_image(likeness, self._look, _SIDE, ratio))
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def _redraw(self) -> None:
        if self.chooser:
            self.chooser.display(self._pictures.get(self._picture or ""))
        self.face.update()

    def _take_picture(self, picture: bytes | None) -> None:
        try:
            small = picture and encoded(shown(picture, _LARGEST), b"jpeg", _QUALITY)
            self._set_picture(self._pictures.add(small) if small else "")
        except PictureRefused as refusal:
            self._say(str(refusal))

    def _set_picture(self, key: str) -> None:
        self._picture = key if key in self._pictures else None
        self._say("")
        self.changed.emit()

    def _say(self, fault: str) -> None:
        self._fault.setText(fault)
        self._fault.setVisible(bool(fault))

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
