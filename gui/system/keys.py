"""Real keyboards: one press is one action, and the table's keys work on any layout."""

import sys
from collections.abc import Mapping

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QTextEdit

Key, Modifier = Qt.Key, Qt.KeyboardModifier

DEALERS_HAND = "Ctrl+L"
ENTER = (Key.Key_Return, Key.Key_Enter)
DIGITS = tuple(Key(Key.Key_0 + digit) for digit in (1, 2, 3, 4, 5, 6, 7, 8, 9, 0))
"""From left to right."""
_LETTERS = (Key.Key_S, Key.Key_H)
_MOVING = {
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down),
    *(Key.Key_PageUp, Key.Key_PageDown, Key.Key_Tab, Key.Key_Backtab),
}
_CODES = {
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 1, 4),
    "win32": (*range(2, 12), 31, 35),
}.get(sys.platform, (*range(10, 20), 39, 43))
PLACES: Mapping[int, Qt.Key] = dict(zip(_CODES, DIGITS + _LETTERS, strict=True))
"""By the system's code for a place on the keyboard, the key that a US layout has there."""


def table_key(event: QKeyEvent) -> Qt.Key:
    """The top row counts as digits whatever it types. S and H go by their letter or their place."""
    key = Key(event.key())
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return key if key in _LETTERS else PLACES.get(code, key)


def typed_text(event: QKeyEvent) -> str:
    """What the key would put in a text box. Windows reports AltGr as Ctrl with Alt."""
    held = event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
    is_option = sys.platform == "darwin" and held == Modifier.AltModifier
    is_shortcut = held in (Modifier.ControlModifier, Modifier.AltModifier) and not is_option
    return event.text() if event.text().isprintable() and not is_shortcut else ""


class HeldKeys(QObject):
    """Drops the repeats of a key that is held down, unless they type or move."""

    def __init__(self, app: QGuiApplication) -> None:
        super().__init__(app)
        self._released = (0, 0)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        stroke = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stroke
            return False
        # X11 sends a repeat as a release and a press at one instant, and Qt misses some of those.
        is_repeat = event.isAutoRepeat() or (all(stroke) and stroke == self._released)
        return is_repeat and not _may_repeat(event)


def _may_repeat(event: QKeyEvent) -> bool:
    focus = QApplication.focusWidget()
    is_typing = isinstance(focus, QTextEdit | QPlainTextEdit) or (
        isinstance(focus, QLineEdit) and event.key() not in ENTER
    )
    return event.key() in _MOVING or (is_typing and event.key() != Key.Key_Escape)
