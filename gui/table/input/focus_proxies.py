"""An unseen button over each hit target, so that Tab and screen readers find it."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractScrollArea, QPushButton, QWidget

from engine.core import zones
from gui.controls.widgets import follow
from gui.presenter.table_model import Counts
from gui.table.hit_targets import HitTarget, Kind
from gui.table.scene import TableScene


class _Proxy(QPushButton):
    def __init__(
        self,
        parent: QWidget,
        hit: HitTarget,
        ring: Callable[[HitTarget | None], None],
        tap: Callable[[HitTarget], None],
    ) -> None:
        super().__init__(parent)
        self.hit, self._ring, self._tap = hit, ring, tap
        self.clicked.connect(self._press)
        self.setProperty("role", "proxy")
        self.setUpdatesEnabled(False)  # It has nothing to paint, and lies over moving cards.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def _press(self) -> None:
        """Only a screen reader can click it."""
        self._tap(self.hit)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._ring(self.hit)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._ring(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The table reads all keys.


class FocusProxies:
    def __init__(
        self, view: QAbstractScrollArea, scene: TableScene, tap: Callable[[HitTarget], None]
    ) -> None:
        self._view, self._scene, self._tap = view, scene, tap
        self.buttons: dict[tuple[object, ...], _Proxy] = {}

    @property
    def current(self) -> HitTarget | None:
        return next((proxy.hit for proxy in self.buttons.values() if proxy.hasFocus()), None)

    def renew(self) -> None:
        hit_targets = {h.identity: h for h in sorted(self._scene.hit_targets, key=self._precedence)}
        is_reordered = list(hit_targets) != list(self.buttons)
        old, self.buttons = self.buttons, {}
        before: QWidget = self._view
        parent = self._view.viewport()  # A screen reader is shown no other child of a view.
        for identity, hit in hit_targets.items():
            proxy = old.pop(identity, None) or _Proxy(parent, hit, self._ring, self._tap)
            proxy.hit = hit
            proxy.setGeometry(hit.box.rect.toRect())
            proxy.setAccessibleName(hit.name)
            proxy.setAccessibleDescription(" ".join(filter(None, hit.details)))
            proxy.show()
            if is_reordered:
                follow(before, proxy)
                proxy.raise_()  # A screen reader goes through them in the order of stacking.
            self.buttons[identity] = before = proxy
        for proxy in old.values():
            if proxy.hasFocus():
                self._neighbour(proxy.hit).setFocus()
            proxy.setParent(None)
            proxy.deleteLater()

    def step(self, by: int) -> None:
        """Go to the next stop, or with something lifted the next place that would take it."""
        inviting = self._scene.model.inviting
        proxies = [
            proxy
            for proxy in self.buttons.values()
            if not inviting or (proxy.hit.key in inviting and proxy.hit.kind is not Kind.CHIPS)
        ]
        now = next((n for n, proxy in enumerate(proxies) if proxy.hasFocus()), -1 if by > 0 else 0)
        if proxies:
            proxies[(now + by) % len(proxies)].setFocus()

    def go_to_first(self) -> None:
        next(iter(self.buttons.values())).setFocus()

    def _neighbour(self, hit: HitTarget) -> QWidget:
        return self.buttons.get((hit.kind, hit.key, None, hit.place - 1), self._view)

    def _precedence(self, hit: HitTarget) -> int:
        """The hand in play comes first, then the challenge, other hands, chips and the rest."""
        if hit.kind is Kind.CARD and zones.is_hand(hit.key):
            return 0 if zones.owner_of(hit.key) == self._scene.model.focus else 4
        kinds = {Kind.OPTION: 0, Kind.HAND: 0, Kind.CLAIM: 1, Kind.CARD: 2, Kind.PLACE: 3}
        return (kinds | {Kind.CHIPS: 5}).get(hit.kind, 6)

    def _ring(self, hit: HitTarget | None) -> None:
        scene = self._scene
        scene.ringed = hit
        if not scene.timeline.is_playing:
            scene.render_items(Counts.of(scene.model.view))
