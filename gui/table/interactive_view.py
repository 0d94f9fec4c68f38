"""The laptop's table: the shared view, with a pointer and keys."""

from typing import Any

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QHelpEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from engine.text.prose import listed
from gui.controls.widgets import tooltip
from gui.presenter.hot_seat import HotSeat
from gui.presenter.seat_session import SeatSession
from gui.presenter.session import Update
from gui.system.screen_watch import ScreenWatch
from gui.table.glimpse import GLIMPSE_MS, Glimpse
from gui.table.hit_targets import HitTarget, Kind
from gui.table.input.announcer import Announcer
from gui.table.input.focus_proxies import FocusProxies
from gui.table.input.gestures import Gestures
from gui.table.input.keyboard import Keyboard
from gui.table.input.pointer import Pointer
from gui.table.sound.speaker import Speaker
from gui.table.view import TableView


class InteractiveView(TableView):
    def __init__(self, seat_session: SeatSession, laptop: HotSeat) -> None:
        super().__init__(seat_session.model())
        self._seat_session, self._laptop = seat_session, laptop
        self.gestures = Gestures(seat_session, laptop, self.felt)
        self.pointer = Pointer(self.gestures, self.felt)
        self.proxies = FocusProxies(self, self.felt, self._press)
        self.glimpse = Glimpse(self.felt)
        self.keyboard = Keyboard(
            seat_session, laptop, self.felt, self.gestures, self.pointer, self.proxies
        )
        self._announcer = Announcer(self)
        self.setAccessibleName("The table")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._listen_for_a_tale()
        ScreenWatch(self).changed.connect(self._laptop.cover_up)
        seat_session.changed.connect(self._present)
        laptop.refused.connect(self._announcer.say)
        self.felt.shown.connect(self._shown)
        self.felt.sounded.connect(Speaker(self).play)

    def refit(self) -> None:
        self.glimpse.end()
        if self.pointer.is_dragging:
            self.pointer.abandon()
        super().refit()

    def _present(self, update: Update) -> None:
        model = self._seat_session.model()
        if not model.lies_as(self.felt.model):  # A gesture knows a card only by its place.
            self.pointer.cancel()
            self.gestures.lifted = self.felt.pointed_at = None
            QToolTip.hideText()
        self.repaint_in_one_piece(self.pointer.is_dragging)
        self._listen_for_a_tale()
        if update.view is not self.felt.model.view:
            self.glimpse.end()
        drawn = self._laptop.drawn if update.events else None
        self.present(update, model, GLIMPSE_MS if drawn else 0)
        if drawn:
            self.glimpse.show(drawn)
            self._announcer.say(f"You drew {listed(map(update.view.deck.spoken, drawn.cards))}.")
        if self.felt.timeline.is_playing:
            self.proxies.renew()

    def _shown(self) -> None:
        self.proxies.renew()
        model = self.felt.model
        self._announcer.follow(model)
        if model.view is self._laptop.view:
            self._laptop.rested.emit()

    def _press(self, hit: HitTarget) -> None:
        """A screen reader’s Press, unless what it named has gone by the end of the animation."""
        self.glimpse.end()
        if self.felt.timeline.is_playing:
            self.felt.timeline.finish()
        for now in self.felt.hit_targets:
            if (now.identity, now.card) == (hit.identity, hit.card):
                self.gestures.tap(now)
                break
        if self.gestures.lifted:
            self._announcer.say("Now choose where it goes.")

    # The pointer.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self.glimpse.end()
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.press(event.position(), again=event.type() != event.Type.MouseButtonPress)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())
        self.repaint_in_one_piece(self.pointer.is_dragging)
        if not self.pointer.is_dragging:
            top = next(iter(self.pointer.under(event.position())), None)
            shape = Qt.CursorShape
            self.viewport().setCursor(
                shape.PointingHandCursor if top and self._is_live(top) else shape.ArrowCursor
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pointer.release(event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            top = next(iter(self.pointer.under(event.pos().toPointF())), None)
            has_tip = top and top.kind not in (Kind.CARD, Kind.HAND)
            text = tooltip(top.name, *top.details) if top and has_tip else ""
            QToolTip.showText(event.globalPos(), text, self)
            return True
        if event.type() == QEvent.Type.Leave:
            self.pointer.leave()
        return super().viewportEvent(event)

    def _is_live(self, hit: HitTarget) -> bool:
        is_button = hit.kind in (Kind.HAND, Kind.CLAIM, Kind.SEAT, Kind.OPTION, Kind.VERDICT)
        is_in_reach = self.gestures.can_lift(hit) or bool(self.gestures.other_hand(hit))
        return is_button or is_in_reach or hit.key in self._seat_session.pickable

    # The keys.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.glimpse.end()
        event.setAccepted(self.keyboard.press(event))

    # A tale may begin with a letter that takes several keys, such as É or 三.

    def _listen_for_a_tale(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, self._laptop.holder is None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)  # Which turns the input method off.
        self._listen_for_a_tale()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        return QWidget.inputMethodQuery(self, query)  # A graphics view would ask its scene.

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.keyboard.typed.emit(event.commitString())
