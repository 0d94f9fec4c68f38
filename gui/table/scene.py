"""The table as a scene: cards and other items kept in step with a model."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import ClassVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from engine.core import zones
from engine.core.zones import ZoneId
from gui import theme
from gui.preferences import Choices
from gui.presenter.moments import Moment
from gui.presenter.table_model import Counts, TableModel
from gui.table.art import CardStyle
from gui.table.fading import linger
from gui.table.geometry import Pose
from gui.table.hit_targets import HitTarget, Kind
from gui.table.layout import Layout
from gui.table.render.canvas import Canvas
from gui.table.render.card_tags import render_card_tags
from gui.table.render.challenge import render_challenge
from gui.table.render.clocks import render_clocks
from gui.table.render.hand_area import render_hand_area
from gui.table.render.heading import render_heading
from gui.table.render.items import OVER_CARDS, Felt, Glow, Piece, Plaque
from gui.table.render.moment import moment_band
from gui.table.render.order import render_order
from gui.table.render.piles import render_piles
from gui.table.render.scenery import ScenicFelt, place_of
from gui.table.render.seats import render_seats
from gui.table.render.tale import render_tale
from gui.table.sprites import AT_REST, Sprite, Sprites
from gui.table.timeline import Script, Timeline

_CACHED_FELTS, _FELTS_A_HAND = 1.2, 0.1
"""Room for pictures of cards, by the table's own area: so much, and more for each hand."""
_LEAST_CACHE_KB = 10_240
_cache_wanted = WeakKeyDictionary[object, int]()

_BEFORE_A_FALL, _MOMENT = 900, 1400

_COMPACT_OPEN, _COMPACT_PROJECTED = 110, 150


