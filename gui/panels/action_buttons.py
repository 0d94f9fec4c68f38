"""Buttons and menus made from actions. One that is not allowed stays in reach, and says why."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget

from gui.controls.widgets import Button, follow, literal, restyle, tooltip
from gui.presenter.actions import Action
from gui.presenter.device import Device


def fill_menu(menu: QMenu, actions: Iterable[Action], device: Device) -> None:
    menu.setToolTipsVisible(True)
    for action in actions:
        reason, text = device.why_not(action), literal(action.label)
        if action.choices:
            fill_menu(inner := menu.addMenu(text), action.choices, device)
            item = inner.menuAction()
        else:
            item = menu.addAction(text)
            item.triggered.connect(partial(lambda chosen, *_: device.take(chosen), action))
        item.setCheckable(action.checked is not None)
        item.setChecked(bool(action.checked))
        item.setEnabled(reason is None or bool(action.checked))
        item.setToolTip(tooltip(reason or action.hint))


class ActionButton(Button):
    def __init__(self, device: Device, action: Action | None = None) -> None:
        super().__init__("", self._take)
        self._device = device
        self._aimed_at: Action | None = None
        self.offer(action or Action(""))

    def offer(self, action: Action) -> None:
        self.offered, self.refusal = action, self._device.why_not(action)
        self.setText(literal(action.label) + (" ▾" if action.choices else ""))
        self.setAccessibleName(action.label)
        self.setAccessibleDescription(self.refusal or action.hint)
        self.setToolTip(tooltip(self.refusal or action.hint))
        restyle(self, "role", "primary" if action.is_gold else "")
        restyle(self, "pointed", action.pointed)
        restyle(self, "refused", self.refusal is not None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._aimed_at = self.offered
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second half may raise again, but must not pass for the next player too.
        was, now = self._aimed_at, self.offered
        if (
            was
            and not (was.primary or was.is_gold)
            and (was.label, was.command) == (now.label, now.command)
        ):
            super().mouseDoubleClickEvent(event)

    def _take(self) -> None:
        if self.refusal or not self.offered.choices:
            self._device.take(self.offered)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_menu(menu, self.offered.choices, self._device)
        height = menu.sizeHint().height() + 2
        fits_above = self.mapTo(self.window(), QPoint()).y() >= height
        menu.popup(self.mapToGlobal(QPoint(0, -height if fits_above else self.height() + 2)))


class ActionButtons(QWidget):
    """A button keeps its identity, and so its focus, for as long as its label is offered."""

    def __init__(self, device: Device, columns: int = 99) -> None:
        super().__init__()
        self._make: Callable[[], ActionButton] = partial(ActionButton, device)
        self._columns = columns
        self.buttons: dict[str, ActionButton] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(6)

    def offer(self, actions: Sequence[Action]) -> None:
        old, self.buttons = self.buttons, {}
        for button in old.values():
            self._grid.removeWidget(button)
        before: QWidget = self
        for place, action in enumerate(actions):
            button = old.pop(action.label) if action.label in old else self._make()
            self.buttons[action.label] = button
            button.offer(action)
            self._grid.addWidget(button, *divmod(place, self._columns))
            follow(before, button)
            before = button
        for button in old.values():
            button.hide()
            button.deleteLater()
