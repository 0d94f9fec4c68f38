"""What each key does at the table."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from engine.core import zones
from gui.presenter.hot_seat import HotSeat
from gui.presenter.seat_session import SeatSession
from gui.system.keys import DIGITS, ENTER, table_key, typed_text
from gui.table.hit_targets import HitTarget, Kind
from gui.table.input.focus_proxies import FocusProxies
from gui.table.input.gestures import Gestures
from gui.table.input.pointer import Pointer
from gui.table.scene import TableScene

Key = Qt.Key
_STEPS = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
_TURNS = Key.Key_Up, Key.Key_Down


class Keyboard(QObject):
    confirmed = Signal()
    hint_wanted = Signal()
    typed = Signal(str)
    """The first letter of a tale."""

    def __init__(
        self,
        seat_session: SeatSession,
        laptop: HotSeat,
        scene: TableScene,
        gestures: Gestures,
        pointer: Pointer,
        proxies: FocusProxies,
    ) -> None:
        super().__init__(scene)
        self._seat_session, self._laptop, self._scene = seat_session, laptop, scene
        self._gestures, self._pointer, self._proxies = gestures, pointer, proxies

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key was one of the table's."""
        key, text = table_key(event), typed_text(event)
        is_plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if self._scene.timeline.is_playing and event.text():
            self._scene.timeline.finish()
            if key == Key.Key_Space and self._laptop.view.result:
                return True  # It hurries the reveal, which everybody is watching.
        if self._pointer.is_dragging and key in (*DIGITS, Key.Key_Space):
            self._pointer.abandon()
        if key in _TURNS and self._scene.model.is_open and not self._gestures.lifted:
            self._turn(_STEPS[key])
        elif key in _STEPS:
            self._step(_STEPS[key], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key in ENTER:
            self.confirmed.emit()
        elif key == Key.Key_Space:
            self._gestures.tap(self._proxies.current or self._first(Kind.HAND))
        elif key == Key.Key_Escape and self._gestures.lifted:
            self._pointer.abandon()
        elif key == Key.Key_Backspace and self._seat_session.draft.cards:
            self._seat_session.unstage(self._seat_session.draft.cards[-1])
        elif text and self._laptop.holder is None:
            self.typed.emit(text)  # Left to the table, its first space would turn up a hand.
        elif key in DIGITS and is_plain:
            self._tap_number(DIGITS.index(key))
        elif key in DIGITS:
            for claim in self._seat_session.felt.claims[DIGITS.index(key) :][:1]:
                self._seat_session.take((claim.label,))
        elif key == Key.Key_S and is_plain:
            self._seat_session.sort()
        elif key == Key.Key_H and is_plain:
            self.hint_wanted.emit()
        else:
            return False
        return True

    def _step(self, by: int, carrying: bool) -> None:
        now = self._proxies.current
        if carrying and now and now.card and now.key == zones.hand(self._laptop.holder or ""):
            if not 0 <= now.place + by < len(self._scene.sprites.zones[now.key]):
                return
            self._seat_session.move_in_hand(now.card, now.place + by)
        self._proxies.step(by)

    def _turn(self, by: int) -> None:
        """To the next open hand, of those that are awaited if there is a choice of them."""
        laptop = self._laptop
        players = [seat for seat in laptop.view.seats if seat in laptop.people]
        awaited = [seat for seat in players if seat in laptop.view.awaited]
        seats = awaited if awaited[1:] else players
        now = seats.index(laptop.focus) if laptop.focus in seats else -1 if by > 0 else 0
        laptop.turn_to(seats[(now + by) % len(seats)])
        self._proxies.go_to_first()

    def _tap_number(self, place: int) -> None:
        staging = self._seat_session.felt.staging
        for option in self._seat_session.felt.options[place : place + 1]:
            self._seat_session.choose(option.key)
        for hit in self._scene.hit_targets if staging else ():
            if staging and hit.card and (hit.key, hit.place) == (staging.source, place):
                self._gestures.tap(hit)
                return

    def _first(self, kind: Kind) -> HitTarget | None:
        return next((hit for hit in self._scene.hit_targets if hit.kind is kind), None)
