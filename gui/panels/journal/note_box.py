"""The line under the journal where a note is written, or a tale put right."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from engine.core.audience import DEALER
from engine.core.model import TEXT_LENGTH
from gui.controls.widgets import Button, column, field, label, row
from gui.presenter.hot_seat import HotSeat


class NoteLine(QWidget):
    added = Signal()

    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop, self._holder = laptop, laptop.holder
        self._correcting: int | None = None
        self._draft = self._secret_draft = ""
        self.words = field("Note", TEXT_LENGTH, "Add a note")
        self.words.returnPressed.connect(self._write)
        dealer = laptop.view.dealer_title
        self.secret = QCheckBox("Secret")
        self.secret.setToolTip(f"The {dealer}’s own note, shown only with the {dealer}’s cards.")
        self._kept = f"Noted. It shows while the {dealer}’s cards are up."
        self.go = Button("Add", self._write)
        self.cancel = Button("Cancel", self._stop_correcting)
        self.hint = label(role="caption")
        line = row(self.words, self.secret, self.go, self.cancel)
        self.setLayout(column(self.hint, line, spacing=3))
        self._refresh()
        laptop.updated.connect(self._follow_holder)

    def correct(self, number: int) -> None:
        if self._correcting is None:
            self._draft = self.words.text()
        self._correcting = number
        self.words.setText(self._laptop.session.journal[number].text)
        self.words.setFocus()
        self._refresh("Put it right, or clear it to strike it out.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._correcting is not None:
            self._stop_correcting()
        else:
            super().keyPressEvent(event)

    def _write(self) -> None:
        laptop, text = self._laptop, self.words.text()
        secret = self.secret.isChecked()
        # In the name of whoever has picked up their cards. A secret is the Dealer's.
        seat = laptop.holder if laptop.can_put_down and not secret else None
        if self._correcting is not None:
            if laptop.correct(self._correcting, text):
                self._stop_correcting()
        elif laptop.note(text, seat or DEALER, secret=secret):
            self.words.setText("")  # Unlike clearing it, this cannot be undone by the next typist.
            is_unseen = secret and laptop.holder != DEALER
            self._refresh(self._kept if is_unseen else "")
            self.added.emit()

    def _stop_correcting(self) -> None:
        self._correcting = None
        self.words.setText(self._draft)
        self._refresh()

    def _refresh(self, hint: str = "") -> None:
        is_note = self._correcting is None
        self.hint.setText(hint)
        self.hint.setVisible(bool(hint))
        self.go.setText("Add" if is_note else "Save")
        self.words.setAccessibleName("Note" if is_note else "Correction")
        self.words.setPlaceholderText("Add a note" if is_note else "Strike it out")
        self.secret.setVisible(is_note)
        self.cancel.setHidden(is_note)

    def _follow_holder(self) -> None:
        """A half-written secret goes down with the cards, and comes back with the Dealer's."""
        if self._holder == self._laptop.holder:
            return
        self._holder = self._laptop.holder
        if self._correcting is not None:
            self._stop_correcting()
        self._refresh()
        if self._holder != DEALER and self.secret.isChecked():
            self._secret_draft = self.words.text() or self._secret_draft
            self.words.setText("")
            self.secret.setChecked(False)
        elif self._holder == DEALER and self._secret_draft and not self.words.text():
            self.words.setText(self._secret_draft)
            self.secret.setChecked(True)
            self._secret_draft = ""
