"""The cards on show. A face-down sprite holds no card, so there is nothing in it to leak."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from engine.core.cards import Card
from engine.core.zones import ZoneId
from gui.table.art import CardStyle, card_pixmap
from gui.table.geometry import Pose
from gui.table.timeline import Timeline

SLIDE = 260
_SIZE_STEP = 1.12
AT_REST, IN_FLIGHT, IN_HAND = 10, 500, 2000
"""Heights above the felt."""


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


class Sprite(QGraphicsPixmapItem):
    def __init__(self, card: Card | None, pose: Pose) -> None:
        super().__init__()
        self.card = card
        self.face = card
        """What it shows, which lags behind ``card`` for half of a turn."""
        self.pose = pose
        self.goal = pose
        self._drawn: tuple[object, ...] = ()
        self._is_warped = False
        self.setShapeMode(self.ShapeMode.BoundingRectShape)

    def draw(self, pose: Pose, style: CardStyle, ratio: float) -> None:
        """Show it in a pose, pixel for pixel."""
        self._cut(pose.height, pose.angle, style, ratio)
        if self._is_warped:
            self._is_warped = False
            self.resetTransform()
            self.setTransformationMode(Qt.TransformationMode.FastTransformation)
        self._lay(pose, ratio)

    def warp(self, pose: Pose, cut: Pose, narrow: float, style: CardStyle, ratio: float) -> None:
        """Show it on its way, by stretching and turning the pixmap of another pose."""
        self._cut(cut.height, cut.angle, style, ratio)
        scale, self._is_warped = pose.height / cut.height, True
        self.setTransform(QTransform().rotate(pose.angle - cut.angle).scale(scale * narrow, scale))
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._lay(pose, ratio)

    def _cut(self, height: float, angle: float, style: CardStyle, ratio: float) -> None:
        if (drawn := (self.face, height, angle, style, ratio)) != self._drawn:
            pixmap = card_pixmap(self.face, round(height), style, ratio, angle)
            size = pixmap.deviceIndependentSize()
            self.setPixmap(pixmap)
            self.setOffset(-size.width() / 2, -size.height() / 2)
            self._drawn = drawn

    def _lay(self, pose: Pose, ratio: float) -> None:
        self.setPos(round(pose.x * ratio) / ratio, round(pose.y * ratio) / ratio)
        self.pose = pose


class Sprites:
    """Every sprite of one scene, by zone."""

    def __init__(self, scene: QGraphicsScene, timeline: Timeline) -> None:
        self._scene, self._timeline = scene, timeline
        self.zones: dict[ZoneId, list[Sprite]] = defaultdict(list)
        self.style, self.ratio = CardStyle(), 1.0
        self.carried: Sprite | None = None
        """The one under the pointer, which nothing else may move."""

    def __iter__(self) -> Iterator[tuple[ZoneId, int, Sprite]]:
        for zone, sprites in self.zones.items():
            for place, sprite in enumerate(sprites):
                yield zone, place, sprite

    def create(self, card: Card | None, pose: Pose) -> Sprite:
        self._scene.addItem(sprite := Sprite(card, pose))
        return sprite

    def destroy(self, sprite: Sprite) -> None:
        self._timeline.stop(sprite)
        self._scene.removeItem(sprite)
        if sprite is self.carried:
            self.carried = None

    def cover(self, sprite: Sprite) -> None:
        """Turn it face down at once: the laptop may already be on its way to someone else."""
        if sprite.card or sprite.face:
            sprite.card = sprite.face = None
            sprite.draw(sprite.pose, self.style, self.ratio)

    def put(self, sprite: Sprite, pose: Pose, z: float) -> None:
        self._timeline.stop(sprite)
        sprite.face, sprite.goal = sprite.card, pose
        sprite.setZValue(z)
        sprite.draw(pose, self.style, self.ratio)

    def send(
        self,
        sprite: Sprite,
        goal: Pose,
        z: float,
        *,
        delay: float = 0,
        length: float = SLIDE,
        then: Callable[[], None] | None = None,
    ) -> None:
        """Slide it, and turn it over on the way if its face is not its card."""
        start, turns = sprite.pose, sprite.face != sprite.card
        if start == goal and not turns and not then:
            self.put(sprite, goal, z)
            return
        sprite.goal = goal
        cut = goal if goal.height >= start.height else start._replace(height=round(start.height))
        is_far = math.dist(start[:2], goal[:2]) > goal.height
        is_plain = is_far and sprite.card is None and not turns
        growth = math.log(start.height / goal.height, _SIZE_STEP)

        def show(share: float) -> None:
            if share >= 0.5:
                sprite.face = sprite.card
            if share < 1:
                sprite.setZValue(z + IN_FLIGHT * is_far)
                way = eased(share)
                if is_plain:
                    # Backs are all alike, so a few sizes serve every flight with no stretching.
                    x, y = start.x + (goal.x - start.x) * way, start.y + (goal.y - start.y) * way
                    height = round(goal.height * _SIZE_STEP ** round(growth * (1 - way)))
                    sprite.draw(Pose(x, y, height, goal.angle), self.style, self.ratio)
                else:
                    narrow = max(0.02, abs(math.cos(math.pi * share))) if turns else 1
                    sprite.warp(start.towards(goal, way), cut, narrow, self.style, self.ratio)
            elif then:
                then()
            else:
                self.put(sprite, goal, z)

        self._timeline.tween(sprite, length, show, delay)

    def match(self, wanted: Mapping[ZoneId, Sequence[Card | None]], nowhere: Pose) -> set[Sprite]:
        """Make the zones hold these cards, with the sprites already there. Returns the new ones."""
        spare = {zone: list(sprites) for zone, sprites in self.zones.items()}
        found: dict[ZoneId, list[Sprite | None]] = {z: [None] * len(wanted[z]) for z in wanted}
        anywhere = list(spare.values())

        def seek(is_right: Callable[[Sprite, Card | None], object], *, far: bool = False) -> None:
            for zone, cards in wanted.items():
                piles = anywhere if far else [spare.get(zone, [])]
                for place, card in enumerate(cards):
                    if found[zone][place] is None:
                        hits = ((p, s) for p in piles for s in p if is_right(s, card))
                        if hit := next(hits, None):
                            hit[0].remove(hit[1])
                            found[zone][place] = hit[1]

        seek(lambda sprite, card: sprite.card == card)
        seek(lambda sprite, card: card and sprite.card == card, far=True)
        seek(lambda sprite, card: True)
        for pile in anywhere:
            for sprite in pile:
                self.destroy(sprite)
        self.zones.clear()
        new = set()
        for zone, cards in wanted.items():
            for card, kept in zip(cards, found[zone], strict=True):
                sprite = kept or self.create(card, nowhere)
                if kept is None:
                    new.add(sprite)
                elif sprite.card != card:
                    self.cover(sprite)
                sprite.card = card
                self.zones[zone].append(sprite)
        return new
