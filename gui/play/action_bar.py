"""The buttons under the hand, and a line that says why one of them will not do."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.core.audience import DEALER
from gui.controls.widgets import Button, label, restyle, row, tooltip
from gui.play.button_row import ButtonRow
from gui.presenter.hot_seat import HotSeat
from gui.presenter.rulings import dealer_has_a_hand
from gui.presenter.seat_session import SeatSession
from gui.system.keys import DEALERS_HAND

_NOTE_LETTERS = 26
"""The width that is kept from the buttons, for the note and the gaps."""


class ActionBar(QWidget):
    """The one way to the Dealer's hand is at its left end, as far as can be from the gold."""

    dealers_hand_wanted = Signal()

    def __init__(self, seat_session: SeatSession, laptop: HotSeat) -> None:
        super().__init__()
        self._seat_session, self._laptop = seat_session, laptop
        self._keys = QKeySequence(DEALERS_HAND).toString(QKeySequence.SequenceFormat.NativeText)
        title = laptop.view.dealer_title
        secrets = "hand" if dealer_has_a_hand(laptop.view) else "notes"
        self.dealers_hand = Button(f"{title}’s {secrets}", self.dealers_hand_wanted.emit)
        self.dealers_hand.setToolTip(tooltip(f"For the {title} alone ({self._keys})."))
        self.note = label(role="muted")
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.note.installEventFilter(self)
        self._said = ""
        self.offers = ButtonRow(laptop)
        layout = row(self.dealers_hand, self.note, self.offers, spacing=10)
        layout.setStretch(1, 1)
        layout.setContentsMargins(12, 3, 12, 5)
        self.setLayout(layout)
        seat_session.changed.connect(self.refresh)
        laptop.refused.connect(self.complain)
        self._fit_type()
        self.refresh()

    def refresh(self) -> None:
        laptop = self._laptop
        restyle(self.dealers_hand, "awaited", laptop.focus == DEALER and self._must_pick_up())
        self.offers.offer(self._seat_session.actions())
        self._make_room()
        self._say(self._hint(), "muted")

    def complain(self, reason: str) -> None:
        self._say(reason, "refusal")

    def _say(self, text: str, role: str) -> None:
        restyle(self.note, "role", role)
        self._said = text
        self.note.setToolTip(tooltip(text))
        self.note.setAccessibleName(text)
        self._fit_note()

    def _fit_note(self) -> None:
        """Words for which there is no line give way to an ellipsis. The tooltip has them all."""
        note, words = self.note, self._said.split()
        note.setText(self._said)
        while words[1:] and note.isVisible() and note.heightForWidth(note.width()) > note.height():
            words.pop()
            note.setText(f"{' '.join(words)}…")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._fit_note()
        return False

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_type()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()
        super().resizeEvent(event)

    def _hint(self) -> str:
        view, primary = self._laptop.view, self.offers.primary
        if self._seat_session.inviting and not self._seat_session.felt.staging:
            return "Choose one of the lit places, or press Esc."
        if not self._must_pick_up():
            return (primary.refusal or primary.offered.hint) if primary else ""
        if self._laptop.focus == DEALER:
            return f"{view.dealer_title}, pick up your hand with this button or {self._keys}."
        if self._laptop.focus in self._laptop.session.on_phones:
            return f"They have a phone. To play for them here, click the {view.deck.noun}s."
        return f"Pass the laptop. Space picks the {view.deck.noun}s up."

    def _fit_type(self) -> None:
        self.setFixedHeight(round(self.fontMetrics().height() * 1.5) + 20)

    def _make_room(self) -> None:
        """The way to the Dealer's hand goes last, and never while the laptop is turned to them."""
        room = self.width() - _NOTE_LETTERS * self.fontMetrics().averageCharWidth()
        has_dealer = DEALER in self._laptop.people
        fits = self.offers.fit(room - has_dealer * self.dealers_hand.sizeHint().width())
        self.dealers_hand.setVisible(has_dealer and (fits or self._laptop.focus == DEALER))

    def _must_pick_up(self) -> bool:
        view, focus = self._laptop.view, self._laptop.focus
        wait = view.awaited.get(focus)
        return wait is not None and wait.private and view.is_face_down(focus)
