"""A moment's sight of what somebody drew, while the laptop is still facing them alone."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QGraphicsPixmapItem

from gui import theme
from gui.presenter.hot_seat import Drawn
from gui.presenter.table_model import Counts
from gui.table.art import ASPECT
from gui.table.geometry import Fan
from gui.table.render.canvas import Canvas
from gui.table.render.items import CardFace, Plaque
from gui.table.scene import TableScene
from gui.table.sprites import IN_HAND

GLIMPSE_MS = 1400


class Glimpse(QObject):
    """It has a clock of its own, so that it is seen even where there is no animation."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.drawn: Drawn | None = None
        self._items: list[QGraphicsPixmapItem] = []
        self._timer = QTimer(self, singleShot=True, interval=GLIMPSE_MS)
        self._timer.timeout.connect(self.end)
        scene.timeline.finished.connect(self.end)

    def show(self, drawn: Drawn) -> None:
        scene, u = self._scene, self._scene.layout.unit
        canvas = Canvas(scene.model, scene.layout, Counts.of(scene.model.view), scene.sprites.style)
        colour, room = canvas.colour_of(drawn.seat), scene.layout.front
        canvas.add(Plaque(room, 12 * u, theme.PANEL, colour, 3 * u))
        inside = room.inset(18 * u, 10 * u)
        wanted = inside.height * ASPECT * 1.06 * len(drawn.cards)
        words, cards = inside.cut_left(max(inside.width * 0.36, (inside.width - wanted) * 0.6))
        text = f"{scene.model.view.short_name(drawn.seat)}, you drew"
        canvas.write(words, text, 24, colour=colour, family=canvas.title_face)
        fan = Fan(cards._replace(width=min(cards.width, wanted)), cards.height)
        for card, pose in zip(drawn.cards, fan.poses(len(drawn.cards)), strict=True):
            canvas.add(CardFace(pose.box, card, canvas.style))
        self.drawn, self._items = drawn, [scene.lay(piece) for piece in canvas.pieces]
        for order, item in enumerate(self._items):
            item.setZValue(IN_HAND + order)
        self._timer.start()

    def end(self) -> None:
        self._timer.stop()
        for item in self._items:
            self._scene.removeItem(item)
        self.drawn, self._items = None, []
