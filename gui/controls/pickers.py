"""Ways to choose: among a few in sight, from a list, or a number. Each remembers its choice."""

from collections.abc import Hashable, Iterable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from gui.controls.widgets import Button, empty, follow, label, literal, row, tooltip

K = TypeVar("K", bound=Hashable)


class _Option(Button):
    """As wide as its share of the row, with a long name cut short."""

    def __init__(self, text: str) -> None:
        super().__init__(text, role="option")
        self._lines = text.split("\n")
        self.setCheckable(True)
        self.setAccessibleName(" ".join(self._lines))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(self.window().focusWidget(), QLineEdit):
            self.setFocus()  # Or a hidden target, typed next, would appear in that box.
        super().mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - 8 - (0 if self.icon().isNull() else self.iconSize().width() + 4)
        elide = self.fontMetrics().elidedText
        lines = [elide(line, Qt.TextElideMode.ElideRight, room) for line in self._lines]
        self.setText(literal("\n".join(lines)))
        self.setToolTip("" if lines == self._lines else tooltip(*self._lines))
        super().resizeEvent(event)


class Picker(QWidget, Generic[K]):
    """Buttons in rows, of which one is chosen, or with ``several`` any number."""

    changed = Signal()

    def __init__(
        self, options: Mapping[K, str] | None = None, *, columns: int = 4, several: bool = False
    ) -> None:
        super().__init__()
        self.buttons: dict[K, Button] = {}
        self._options: dict[K, str] = {}
        self._chosen: list[K] = []
        self._columns, self._several = columns, several
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self.offer(options or {})

    @property
    def values(self) -> tuple[K, ...]:
        """In the order that they were chosen. A single choice falls back on the first option."""
        standing = tuple(key for key in self._chosen if key in self._options)
        return standing if standing or self._several else tuple(self._options)[:1]

    @property
    def value(self) -> K | None:
        return next(iter(self.values), None)

    def offer(self, options: Mapping[K, str]) -> None:
        if list(options.items()) == list(self._options.items()):
            return
        self._options = dict(options)
        empty(self._grid)
        self.buttons = {key: _Option(text) for key, text in options.items()}
        rows = -(-len(options) // self._columns) or 1
        columns = -(-len(options) // rows)
        before: QWidget = self
        for place, (key, button) in enumerate(self.buttons.items()):
            button.clicked.connect(partial(self._clicked, key))
            self._grid.addWidget(button, *divmod(place, columns))
            follow(before, button)
            before = button
        self.choose(*self._chosen)

    def choose(self, *keys: K) -> None:
        self._chosen = list(keys)
        for key, button in self.buttons.items():
            button.setChecked(key in self.values)

    def _clicked(self, key: K, *_: object) -> None:
        others: Iterable[K] = (k for k in self.values if k != key) if self._several else ()
        self.choose(*others, *([] if self._several and key in self.values else [key]))
        self.changed.emit()


class Dropdown(QComboBox, Generic[K]):
    changed = Signal()

    def __init__(self, name: str, options: Mapping[K, str] | None = None) -> None:
        super().__init__()
        self._options: dict[K, str] = {}
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.activated.connect(self.changed)
        self.offer(options or {})

    @property
    def value(self) -> K | None:
        return list(self._options)[self.currentIndex()] if self._options else None

    def offer(self, options: Mapping[K, str]) -> None:
        if list(options.items()) != list(self._options.items()):
            chosen, self._options = self.value, dict(options)
            self.clear()
            self.addItems(list(options.values()))
            self.choose(chosen)

    def choose(self, key: K | None) -> None:
        keys: list[K | None] = [*self._options]
        self.setCurrentIndex(keys.index(key) if key in keys else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a form must not change its answers.


class Stepper(QWidget):
    changed = Signal()

    def __init__(self, name: str, least: int, most: int, value: int = 0) -> None:
        super().__init__()
        self.least, self.most = least, most
        self.down = Button("−", lambda: self._step(-1))
        self.up = Button("+", lambda: self._step(1))
        self.down.setAccessibleName(f"{name}: one fewer")
        self.up.setAccessibleName(f"{name}: one more")
        self._name = name
        self._number = label(wrap=False)
        self._number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._number.setMinimumWidth(26)
        self.setLayout(row(self.down, self._number, self.up, spacing=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.choose(value)

    def choose(self, value: int) -> None:
        self.value = max(self.least, min(self.most, value))
        self._number.setText(str(self.value))
        for button in (self.down, self.up):
            button.setAccessibleDescription(f"{self._name} is {self.value}")

    def _step(self, by: int) -> None:
        if self.least <= self.value + by <= self.most:
            self.choose(self.value + by)
            self.changed.emit()
