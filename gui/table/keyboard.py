"""An unseen button over each handle, so that Tab and screen readers find what is on the felt."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton, QWidget

from engine import zones
from gui.table.handles import Grip, Handle
from gui.table.scene import TableScene
from gui.table.tableau import Moment
from gui.widgets.controls import follow


class _Stop(QPushButton):
    def __init__(self, parent: QWidget, handle: Handle, ring: Callable[[Handle | None], None]):
        super().__init__(parent)
        self.handle, self._ring = handle, ring
        self.setProperty("role", "handle")
        self.setUpdatesEnabled(False)  # It has nothing to paint, and lies over moving cards.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ring(self.handle)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._ring(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The table reads all keys.


class Stops:
    def __init__(self, view: QWidget, scene: TableScene) -> None:
        self._view, self._scene = view, scene
        self.buttons: dict[tuple[object, ...], _Stop] = {}

    @property
    def current(self) -> Handle | None:
        return next((stop.handle for stop in self.buttons.values() if stop.hasFocus()), None)

    def renew(self) -> None:
        handles = {h.identity: h for h in sorted(self._scene.handles, key=self._precedence)}
        is_reordered = list(handles) != list(self.buttons)
        old, self.buttons, before = self.buttons, {}, self._view
        for identity, handle in handles.items():
            stop = old.pop(identity, None) or _Stop(self._view, handle, self._ring)
            stop.handle = handle
            stop.setGeometry(handle.box.rect.toRect())
            stop.setAccessibleName(handle.name)
            stop.setAccessibleDescription(" ".join(filter(None, handle.details)))
            stop.show()
            if is_reordered:
                follow(before, stop)
            self.buttons[identity] = before = stop
        for stop in old.values():
            if stop.hasFocus():
                self._neighbour(stop.handle).setFocus()
            stop.setParent(None)
            stop.deleteLater()

    def step(self, by: int) -> None:
        """Go to the next stop, or with something lifted the next place that would take it."""
        inviting = self._scene.tableau.inviting
        stops = [
            stop
            for stop in self.buttons.values()
            if not inviting or (stop.handle.key in inviting and stop.handle.grip is not Grip.CHIPS)
        ]
        now = next((n for n, stop in enumerate(stops) if stop.hasFocus()), -1 if by > 0 else 0)
        if stops:
            stops[(now + by) % len(stops)].setFocus()

    def _neighbour(self, handle: Handle) -> QWidget:
        return self.buttons.get((handle.grip, handle.key, None, handle.place - 1), self._view)

    def _precedence(self, handle: Handle) -> int:
        """The hand comes first, then the challenge, then chips and the rest."""
        if handle.grip in (Grip.OPTION, Grip.HAND) or zones.kind_of(handle.key) == "hand":
            return 0
        return {Grip.CARD: 1, Grip.PLACE: 2, Grip.CHIPS: 3}.get(handle.grip, 4)

    def _ring(self, handle: Handle | None) -> None:
        scene = self._scene
        scene.ringed = handle
        if not scene.motion.is_playing:
            scene.dress(Moment.of(scene.tableau.view))
