"""The panels beside the felt, which fold away on a small screen and grow on a large one."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from gui.controls.widgets import Button, column, tooltip
from gui.panels.narration import Narration
from gui.play.tabs import Tabs
from gui.preferences import preferences

_WIDTH, _WIDEST, _SHARE = 340, 460, 0.22
_LEAST_FELT = 660
"""With less width than this left for the felt, the panels fold."""
_LEAST_FOR_LATEST = 520
"""With less height than this, the forms need the room of the journal's latest lines."""


class Sidebar(QWidget):
    folded = Signal()
    """With the keyboard in it, which Qt would hand to whichever button comes next."""

    def __init__(self, tabs: Tabs, narration: Narration) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._tabs, self._narration = tabs, narration
        self._can_fold, self._is_out = False, True
        self.handle = Button("", lambda: self.bring_out(not self._is_out))
        """It is laid out elsewhere, so that it stays in sight."""
        self.handle.setProperty("folds", True)
        self.handle.setToolTip(tooltip("The panels and the box for tales (F6)."))
        foot = column(narration)
        foot.setContentsMargins(10, 0, 10, 8)
        self.setLayout(column(tabs, foot, spacing=0))

    @property
    def can_fold(self) -> bool:
        return self._can_fold

    def bring_out(self, wanted: bool = True) -> None:
        """Or fold it away, if the screen is small."""
        self._is_out = wanted
        is_folded, focus = self._can_fold and not wanted, self.window().focusWidget()
        if is_folded and focus and self.isAncestorOf(focus):
            self.folded.emit()
        self.setHidden(is_folded)
        self.handle.setText("Hide panels ›" if wanted else "‹ Show panels")

    def fit(self, screen: QSize, zoom: float) -> None:
        text = preferences().now.text_size * zoom
        self.setFixedWidth(round(max(_WIDTH * text, min(_WIDEST * text, screen.width() * _SHARE))))
        self._can_fold = screen.width() - self.width() < _LEAST_FELT * text
        self.bring_out(self._is_out)
        # The journal has the latest lines already.
        is_bare = self._tabs.title == "Journal" or screen.height() < _LEAST_FOR_LATEST * text
        self._narration.latest.setHidden(is_bare)
        height = round(max(132 * text, (screen.height() - 420 * text) * 0.55))
        self._narration.setFixedHeight(self._narration.sizeHint().height() if is_bare else height)
