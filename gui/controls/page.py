"""A form in the middle of the window, with a way back and a way on."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from gui.controls.widgets import STRETCH, Button, Part, column, label, row
from gui.system.keys import ENTER


class Page(QWidget):
    def lay_out(self, body: Part, back: Callable[[], object], on: Callable[[], object]) -> None:
        self.heading, self.fault = label(role="title"), label(role="refusal")
        self.back, self.next = Button("Back", back), Button("", on, "primary")
        foot = row(self.back, self.fault, self.next, spacing=16)
        foot.setStretch(1, 1)
        card = QFrame()
        card.setProperty("role", "card")
        card.setLayout(column(self.heading, body, foot, margin=18, spacing=12))
        card.setMaximumSize(1040, 760)
        middle = row(STRETCH, card, STRETCH, spacing=0)
        middle.setStretch(1, 1000)
        outer = column(STRETCH, middle, STRETCH, margin=4, spacing=0)
        outer.setStretch(1, 1000)
        self.setLayout(outer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            focus = self.focusWidget()
            (focus if isinstance(focus, Button) and not focus.isCheckable() else self.next).click()
        else:
            super().keyPressEvent(event)
