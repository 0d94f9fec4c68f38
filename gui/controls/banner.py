"""A line across the top of the window that asks or warns, and never blocks play."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame

from gui.controls.widgets import Button, column, empty, label, row


class Banner(QFrame):
    def __init__(self, role: str = "banner", *, narrow: bool = False) -> None:
        super().__init__()
        self.setProperty("role", role)
        self.text = label()
        self.buttons: dict[str, Button] = {}
        self._answers = row()
        layout = (column if narrow else row)(self.text, self._answers, margin=6, spacing=12)
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 6, 10, 6)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
        """Any answer puts the banner away."""
        empty(self._answers)
        self.text.setText(text)
        self.buttons = {a: Button(a, partial(self._answer, then)) for a, then in answers.items()}
        for button in self.buttons.values():
            self._answers.addWidget(button)
        self.show()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _answer(self, then: Callable[[], object] | None) -> None:
        self.hide()
        if then:
            then()
