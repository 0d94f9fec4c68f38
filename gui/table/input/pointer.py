"""Clicking and dragging on the felt. Scene items are dragged by hand, as QDrag is unreliable."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem

from engine.core import zones
from gui.table.geometry import Box
from gui.table.hit_targets import HitTarget, Kind
from gui.table.input.gestures import Gestures
from gui.table.render.items import Chips
from gui.table.scene import TableScene
from gui.table.sprites import IN_HAND


class Pointer:
    def __init__(self, gestures: Gestures, scene: TableScene) -> None:
        self._gestures, self._scene = gestures, scene
        self._pressed: tuple[QPointF, HitTarget | None] | None = None
        self._grab = QPointF()
        self._chip: QGraphicsPixmapItem | None = None
        self._may_repeat = False

    @property
    def is_dragging(self) -> bool:
        return bool(self._chip or self._scene.sprites.carried)

    def under(self, point: QPointF) -> list[HitTarget]:
        """Topmost first."""
        return [hit for hit in reversed(self._scene.hit_targets) if self._holds(hit, point)]

    def press(self, point: QPointF, *, again: bool = False) -> None:
        """A double click's second press opens no hand, plays from none, and undoes no claim."""
        if self._scene.timeline.is_playing:
            self._scene.timeline.finish()
        hit = next(iter(self.under(point)), None)
        is_once_only = hit is not None and hit.kind in (Kind.HAND, Kind.CLAIM)
        if not again or (self._may_repeat and not is_once_only):
            self._gestures.reach_for(hit)
            self._pressed, self._may_repeat = (point, hit), not is_once_only

    def move(self, point: QPointF) -> None:
        if self._pressed is None:
            self._point_at(next(iter(self.under(point)), None))
            return
        start, hit = self._pressed
        is_far = (point - start).manhattanLength() >= QApplication.startDragDistance()
        if is_far and not self.is_dragging and hit and self._gestures.can_lift(hit):
            self._start(hit, start)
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
        places = [hit.key for hit in self.under(point) if hit.kind is not Kind.CARD]
        if card:
            self._gestures.drop_card(
                on_felt=self._scene.layout.middle.holds(point) or self._is_invited(places),
                pick=next(iter(places), None),
                place_in_hand=self._place_in_hand(point, card.pose.x),
            )
        elif chip or (pressed and self._gestures.lifted):
            self._gestures.drop(places)
        elif pressed and (pressed[1] is None or self._is_still_on(pressed[1], point)):
            self._gestures.tap(pressed[1])

    def cancel(self) -> None:
        """Whatever is being carried goes back, as when the table changes under it."""
        self._stop()

    def abandon(self) -> None:
        """The same, while the table stays as it is."""
        self._stop()
        self._gestures.let_go()
        self._scene.show(self._scene.model, glide=True)

    def leave(self) -> None:
        self._point_at(None)

    def _start(self, hit: HitTarget, start: QPointF) -> None:
        self._scene.pointed_at = None
        if hit.chip:
            across = 34 * self._scene.layout.unit
            piece = Chips(Box.around(0, 0, across, across), hit.chip, z=IN_HAND)
            self._chip = self._scene.lay(piece)
        else:
            sprite = self._scene.sprites.carried = self._scene.sprites.zones[hit.key][hit.place]
            self._scene.sprites.put(sprite, sprite.goal, IN_HAND)
            self._grab = start - QPointF(sprite.pose.x, sprite.pose.y)
        self._gestures.lift(hit)

    def _stop(self) -> None:
        if self._chip:
            self._scene.removeItem(self._chip)
        self._pressed = self._chip = self._scene.sprites.carried = None

    def _holds(self, hit: HitTarget, point: QPointF) -> bool:
        if hit.kind is not Kind.CARD:
            return hit.box.holds(point)
        held = self._scene.sprites.zones[hit.key]
        if hit.place >= len(held):
            return False
        # A card that has risen to meet the pointer must not slip out from under it.
        pose = held[hit.place].goal
        return pose.holds(point) or (self._is_pointed_at(hit) and pose.raised(-0.07).holds(point))

    def _is_still_on(self, hit: HitTarget, point: QPointF) -> bool:
        return hit.box.inset(-12).holds(point)

    def _is_invited(self, places: list[str]) -> bool:
        return not self._scene.model.inviting.isdisjoint(places)

    def _is_pointed_at(self, hit: HitTarget) -> bool:
        return bool(self._scene.pointed_at and self._scene.pointed_at.identity == hit.identity)

    def _place_in_hand(self, point: QPointF, x: float) -> int | None:
        scene, lifted = self._scene, self._gestures.lifted
        seat = scene.model.view.seat
        if not (lifted and seat and scene.layout.room_of_hand(seat).inset(-20, -10).holds(point)):
            return None
        zone = zones.hand(seat)
        return sum(
            sprite.goal.x < x
            for place, sprite in enumerate(scene.sprites.zones[zone])
            if (zone, place) != (lifted.key, lifted.place)
        )

    def _point_at(self, hit: HitTarget | None) -> None:
        scene = self._scene
        if not (hit and hit.kind is Kind.CARD and zones.is_hand(hit.key)):
            hit = None
        is_same = self._is_pointed_at(hit) if hit else scene.pointed_at is None
        if not is_same and not scene.timeline.is_playing:
            scene.pointed_at = hit
            scene.show(scene.model, glide=True)
