"""The buttons that put a handout up, and take it down again."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.content.handouts import Handout
from gui.controls.widgets import STRETCH, Button, Caption, column, label, restyle, row, tooltip
from gui.handouts.sheets import sheet_of
from gui.presenter.handouts import Handouts
from gui.presenter.hot_seat import HotSeat

_THUMBNAIL = QSize(80, 50)
_THUMBNAIL_LETTERS = 300


class _Toggle(Button):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half would take down what the first has put up."""


class _Face(_Toggle):
    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)  # That of what is laid out on it.


class Tile(QWidget):
    """One handout in the tray."""

    def __init__(self, handouts: Handouts, handout: Handout, remove: Callable[[], None]) -> None:
        super().__init__()
        self.button = _Face("", lambda: handouts.toggle(handout))
        self.remove = Button("×", remove, "quiet")
        self._title, self._detail, picture = Caption(), Caption(), label()
        self._title.setProperty("role", "")
        picture.setPixmap(_thumbnail(handouts, handout, self.devicePixelRatio()))
        picture.setFixedSize(_THUMBNAIL)
        for part in (picture, self._title, self._detail):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        words = column(STRETCH, self._title, self._detail, STRETCH, spacing=0)
        self.button.setLayout(face := row(picture, words, margin=4, spacing=8))
        face.setStretch(1, 1)
        self.button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setLayout(line := row(self.button, self.remove, spacing=0))
        line.setStretch(0, 1)

    def describe(self, title: str, detail: str, *, is_up: bool) -> None:
        self._title.setText(title)
        self._detail.setText(detail)
        self.button.setAccessibleName(f"{title}, {detail}")
        self.button.setToolTip(tooltip(title))
        self.remove.setAccessibleName(f"Remove {title}")
        self.remove.setToolTip("Remove it from the tray")
        restyle(self.button, "awaited", is_up)


class SceneButtons(QWidget):
    """For the picture and the text of the scene on the table, which are public already."""

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop, self._handouts = laptop, laptop.session.handouts
        self.picture = _Toggle("Show its picture", lambda: self._toggle(self.picture), "quiet")
        self.text = _Toggle("Show its text", lambda: self._toggle(self.text), "quiet")
        self._offered: dict[Button, Handout] = {}
        for button in (self.picture, self.text):
            button.setToolTip("Show it to the players, as large as it will go.")
        line = row(label("This scene", "caption", wrap=False), STRETCH, self.picture, self.text)
        line.setContentsMargins(10, 4, 10, 0)
        line.setSpacing(0)
        self.setLayout(line)
        self._handouts.changed.connect(self.refresh)

    def refresh(self) -> None:
        scene, self._offered = self._laptop.view.story.scene, {}
        if scene and scene.picture:
            self._offered[self.picture] = Handout(picture=scene.picture)
        if scene and scene.text:
            self._offered[self.text] = Handout(text=scene.text, markdown=scene.markdown)
        for button in (self.picture, self.text):
            handout = self._offered.get(button)
            button.setVisible(handout is not None)
            restyle(button, "awaited", handout == self._handouts.on_show)
        self.setVisible(bool(self._offered))

    def _toggle(self, button: Button) -> None:
        self._handouts.toggle(self._offered[button])


def _thumbnail(handouts: Handouts, handout: Handout, ratio: float) -> QPixmap:
    opening = handout.model_copy(update={"text": handout.text[:_THUMBNAIL_LETTERS]})
    sheet = sheet_of(opening, handouts.picture(handout), _THUMBNAIL * ratio)
    room = QRectF(QPointF(), QSizeF(_THUMBNAIL))
    place = QRectF(QPointF(), sheet.size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(room.center())
    thumbnail = QPixmap(_THUMBNAIL * ratio)
    thumbnail.setDevicePixelRatio(ratio)
    thumbnail.fill(Qt.GlobalColor.transparent)
    with QPainter(thumbnail) as painter:
        sheet.paint(painter, place, 0)
    return thumbnail