class TableScene(QGraphicsScene):
    shown = Signal()
    """It has caught up with its model, and :attr:`hit_targets` are fresh."""
    sounded = Signal(str)
    """Something that would make a noise: ``card``, ``turn``, ``shuffle`` or ``chip``."""

    layout_kind: ClassVar[type[Layout]] = Layout

    def __init__(self, model: TableModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(self.ItemIndexMethod.NoIndex)
        self.timeline = Timeline(self)
        self.sprites = Sprites(self, self.timeline)
        self.model = model
        self.hit_targets: list[HitTarget] = []
        self.pointed_at: HitTarget | None = None
        """A card in the hand, which stands a little proud."""
        self.ringed: HitTarget | None = None
        """What has the keyboard's focus."""
        self._items: dict[Piece, QGraphicsPixmapItem] = {}
        self._size, self._choices = (940, 640), Choices()
        self.layout = self.layout_kind(model, *self._size)
        self.sprites.style = self._card_style()  # It may be shown a hand before it has a size.

    @property
    def pieces(self) -> list[Piece]:
        return list(self._items)

    def fit(self, width: int, height: int, ratio: float, choices: Choices) -> None:
        self.timeline.finish()
        if ratio != self.sprites.ratio:
            self._show_items([])
        self._size, self._choices = (max(320, width), max(200, height)), choices
        self.sprites.ratio, self.timeline.pace = ratio, choices.pace
        self.setSceneRect(0, 0, width, height)
        self.show(self.model)

    def _card_style(self) -> CardStyle:
        style = CardStyle.of(self.model.view.deck.name, self.model.look, self._choices)
        if not self.model.is_open:
            return style
        # Overlapping hands are read by their indices, and from further off.
        compact_below = _COMPACT_PROJECTED if self.model.is_projector else _COMPACT_OPEN
        return replace(style, compact_below=compact_below)

    def _size_cache(self) -> None:
        """All tables share it, and a hand that is on a phone needs none of it."""
        felts = _CACHED_FELTS + _FELTS_A_HAND * (len(self.model.view.seats) - self.model.phones)
        pixels = self._size[0] * self._size[1] * self.sprites.ratio**2
        _cache_wanted[self] = round(felts * pixels * 4 / 1024)
        QPixmapCache.setCacheLimit(max(_LEAST_CACHE_KB, *_cache_wanted.values()))

    def adopt(self, model: TableModel) -> None:
        """Lay out a model, without yet moving anything."""
        self.model = model
        self._size_cache()
        self.layout = self.layout_kind(model, *self._size, self._choices.text_size)
        self.sprites.style = self._card_style()

    def show(self, model: TableModel, *, glide: bool = False) -> None:
        """Make the table just so, whatever it showed before."""
        if self.timeline.is_playing or not glide:
            self.timeline.finish()
        self.adopt(model)
        wanted = {zone: model.cards(zone) for zone in self.layout.fans}
        new = self.sprites.match(wanted, self.layout.pile(self.layout.deck))
        for zone in wanted:
            for sprite, pose, z in self.poses(zone, lit=True):
                if sprite is self.sprites.carried:
                    sprite.goal = pose
                elif glide and sprite not in new:
                    self.sprites.send(sprite, pose, z, length=200)
                else:
                    self.sprites.put(sprite, pose, z)
        self.render_items(Counts.of(model.view))
        self.shown.emit()

    def poses(self, zone: ZoneId, *, lit: bool = False) -> Iterator[tuple[Sprite, Pose, float]]:
        """Where each of a zone's sprites belongs, and how high above the felt."""
        sprites, raised = self.sprites.zones[zone], self._lit(zone) if lit else ()
        pointed = self.pointed_at.identity if lit and self.pointed_at else None
        for place, pose in enumerate(self.layout.fans[zone].poses(len(sprites))):
            if sprites[place] in raised:
                pose = pose.raised(0.05)
            elif pointed == (Kind.CARD, zone, None, place):
                pose = pose.raised(0.07)
            yield sprites[place], pose, _height(zone, place)

    def render_items(self, counts: Counts, model: TableModel | None = None) -> None:
        canvas = Canvas(model or self.model, self.layout, counts, self.sprites.style)
        if self._choices.high_contrast:
            canvas.add(Felt(self.layout.whole, theme.NIGHT, self.layout.rail))
        else:
            canvas.add(self._ground())
        self._render(canvas)
        if counts.settled:
            self._light(canvas)
            render_card_tags(canvas, self.sprites)
            self._point(canvas)
            self._ring(canvas)
        self.hit_targets = canvas.hit_targets
        self._show_items(canvas.pieces)

    def _ground(self) -> Piece:
        layout, model = self.layout, self.model
        return ScenicFelt(layout.whole, model.look.felt, layout.rail, place_of(model))

    def _render(self, canvas: Canvas) -> None:
        render_heading(canvas)
        render_seats(canvas)
        render_clocks(canvas)
        render_order(canvas)
        render_challenge(canvas)
        render_tale(canvas)
        render_piles(canvas)
        render_hand_area(canvas)

    def dwell_on(self, moments: Iterable[Moment]) -> Script:
        """As the end of an animation, so that any input cuts it short."""
        for moment in moments if self.timeline.pace else ():
            yield _BEFORE_A_FALL if moment.is_fall else 0
            yield from linger(self.timeline, self.lay(self._band(moment)), _MOMENT)

    def _band(self, moment: Moment) -> Piece:
        counts = Counts.of(self.model.view)
        return moment_band(Canvas(self.model, self.layout, counts, self.sprites.style), moment)

    def _lit(self, zone: ZoneId) -> list[Sprite]:
        felt, result = self.model.felt, self.model.view.result
        lit = felt.lit if felt.preview or not result else result.lit
        left, sprites = Counter(lit.get(zone, ())), []
        for sprite in self.sprites.zones[zone] if left else ():
            if sprite.card and left[sprite.card] > 0:
                left[sprite.card] -= 1
                sprites.append(sprite)
        return sprites

    def _light(self, canvas: Canvas) -> None:
        for zone in self.layout.fans:
            lit = [sprite for sprite in self._lit(zone) if sprite is not self.sprites.carried]
            canvas.add(*(Glow(sprite.goal.box, sprite.goal.angle) for sprite in lit))
            if lit and zones.is_felt(zone):
                self._shade(canvas, zone, lit)

    def _point(self, canvas: Canvas) -> None:
        pointed, u = self.model.pointed, self.layout.unit
        for zone, place, sprite in self.sprites if pointed else ():
            if sprite.card in pointed and sprite is not self.sprites.carried:
                canvas.add(self._under(zone, place, theme.POINTER))
        for hit in canvas.hit_targets:
            key = f"{hit.key}/{hit.chip}" if hit.chip else hit.key
            if key in pointed and hit.kind is not Kind.CARD:
                canvas.add(Plaque(hit.box.inset(-1 * u), 11 * u, line=theme.POINTER, weight=3 * u))

    def _shade(self, canvas: Canvas, zone: ZoneId, lit: list[Sprite]) -> None:
        """In a tight fan the glow is hidden, so the cards that do not count stand back."""
        for sprite, pose, z in self.poses(zone):
            if sprite not in lit and sprite is not self.sprites.carried:
                canvas.add(Plaque(pose.box, pose.height * 0.05, theme.DIMMED, z=z + 0.5))

    def _ring(self, canvas: Canvas) -> None:
        u, ringed = self.layout.unit, self.ringed and self.ringed.identity
        hit = next((hit for hit in canvas.hit_targets if hit.identity == ringed), None)
        if hit and hit.kind is Kind.CARD:
            canvas.add(self._under(hit.key, hit.place, theme.RING))
        elif hit:
            ring = hit.box.inset(-2 * u)
            canvas.add(Plaque(ring, 9 * u, line=theme.RING, weight=2.5 * u, z=OVER_CARDS))

    def _under(self, zone: ZoneId, place: int, colour: str) -> Glow:
        """Light between a card and its neighbour below, as they will lie once they are at rest."""
        goal = self.sprites.zones[zone][place].goal
        return Glow(goal.box, goal.angle, colour, z=_height(zone, place) - 0.5)

    def _show_items(self, pieces: list[Piece]) -> None:
        for gone in self._items.keys() - set(pieces):
            self.removeItem(self._items.pop(gone))
        for order, piece in enumerate(pieces):
            if piece not in self._items:
                self._items[piece] = self.lay(piece)
            self._items[piece].setZValue(piece.z + piece.layer + order / 10_000)

    def lay(self, piece: Piece) -> QGraphicsPixmapItem:
        """Put a piece on the table. The caller keeps the item, and removes it."""
        pixmap, corner = piece.pixmap(self.sprites.ratio)
        item = QGraphicsPixmapItem(pixmap)
        item.setShapeMode(item.ShapeMode.BoundingRectShape)
        item.setOffset(corner)
        item.setZValue(piece.z)
        self.addItem(item)
        return item


def _height(zone: ZoneId, place: int) -> float:
    """How far above the felt a card lies at rest."""
    return AT_REST + (100 if zones.is_felt(zone) else 0) + place
