"""Damage and healing acted out: cards fly off a deck, and a number rises over whoever it befell."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPixmapItem

from engine.core.events import Event, Moved
from engine.core.zones import DECK, DISCARDS, ZoneId, kind_of, owner_of
from gui import fonts, theme
from gui.presenter.table_model import TableModel
from gui.table.geometry import Box, Pose
from gui.table.render.items import Piece
from gui.table.scene import TableScene
from gui.table.sprites import IN_FLIGHT, IN_HAND, SLIDE, Sprite, eased

_LINGER = 1200


@dataclass(frozen=True)
class Change(Piece):
    """A large signed number, outlined so that it reads over anything."""

    points: int

    def paint(self, painter: QPainter) -> None:
        font = fonts.font(round(self.box.height * 0.85), family=fonts.DISPLAY, bold=True)
        path = QPainterPath()
        path.addText(0, 0, font, f"{self.points:+d}".replace("-", "−"))
        path.translate(self.box.rect.center() - path.boundingRect().center())
        painter.strokePath(path, QPen(QColor(theme.ROOM), self.box.height * 0.13))
        painter.fillPath(path, QColor(theme.GOOD if self.points > 0 else theme.LOSS))


def is_damage(move: Moved, after: TableModel) -> bool:
    """Played cards are discarded where they lie, so any that move there were lost."""
    return kind_of(move.target) == DISCARDS and owner_of(move.target) in after.felt.health


def health_changes(was: TableModel, events: Sequence[Event], after: TableModel) -> dict[str, int]:
    """Drawing a card thins a deck too, but only damage and healing are called out."""
    changes, old, new = Counter[str](), was.felt.health, after.felt.health
    for move in (event for event in events if isinstance(event, Moved)):
        if is_damage(move, after):
            changes[owner_of(move.target)] -= len(move.cards)
        elif (kind_of(move.source), kind_of(move.target)) == (DISCARDS, DECK):
            changes[owner_of(move.target)] += len(move.cards)
    for figure in after.felt.figures:
        if figure.id in old:
            changes[figure.id] = new[figure.id].left - old[figure.id].left
    return {who: points for who, points in changes.items() if points and who in new}


def fling(scene: TableScene, sprite: Sprite, discards: ZoneId, turn: int, delay: float) -> None:
    """Throw a card towards the middle of the table, from where it falls on its discards."""
    sprites, start, u = scene.sprites, sprite.pose, scene.layout.unit
    sway, (middle_x, middle_y) = math.sin(turn * 2.4), scene.layout.middle.centre
    x = start.x + (middle_x - start.x) * 0.2 + 60 * sway * u
    y = start.y + math.copysign(115 * u, middle_y - start.y)
    rest, gone = scene.layout.resting_place(discards), partial(sprites.destroy, sprite)
    fall = partial(sprites.send, sprite, rest, IN_FLIGHT, delay=SLIDE / 2, then=gone)
    sprites.send(sprite, Pose(x, y, round(80 * u), 50 * sway), IN_FLIGHT, delay=delay, then=fall)


def show_changes(scene: TableScene, changes: Mapping[str, int]) -> None:
    layout, u = scene.layout, scene.layout.unit
    plates = {seat: plate.box for seat, plate in layout.plates.items()}
    places = plates | layout.figures | {scene.model.front or "": layout.deck}
    for who in changes.keys() & places.keys():
        box = Box.around(*places[who].centre, 140 * u, 64 * u)
        item = scene.lay(Change(box, changes[who], z=IN_HAND))
        scene.timeline.tween(item, _LINGER, partial(_rise, scene, item))


def _rise(scene: TableScene, item: QGraphicsPixmapItem, share: float) -> None:
    item.setY((10 - 22 * eased(share)) * scene.layout.unit)
    item.setOpacity(min(1, 5 * (1 - share)))
    if share == 1:
        scene.removeItem(item)
