"""The table as a scene: cards and furniture kept in step with a tableau."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from engine import zones
from engine.zones import ZoneId
from gui import theme
from gui.preferences import Choices
from gui.table.art import CardStyle
from gui.table.dress_front import dress_near_side
from gui.table.dress_middle import dress_middle
from gui.table.dress_seats import dress_far_side
from gui.table.dress_telling import dress_telling
from gui.table.dressing import Dressing
from gui.table.furniture import OVER_CARDS, Felt, Glow, Piece, Plaque
from gui.table.geometry import Box, Pose
from gui.table.handles import Grip, Handle
from gui.table.motion import Motion
from gui.table.plan import Plan
from gui.table.sprites import AT_REST, IN_FLIGHT, Sprite, Sprites
from gui.table.tableau import Moment, Tableau

"""The felt at high contrast."""

_CACHED_FELTS = 5
"""Room for pictures of cards, by the table's own area: enough for eight hands at any size."""


class TableScene(QGraphicsScene):
    shown = Signal()
    """It has caught up with its tableau, and :attr:`handles` are fresh."""
    sounded = Signal(str)
    """Something that would make a noise: ``card``, ``turn``, ``shuffle`` or ``chip``."""

    def __init__(self, tableau: Tableau, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(self.ItemIndexMethod.NoIndex)
        self.motion = Motion(self)
        self.sprites = Sprites(self, self.motion)
        self.tableau = tableau
        self.handles: list[Handle] = []
        self.pointed_at: Handle | None = None
        """A card in the hand, which stands a little proud."""
        self.ringed: Handle | None = None
        """What has the keyboard's focus."""
        self._furniture: dict[Piece, QGraphicsPixmapItem] = {}
        self._size, self._choices = (940, 640), Choices()
        self.plan = Plan(tableau, *self._size)
        self.sprites.style = self._card_style()  # It may be shown a hand before it has a size.

    @property
    def pieces(self) -> list[Piece]:
        return list(self._furniture)

    def fit(self, width: int, height: int, ratio: float, choices: Choices) -> None:
        self.motion.finish()
        if ratio != self.sprites.ratio:
            self._furnish([])
        kilobytes = round(_CACHED_FELTS * width * height * ratio**2 * 4 / 1024)
        QPixmapCache.setCacheLimit(max(QPixmapCache.cacheLimit(), kilobytes))
        self._size, self._choices = (max(320, width), max(200, height)), choices
        self.sprites.ratio, self.motion.pace = ratio, choices.pace
        self.sprites.style = self._card_style()
        self.setSceneRect(0, 0, width, height)
        self.show(self.tableau)

    def _card_style(self) -> CardStyle:
        look, choices = self.tableau.look, self._choices
        return CardStyle(
            self.tableau.view.deck.name,
            look.back_colour,
            look.back_pattern,
            choices.four_colour,
            choices.large_indices,
        )

    def adopt(self, tableau: Tableau) -> None:
        """Plan for a tableau, without yet moving anything."""
        self.tableau = tableau
        self.plan = Plan(tableau, *self._size, self._choices.text_size)

    def show(self, tableau: Tableau, *, glide: bool = False) -> None:
        """Make the table just so, whatever it showed before."""
        if self.motion.is_playing or not glide:
            self.motion.finish()
        self.adopt(tableau)
        wanted = {zone: tableau.cards(zone) for zone in self.plan.fans}
        new = self.sprites.match(wanted, self.plan.pile(self.plan.deck))
        for zone in wanted:
            for sprite, pose, z in self.poses(zone, lit=True):
                if sprite is self.sprites.carried:
                    sprite.goal = pose
                elif glide and sprite not in new:
                    self.sprites.send(sprite, pose, z, length=200)
                else:
                    self.sprites.put(sprite, pose, z)
        self.dress(Moment.of(tableau.view))
        self.shown.emit()

    def poses(self, zone: ZoneId, *, lit: bool = False) -> Iterator[tuple[Sprite, Pose, float]]:
        """Where each of a zone's sprites belongs, and how high above the felt."""
        sprites, raised = self.sprites.zones[zone], self._lit(zone) if lit else ()
        pointed = self.pointed_at.identity if lit and self.pointed_at else None
        floor = AT_REST + (100 if zones.is_felt(zone) else 0)
        for place, pose in enumerate(self.plan.fans[zone].poses(len(sprites))):
            if sprites[place] in raised:
                pose = pose.raised(0.05)
            elif pointed == (Grip.CARD, zone, None, place):
                pose = pose.raised(0.07)
            yield sprites[place], pose, floor + place

    def dress(self, moment: Moment, tableau: Tableau | None = None) -> None:
        d = Dressing(tableau or self.tableau, self.plan, moment, self.sprites.style)
        colour = theme.NIGHT if self._choices.high_contrast else self.tableau.look.felt
        d.add(Felt(self.plan.whole, colour, self.plan.rail))
        dress_far_side(d)
        dress_middle(d)
        dress_telling(d)
        dress_near_side(d)
        if moment.settled:
            self._dress_cards(d)
            self._point(d)
            self._ring(d)
        self.handles = d.handles
        self._furnish(d.pieces)

    def _lit(self, zone: ZoneId) -> list[Sprite]:
        spread, result = self.tableau.spread, self.tableau.view.result
        lit = spread.lit if spread.preview or not result else result.lit
        left, sprites = Counter(lit.get(zone, ())), []
        for sprite in self.sprites.zones[zone] if left else ():
            if sprite.card and left[sprite.card] > 0:
                left[sprite.card] -= 1
                sprites.append(sprite)
        return sprites

    def _dress_cards(self, d: Dressing) -> None:
        deck, front = self.tableau.view.deck, zones.hand(self.tableau.focus or "")
        staging = self.tableau.spread.staging
        tagged = staging.source if staging else front
        for zone in self.plan.fans:
            lit = [sprite for sprite in self._lit(zone) if sprite is not self.sprites.carried]
            d.add(*(Glow(sprite.goal.box, sprite.goal.angle) for sprite in lit))
            if lit and zones.is_felt(zone):
                self._shade(d, zone, lit)
        for zone, place, sprite in self.sprites:
            if sprite.card and (zone == front or zones.is_felt(zone)):
                mark = self.tableau.marks.get(sprite.card, "") if zone == tagged else ""
                name, box, tags = deck.spoken(sprite.card), sprite.goal.box, (*mark.splitlines(),)
                d.add(Handle(Grip.CARD, zone, box, name, tags, card=sprite.card, place=place))
                if sprite is not self.sprites.carried:
                    self._tag(d, box, tags)

    def _tag(self, d: Dressing, card: Box, tags: tuple[str, ...]) -> None:
        t = d.plan.text
        for line, words in enumerate(reversed(tags)):
            width = max(46 * t, d.width(words, bold=True) + 14 * t)
            tag = Box(card.x + 2 * t, card.bottom - (30 + 23 * line) * t, width, 21 * t)
            d.add(Plaque(tag, 10 * t, theme.BADGE, theme.MUTED, z=OVER_CARDS))
            d.write(tag.inset(3 * t, 0), words, bold=True, z=OVER_CARDS)

    def _point(self, d: Dressing) -> None:
        pointed, u = self.tableau.pointed, self.plan.unit
        for _, _, sprite in self.sprites if pointed else ():
            if sprite.card in pointed and sprite is not self.sprites.carried:
                d.add(_under(sprite, theme.POINTER))
        for handle in d.handles:
            key = f"{handle.key}/{handle.chip}" if handle.chip else handle.key
            if key in pointed and handle.grip is not Grip.CARD:
                d.add(Plaque(handle.box.inset(-1 * u), 11 * u, line=theme.POINTER, weight=3 * u))

    def _shade(self, d: Dressing, zone: ZoneId, lit: list[Sprite]) -> None:
        """In a tight fan the glow is hidden, so the cards that do not count stand back."""
        for sprite, pose, z in self.poses(zone):
            if sprite not in lit and sprite is not self.sprites.carried:
                d.add(Plaque(pose.box, pose.height * 0.05, theme.DIMMED, z=z + 0.5))

    def _ring(self, d: Dressing) -> None:
        u, ringed = self.plan.unit, self.ringed and self.ringed.identity
        handle = next((handle for handle in d.handles if handle.identity == ringed), None)
        if handle and handle.grip is Grip.CARD:
            d.add(_under(self.sprites.zones[handle.key][handle.place], theme.RING))
        elif handle:
            ring = handle.box.inset(-2 * u)
            d.add(Plaque(ring, 9 * u, line=theme.RING, weight=2.5 * u, z=OVER_CARDS))

    def _furnish(self, pieces: list[Piece]) -> None:
        for gone in self._furniture.keys() - set(pieces):
            self.removeItem(self._furniture.pop(gone))
        for order, piece in enumerate(pieces):
            if piece not in self._furniture:
                self._furniture[piece] = self.lay(piece)
            self._furniture[piece].setZValue(piece.z + piece.layer + order / 10_000)

    def lay(self, piece: Piece) -> QGraphicsPixmapItem:
        """Put a piece on the table. The caller keeps the item, and removes it."""
        pixmap, corner = piece.pixmap(self.sprites.ratio)
        item = QGraphicsPixmapItem(pixmap)
        item.setShapeMode(item.ShapeMode.BoundingRectShape)
        item.setOffset(corner)
        item.setZValue(piece.z)
        self.addItem(item)
        return item


def _under(sprite: Sprite, colour: str) -> Glow:
    """Light between a card and its neighbour below."""
    return Glow(sprite.goal.box, sprite.goal.angle, colour, z=sprite.zValue() % IN_FLIGHT - 0.5)
