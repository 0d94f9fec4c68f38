"""A dialog that is never larger than the window, so that its buttons are on the screen."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from gui import theme
from gui.controls.widgets import Part, column, scrolled


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._window = parent.window()

    def lay_out(self, *body: Part, foot: QLayout, width: int = 0) -> None:
        """The body scrolls if it must. ``width`` is the least for text of the usual size."""
        self._body, self._width = column(*body, spacing=12), width
        self._area = scrolled(self._body)
        self._whole = column(self._area, foot, margin=18, spacing=12)
        self._whole.setStretch(0, 1)
        self.setLayout(self._whole)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.fit()
        super().showEvent(event)

    def fit(self) -> None:
        self.resize(self._wanted().boundedTo(self._window.size()))

    def _wanted(self) -> QSize:
        around, body = self._whole.sizeHint() - self._area.sizeHint(), self._body
        bar = self._area.verticalScrollBar().sizeHint().width()
        width = max(theme.scaled(self._width, self), body.minimumSize().width())
        height = max(body.minimumSize().height(), body.heightForWidth(width))
        return QSize(
            width + bar + 2 * self._whole.contentsMargins().left(), height + around.height()
        )
