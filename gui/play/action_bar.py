"""The buttons under the hand, and a line that says why one of them will not do."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.controls.widgets import label, restyle, row
from gui.panels.action_buttons import ActionButtons
from gui.presenter.seat_session import SeatSession

_NOTE_LETTERS = 26
"""The width that is kept from the buttons, for the note and the gaps."""


class ActionBar(QWidget):
    def __init__(self, seat_session: SeatSession) -> None:
        super().__init__()
        self._seat_session, self._device = seat_session, seat_session.device
        self.note = label(role="muted")
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.offers = ActionButtons(self._device)
        layout = row(self.note, self.offers, spacing=10)
        layout.setStretch(0, 1)
        layout.setContentsMargins(14, 3, 12, 5)
        self.setLayout(layout)
        seat_session.changed.connect(self.refresh)
        self._device.refused.connect(self.complain)
        self._fit_type()
        self.refresh()

    def refresh(self) -> None:
        self.offers.offer(list(self._seat_session.actions()))
        self._make_room()
        primary = self.offers.primary
        if self._seat_session.inviting and not self._seat_session.felt.staging:
            hint = "Choose one of the lit places, or press Esc."
        elif self._must_pick_up():
            noun = self._device.view.deck.noun
            hint = f"Pass the laptop. Click the {noun}s or press Space to pick them up."
        else:
            hint = (primary.refusal or primary.offered.hint) if primary else ""
        restyle(self.note, "role", "muted")
        self.note.setText(hint)

    def complain(self, reason: str) -> None:
        restyle(self.note, "role", "refusal")
        self.note.setText(reason)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_type()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()
        super().resizeEvent(event)

    def _fit_type(self) -> None:
        self.setFixedHeight(round(self.fontMetrics().height() * 1.5) + 20)

    def _make_room(self) -> None:
        buttons = list(self.offers.buttons.values())
        room = self.width() - _NOTE_LETTERS * self.fontMetrics().averageCharWidth()
        room -= sum(button.sizeHint().width() for button in buttons)
        for button in reversed(buttons):
            button.setHidden(gives_way := button.offered.spare and room < 0)
            room += button.sizeHint().width() * gives_way

    def _must_pick_up(self) -> bool:
        view, focus = self._device.view, self._device.focus
        wait = view.awaited.get(focus)
        return wait is not None and wait.private and view.is_face_down(focus)
