"""The laptop's table: the shared view, with a pointer and keys."""

from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFocusEvent,
    QHelpEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from gui.controller import Update
from gui.keys import DIGITS, ENTER, table_key, typed_text
from gui.screen_watch import ScreenWatch
from gui.sound.speaker import Speaker
from gui.table.dress_front import prompt
from gui.table.handles import Grip, Handle
from gui.table.keyboard import Stops
from gui.table.pointer import Pointer
from gui.table.sitting import Sitting
from gui.table.touch import Touch
from gui.table.view import TableView
from gui.widgets.controls import tooltip

Key = Qt.Key
_STEPS = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}


class PlayingTable(TableView):
    confirmed = Signal()
    hint_wanted = Signal()
    typed = Signal(str)
    """The first letter of a tale."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.tableau())
        self._sitting, self._controller = sitting, sitting.controller
        self.touch = Touch(sitting, self.table)
        self.pointer = Pointer(self.touch, self.table)
        self.stops = Stops(self, self.table)
        self._announced = ""
        self.setAccessibleName("The table")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._listen_for_a_tale()
        ScreenWatch(self).changed.connect(self._controller.cover_up)
        sitting.changed.connect(self._present)
        self.table.shown.connect(self._shown)
        self.table.sounded.connect(Speaker(self).play)

    def refit(self) -> None:
        if self.pointer.is_dragging:
            self._abandon()
        super().refit()

    def _present(self, update: Update) -> None:
        tableau = self._sitting.tableau()
        if not tableau.lies_as(self.table.tableau):  # A gesture knows a card only by its place.
            self.pointer.cancel()
            self.touch.lifted = self.table.pointed_at = None
            QToolTip.hideText()
        self.repaint_in_one_piece(self.pointer.is_dragging)
        self._listen_for_a_tale()
        self.present(update, tableau)
        if self.table.motion.is_playing:
            self.stops.renew()

    def _shown(self) -> None:
        self.stops.renew()
        tableau = self.table.tableau
        result = tableau.view.result
        verdict = [result.headline, *result.reasons] if result else []
        spread = tableau.spread
        words = " ".join(filter(None, [spread.preview, *verdict, spread.telling, prompt(tableau)]))
        if words != self._announced:
            self._announced = words
            self.setAccessibleDescription(words)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, words))
        if tableau.view is self._controller.view:
            self._controller.rested.emit()

    def _abandon(self) -> None:
        self.pointer.cancel()
        self.touch.let_go()
        self._sitting.show()

    # The pointer.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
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
            has_tip = top and top.grip not in (Grip.CARD, Grip.HAND)
            text = tooltip(top.name, *top.details) if top and has_tip else ""
            QToolTip.showText(event.globalPos(), text, self)
            return True
        if event.type() == QEvent.Type.Leave:
            self.pointer.leave()
        return super().viewportEvent(event)

    def _is_live(self, handle: Handle) -> bool:
        is_button = handle.grip in (Grip.HAND, Grip.SEAT, Grip.OPTION, Grip.VERDICT)
        return is_button or self.touch.can_lift(handle) or handle.key in self._sitting.pickable

    # The keys.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = table_key(event), typed_text(event)
        is_plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if self.table.motion.is_playing and event.text():
            self.table.motion.finish()
            if key == Key.Key_Space and self._controller.view.result:
                return  # It hurries the reveal, which everybody is watching.
        if self.pointer.is_dragging and key in (*DIGITS, Key.Key_Space):
            self._abandon()
        if key in _STEPS:
            self._step(_STEPS[key], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in ENTER:
            self.confirmed.emit()
        elif key == Key.Key_Space:
            self.touch.tap(self.stops.current or self._first(Grip.HAND))
        elif key == Key.Key_Escape and self.touch.lifted:
            self._abandon()
        elif key == Key.Key_Backspace and self._sitting.draft.cards:
            self._sitting.unstage(self._sitting.draft.cards[-1])
        elif text and self._controller.holder is None:
            self.typed.emit(text)  # Left to the table, its first space would turn up a hand.
        elif key in DIGITS and is_plain:
            self._tap_number(DIGITS.index(key))
        elif key == Key.Key_S and is_plain:
            self._sitting.sort()
        elif key == Key.Key_H and is_plain:
            self.hint_wanted.emit()
        else:
            event.ignore()

    # A tale may begin with a letter that takes several keys, such as É or 三.

    def _listen_for_a_tale(self) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, self._controller.holder is None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)  # Which turns the input method off.
        self._listen_for_a_tale()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        return QWidget.inputMethodQuery(self, query)  # A graphics view would ask its scene.

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.typed.emit(event.commitString())

    def _step(self, by: int, carrying: bool) -> None:
        now = self.stops.current
        if carrying and now and now.card and now.key.startswith("hand"):
            if not 0 <= now.place + by < len(self.table.sprites.zones[now.key]):
                return
            self._sitting.move_in_hand(now.card, now.place + by)
        self.stops.step(by)

    def _tap_number(self, place: int) -> None:
        staging = self._sitting.spread.staging
        for option in self._sitting.spread.options[place : place + 1]:
            self._sitting.choose(option.key)
        for handle in self.table.handles if staging else ():
            if staging and handle.card and (handle.key, handle.place) == (staging.source, place):
                self.touch.tap(handle)
                return

    def _first(self, grip: Grip) -> Handle | None:
        return next((handle for handle in self.table.handles if handle.grip is grip), None)
