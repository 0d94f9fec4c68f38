"""The action bar's buttons, which keep their places so that no click lands on a stranger."""

from collections.abc import Sequence
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QRect
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from gui import theme
from gui.controls.widgets import follow
from gui.panels.action_buttons import ActionButton
from gui.presenter.actions import Action
from gui.presenter.device import Device

SETTLING_SECONDS = 0.8
"""Too short a time in which to see a new button and mean to press it."""

_END_WIDTH = 124
_SAME_SIZE = "QPushButton { padding: 5px 12px; font-weight: normal; }"
"""A button that turns gold must not grow, or it would push its neighbours along."""
_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick


class ButtonRow(QWidget):
    """The usual next step has the right end, which is empty without it.

    While one seat is asked one thing, a button that comes goes on the left, and one that goes
    leaves its gap.
    """

    def __init__(self, device: Device) -> None:
        super().__init__()
        self._device = device
        self.buttons: dict[str, ActionButton] = {}
        """Those on offer, by label."""
        self._placed: dict[str, ActionButton] = {}
        """From right to left, all but the end one that have been offered for this question."""
        self._question: object = None
        self._meanings: dict[ActionButton, object] = {}
        self._before: list[tuple[QRect, object]] = []
        self._changed_at = float("-inf")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(6)
        self._end = self._make(style="")
        self._row.addWidget(self._end)

    @property
    def primary(self) -> ActionButton | None:
        """What Enter presses: the gold button, or else the one at the end."""
        offered = self.buttons.values()
        gold = next((button for button in offered if button.offered.is_gold), None)
        return gold or (self._end if self._end in offered else None)

    def offer(self, actions: Sequence[Action]) -> None:
        self._remember_places()
        end = next((action for action in actions if action.primary), None)
        self._place([action.label for action in actions if action is not end])
        self.buttons = {
            action.label: self._end if action is end else self._placed[action.label]
            for action in actions
        }
        for action in actions:
            self.buttons[action.label].offer(action)
        self._meanings = {button: self._meaning(button.offered) for button in self.buttons.values()}

    def fit(self, room: int) -> bool:
        """Whether it is enough. The spare buttons give way if they must, and then the gaps."""
        self._end.setMinimumWidth(theme.scaled(_END_WIDTH, self))
        self._end.setVisible(self._end in self.buttons.values())
        offered = {button: button in self.buttons.values() for button in self._placed.values()}
        widths = {button: button.sizeHint().width() + 6 for button in offered}
        room -= sum(widths.values()) + max(self._end.minimumWidth(), self._end.sizeHint().width())
        for button in sorted(offered, key=lambda button: button.offered.spare)[::-1]:
            gives_way = room < 0 and (button.offered.spare or not offered[button])
            room += widths[button] * gives_way
            _keep_place(button, not gives_way)
            button.setVisible(offered[button] and not gives_way)
        return room >= 0

    def _place(self, labels: list[str]) -> None:
        view, seat = self._device.view, self._device.focus
        question = seat, view.challenges_called, view.awaited.get(seat)
        was, old, self._question = self._question, self._placed, question
        order = dict.fromkeys([*(old if question == was else ()), *reversed(labels)])
        if list(order) == list(old):
            return
        self._placed = {label: old.pop(label) if label in old else self._make() for label in order}
        for button in old.values():
            self._row.removeWidget(button)
            button.hide()
            button.deleteLater()
        before: QWidget = self
        for place, button in enumerate([*reversed(self._placed.values()), self._end]):
            self._row.removeWidget(button)
            self._row.insertWidget(place, button)
            follow(before, button)
            before = button

    def _make(self, style: str = _SAME_SIZE) -> ActionButton:
        button = ActionButton(self._device)
        button.setStyleSheet(style)
        button.installEventFilter(self)
        _keep_place(button, True)
        return button

    # A click that was meant for what was there a moment ago.

    def _meaning(self, action: Action) -> object:
        """Which cards are staged is no part of it, but who acts, and for whom, is."""
        command = action.command
        is_the_same_play = action.primary or command is None
        return self._device.focus, action.label, None if is_the_same_play else command

    def _remember_places(self) -> None:
        if self.underMouse():
            if not self._is_settling:
                self._before = [(_on_screen(b), m) for b, m in self._meanings.items()]
            self._changed_at = monotonic()

    @property
    def _is_settling(self) -> bool:
        return monotonic() - self._changed_at < SETTLING_SECONDS

    def leaveEvent(self, event: QEvent) -> None:
        self._changed_at = float("-inf")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QMouseEvent) and event.type() in _PRESSES and self._is_settling):
            return False
        point = event.globalPosition().toPoint()
        aimed_at = next((meaning for rect, meaning in self._before if rect.contains(point)), None)
        return isinstance(watched, ActionButton) and aimed_at != self._meanings.get(watched)


def _keep_place(button: QWidget, wanted: bool) -> None:
    policy = button.sizePolicy()
    policy.setRetainSizeWhenHidden(wanted)
    button.setSizePolicy(policy)


def _on_screen(button: QWidget) -> QRect:
    return QRect(button.mapToGlobal(button.rect().topLeft()), button.size())
