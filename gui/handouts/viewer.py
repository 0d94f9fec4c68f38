"""The laptop's copy of the wall, on which the Dealer zooms, pans, points and turns pages."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from gui.handouts.display import Display
from gui.handouts.sheets import Sheet
from gui.presenter.handouts import Framing, Handouts, Point

Key = Qt.Key

STEP = 1.5
"""How much closer one press of a button or a key goes."""
_NOTCH, _ZOOM_A_NOTCH = 120, 1.2
_ZOOMS = {Key.Key_Plus: STEP, Key.Key_Equal: STEP, Key.Key_Minus: 1 / STEP}
_TURNS = {Key.Key_Left: -1, Key.Key_PageUp: -1, Key.Key_Right: 1, Key.Key_PageDown: 1}
_PANS = {Key.Key_Left: (1, 0), Key.Key_Right: (-1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}
_PAN = 0.1
"""The share of the screen's height that an arrow moves a picture by."""


class Viewer(Display):
    def __init__(self, handouts: Handouts) -> None:
        super().__init__(handouts)
        self._held: QPointF | None = None
        self._is_dragging = False
        self.setAccessibleName("The handout")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def turn(self, by: int) -> None:
        page = self.handouts.framing.page + by
        if self.sheet and 0 <= page < self.sheet.pages:
            self.handouts.frame(Framing(page))

    def zoom(self, by: float, about: QPointF | None = None) -> None:
        """What is at that point stays there. With none, it closes in on what is pointed at."""
        if not (sheet := self.sheet):
            return
        framing, middle = self.handouts.framing, self.stage.center()
        zoom = max(1, min(sheet.closest, framing.zoom * by))
        if about is None:
            centre = self.handouts.pointer or self._under(sheet, middle)
        else:
            centre = self._under(sheet, about + (middle - about) * (framing.zoom / zoom))
        self.handouts.frame(replace(framing, zoom=zoom, centre=centre))

    def show_whole(self) -> None:
        self.handouts.frame(Framing(self.handouts.framing.page))

    def _pan(self, sheet: Sheet, by: QPointF) -> None:
        centre = self._under(sheet, self.stage.center() - by)
        self.handouts.frame(replace(self.handouts.framing, centre=centre))

    def _point(self, sheet: Sheet, at: QPointF) -> None:
        """At the ring itself, or beside the handout, puts the ring away."""
        is_on_sheet = self.place(sheet, self.handouts.framing).contains(at)
        is_on_ring = (self.ring(sheet) or QRectF()).contains(at)
        self.handouts.point_at(self._under(sheet, at) if is_on_sheet and not is_on_ring else None)

    def _under(self, sheet: Sheet, point: QPointF) -> Point:
        place = self.place(sheet, self.handouts.framing)
        offset = point - place.topLeft()
        return offset.x() / place.width(), offset.y() / place.height()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._held, self._is_dragging = event.position(), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first half has pointed, and its second would put the ring away."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.sheet and self._held is not None:
            moved = event.position() - self._held
            if self._is_dragging or moved.manhattanLength() >= QApplication.startDragDistance():
                self._held, self._is_dragging = event.position(), True
                self._pan(self.sheet, moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.sheet and self._held is not None and not self._is_dragging:
            self._point(self.sheet, event.position())
        self._held = None

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(_ZOOM_A_NOTCH ** (event.angleDelta().y() / _NOTCH), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, sheet = Key(event.key()), self.sheet
        if sheet and sheet.pages > 1 and key in _TURNS:
            self.turn(_TURNS[key])
        elif sheet and key in _PANS:
            self._pan(sheet, QPointF(*_PANS[key]) * _PAN * self.stage.height())
        elif sheet and key == Key.Key_Space:
            self._point(sheet, self.stage.center())
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key == Key.Key_0:
            self.show_whole()
        elif key == Key.Key_Escape:
            self.handouts.take_down()
        else:
            event.ignore()
