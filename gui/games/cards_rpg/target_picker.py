"""Choosing a Task's target where others can see the screen (C7)."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.audience import DEALER
from engine.games.cards_rpg.phases import TARGETS
from gui.controls.pickers import Picker
from gui.controls.widgets import captioned, column, label, row
from gui.panels.cover import Cover
from gui.presenter.hot_seat import HotSeat


class TargetPicker(QWidget):
    """A number can be pressed or typed at any time, but a hidden one is marked only for the GM."""

    changed = Signal()

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self.value: int | None = None
        self.numbers = Picker({n: str(n) for n in TARGETS}, columns=len(TARGETS), several=True)
        self.hidden = QCheckBox("Hidden")
        self.hidden.setChecked(True)
        self._state = label(role="muted", wrap=False)
        self._state.setToolTip("After clicking a suit, press 2 to 9, or 0 for 10.")
        self._cover = Cover(laptop, label("Only the GM sees it.", "muted"), "it")
        below = row(self.hidden, self._state, self._cover, spacing=10)
        below.setStretch(1, 1)
        self.setLayout(column(captioned("Target", self.numbers), below, spacing=4))
        self.numbers.changed.connect(self._follow_click)
        self.hidden.toggled.connect(self._uncover)
        laptop.updated.connect(self._show)
        self._show()

    def forget(self) -> None:
        self.value = None
        self._show()

    @property
    def _is_gm_looking(self) -> bool:
        return self._laptop.holder == DEALER

    def _follow_click(self) -> None:
        self.choose(next(reversed(self.numbers.values), None))

    def choose(self, number: int | None) -> None:
        self.value = number
        self._show()
        self.changed.emit()

    def _uncover(self, is_hidden: bool) -> None:
        """Anybody can untick the box, so that must not give a hidden choice away."""
        if not is_hidden and not self._is_gm_looking:
            self.value = None
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        is_hidden = self.hidden.isChecked()
        is_secret = is_hidden and not self._is_gm_looking
        self.numbers.choose(*([] if is_secret or self.value is None else [self.value]))
        state = "Chosen." if self.value else "Click a number, or type it unseen."
        self._state.setText(state if is_secret else "")
        self._cover.setVisible(is_hidden and self.value is not None)
        if is_secret and self.value and any(b.hasFocus() for b in self.numbers.buttons.values()):
            self.hidden.setFocus()  # The focus ring would mark the number.
