"""Wide buttons with a line of detail, for scenes, ready challenges and notes."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.controls.widgets import column, follow, label, restyle
from gui.panels.action_buttons import ActionButton
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat


class Cue(ActionButton):
    """A button as wide as the panel, whose words wrap, with a quieter line under them."""

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        self.words, self.detail = label(), label(role="muted")
        self._detail = ""
        for line in (self.words, self.detail):
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(lines := column(self.words, self.detail, spacing=0))
        lines.setContentsMargins(10, 5, 10, 5)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def cue(self, action: Action, detail: str) -> None:
        if action is self.offered and detail == self._detail:
            return
        self._detail = detail
        self.offer(action)
        self.setAccessibleName(", ".join(filter(None, [action.label, detail])))
        self.words.setText(f"{action.label} ▾" if action.choices else action.label)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        restyle(self.words, "role", "muted" if self.refusal else "")

    def setText(self, text: str) -> None:
        """Its words are in a label. Any of its own would have the whole list laid out again."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first half has moved the list, and the second might set an unplayed scene."""

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)


class Cues(QWidget):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self.buttons: list[Cue] = []
        self.setLayout(lines := column(spacing=4))
        self._lines = lines

    def offer(self, cues: Sequence[tuple[Action, str]]) -> None:
        while len(self.buttons) > len(cues):
            self.buttons[-1].cue(Action(""), "")
            self.buttons[-1].hide()
            self.buttons.pop().deleteLater()
        while len(self.buttons) < len(cues):
            self._lines.addWidget(button := Cue(self._laptop))
            follow(self.buttons[-1] if self.buttons else self, button)
            self.buttons.append(button)
        for button, cue in zip(self.buttons, cues, strict=True):
            button.cue(*cue)
