"""Clicking and dragging on the felt. Scene items are dragged by hand, as QDrag is unreliable."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem

from engine import zones
from gui.table.furniture import Chips
from gui.table.geometry import Box
from gui.table.handles import Grip, Handle
from gui.table.scene import TableScene
from gui.table.sprites import IN_HAND
from gui.table.touch import Touch


class Pointer:
    def __init__(self, touch: Touch, scene: TableScene) -> None:
        self._touch, self._scene = touch, scene
        self._pressed: tuple[QPointF, Handle | None] | None = None
        self._grab = QPointF()
        self._chip: QGraphicsPixmapItem | None = None
        self._may_repeat = False

    @property
    def is_dragging(self) -> bool:
        return bool(self._chip or self._scene.sprites.carried)

    def under(self, point: QPointF) -> list[Handle]:
        """Topmost first."""
        return [handle for handle in reversed(self._scene.handles) if self._holds(handle, point)]

    def press(self, point: QPointF, *, again: bool = False) -> None:
        """The second press of a double click never opens a hand, or plays from one just opened."""
        if self._scene.motion.is_playing:
            self._scene.motion.finish()
        handle = next(iter(self.under(point)), None)
        opens = handle is not None and handle.grip is Grip.HAND
        if not again or (self._may_repeat and not opens):
            self._pressed, self._may_repeat = (point, handle), not opens

    def move(self, point: QPointF) -> None:
        if self._pressed is None:
            self._point_at(next(iter(self.under(point)), None))
            return
        start, handle = self._pressed
        is_far = (point - start).manhattanLength() >= QApplication.startDragDistance()
        if is_far and not self.is_dragging and handle and self._touch.can_lift(handle):
            self._start(handle, start)
        sprites = self._scene.sprites
        if sprite := sprites.carried:
            centre = point - self._grab
            pose = sprite.pose._replace(x=centre.x(), y=centre.y(), angle=0)
            sprite.draw(pose, sprites.style, sprites.ratio)
        elif self._chip:
            self._chip.setPos(point)

    def release(self, point: QPointF) -> None:
        pressed, card, chip = self._pressed, self._scene.sprites.carried, self._chip
        self._stop()
        places = [handle.key for handle in self.under(point) if handle.grip is not Grip.CARD]
        if card:
            self._touch.drop_card(
                on_felt=self._scene.plan.middle.holds(point) or self._is_invited(places),
                pick=next(iter(places), None),
                place_in_hand=self._place_in_hand(point, card.pose.x),
            )
        elif chip or (pressed and self._touch.lifted):
            self._touch.drop(places)
        elif pressed and (pressed[1] is None or self._is_still_on(pressed[1], point)):
            self._touch.tap(pressed[1])

    def cancel(self) -> None:
        """Whatever is being carried goes back, as when the table changes under it."""
        self._stop()

    def leave(self) -> None:
        self._point_at(None)

    def _start(self, handle: Handle, start: QPointF) -> None:
        self._scene.pointed_at = None
        if handle.chip:
            across = 34 * self._scene.plan.unit
            piece = Chips(Box.around(0, 0, across, across), handle.chip, z=IN_HAND)
            self._chip = self._scene.lay(piece)
        else:
            sprite = self._scene.sprites.carried = self._scene.sprites.zones[handle.key][
                handle.place
            ]
            self._scene.sprites.put(sprite, sprite.goal, IN_HAND)
            self._grab = start - QPointF(sprite.pose.x, sprite.pose.y)
        self._touch.lift(handle)

    def _stop(self) -> None:
        if self._chip:
            self._scene.removeItem(self._chip)
        self._pressed = self._chip = self._scene.sprites.carried = None

    def _holds(self, handle: Handle, point: QPointF) -> bool:
        if handle.grip is not Grip.CARD:
            return handle.box.holds(point)
        held = self._scene.sprites.zones[handle.key]
        if handle.place >= len(held):
            return False
        # A card that has risen to meet the pointer must not slip out from under it.
        pose = held[handle.place].goal
        return pose.holds(point) or (
            self._is_pointed_at(handle) and pose.raised(-0.07).holds(point)
        )

    def _is_still_on(self, handle: Handle, point: QPointF) -> bool:
        return handle.box.inset(-12).holds(point)

    def _is_invited(self, places: list[str]) -> bool:
        return not self._scene.tableau.inviting.isdisjoint(places)

    def _is_pointed_at(self, handle: Handle) -> bool:
        return bool(self._scene.pointed_at and self._scene.pointed_at.identity == handle.identity)

    def _place_in_hand(self, point: QPointF, x: float) -> int | None:
        scene, lifted = self._scene, self._touch.lifted
        if lifted is None or not scene.plan.front.inset(-20, -10).holds(point):
            return None
        zone = zones.hand(scene.tableau.focus or "")
        return sum(
            sprite.goal.x < x
            for place, sprite in enumerate(scene.sprites.zones[zone])
            if (zone, place) != (lifted.key, lifted.place)
        )

    def _point_at(self, handle: Handle | None) -> None:
        scene = self._scene
        if not (handle and zones.kind_of(handle.key) == "hand" and self._touch.can_lift(handle)):
            handle = None
        is_same = self._is_pointed_at(handle) if handle else scene.pointed_at is None
        if not is_same and not scene.motion.is_playing:
            scene.pointed_at = handle
            scene.show(scene.tableau, glide=True)
