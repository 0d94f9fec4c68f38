"""Labels, buttons and fields in the room's style. Whatever they are given stays plain text."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QValidator
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from engine.text.prose import left_to_right
from engine.text.wrapping import run_on

STRETCH = None
"""Stands for spare room in :func:`row` and :func:`column`."""

Part = QWidget | QLayout | None


def literal(text: str) -> str:
    """For buttons, tabs and menus, where an ampersand would be taken for a mnemonic."""
    return left_to_right(text).replace("&", "&&")


def tooltip(*lines: str) -> str:
    """Qt guesses whether a tooltip is HTML, so it is given no room for doubt."""
    text = "<br>".join(escape(left_to_right(line)) for line in lines if line)
    return text and f"<qt>{text}</qt>"


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class _Label(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)

    def setText(self, text: str) -> None:
        super().setText(left_to_right(text))


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    widget = _Label()
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


class Caption(_Label):
    """One line that ends in an ellipsis where the room does."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(1)
        self.setProperty("role", "caption")

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), text)


class _RunOn(QValidator):
    """A field would keep the line ends of what is pasted into it, and not show them."""

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        mended = run_on(text)
        return QValidator.State.Acceptable, mended, max(0, cursor + len(mended) - len(text))


def field(name: str, longest: int, hint: str = "") -> QLineEdit:
    widget = QLineEdit(placeholderText=hint or name, maxLength=longest)
    widget.setValidator(_RunOn(widget))
    widget.setAccessibleName(name)
    return widget


class Button(QPushButton):
    def __init__(self, text: str, then: Callable[[], object] | None = None, role: str = "") -> None:
        super().__init__(literal(text))
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._was_pressed = False
        if then:
            self.clicked.connect(lambda: then())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # A button that appears under the second half of a double click was not aimed at.
        if self._was_pressed:
            super().mousePressEvent(event)


def row(*parts: Part, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    _fill(layout := QHBoxLayout(), parts, margin, spacing)
    return layout


def column(*parts: Part, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(), parts, margin, spacing)
    return layout


def _fill(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def boxed(layout: QLayout, role: str = "") -> QWidget:
    """A layout as one widget, so that it can be hidden or given a background."""
    widget = QWidget()
    widget.setProperty("role", role)
    widget.setLayout(layout)
    return widget


def captioned(caption: str, *parts: Part) -> QWidget:
    """A control under its caption, which also names it for screen readers."""
    for part in parts:
        if isinstance(part, QWidget) and not part.accessibleName():
            part.setAccessibleName(caption)
    return boxed(column(label(caption, "caption"), *parts, spacing=3))


def scrolled(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(boxed(layout, "form"))
    return area


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def follow(before: QWidget, after: QWidget) -> None:
    """Put a late widget in the tab order where it stands, rather than at the end."""
    policies = {widget: widget.focusPolicy() for widget in (before, after)}
    for widget in policies:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Qt skips widgets that take no focus.
    QWidget.setTabOrder(before, after)
    for widget, policy in policies.items():
        widget.setFocusPolicy(policy)
