"""A box for a few paragraphs."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.core.model import TEXT_LENGTH
from engine.text.prose import savable
from engine.text.wrapping import unwrapped
from gui.controls.widgets import column, label


class _Box(QPlainTextEdit):
    def insertFromMimeData(self, source: QMimeData) -> None:
        """Pasted text is unwrapped as a second step, so that Undo brings its line ends back."""
        start = self.textCursor().selectionStart()
        super().insertFromMimeData(source)
        pasted = self.textCursor()
        pasted.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        text = pasted.selection().toPlainText()
        if (flowing := unwrapped(text)) != text:
            pasted.insertText(flowing)


class TextBox(QWidget):
    edited = Signal()

    def __init__(self, name: str, hint: str) -> None:
        super().__init__()
        self.box = _Box(placeholderText=hint, tabChangesFocus=True)
        self.box.setAccessibleName(name)
        self.box.setMinimumHeight(48)
        self._excess = label(role="refusal")
        self._excess.hide()
        self.setLayout(column(label(name, "caption"), self.box, self._excess, spacing=3))
        self._is_filling = False
        self.box.textChanged.connect(self._follow)

    @property
    def text(self) -> str:
        return savable(self.box.toPlainText())[:TEXT_LENGTH].strip()

    def fill(self, text: str) -> None:
        """Left alone if it says that already, so that the cursor stays where it is."""
        if text != self.text:
            self._is_filling = True
            self.box.setPlainText(text)
            self._is_filling = False

    def _follow(self) -> None:
        over = len(self.box.toPlainText().strip()) - TEXT_LENGTH
        self._excess.setText(f"Only {TEXT_LENGTH:,} letters are kept. This is {over:,} over.")
        self._excess.setVisible(over > 0)
        if not self._is_filling:
            self.edited.emit()
