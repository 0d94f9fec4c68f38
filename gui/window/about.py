"""Help › About: the version, and the licences."""

from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from engine.resources import NOTICES, version
from gui import theme
from gui.controls.dialog import Dialog
from gui.controls.widgets import STRETCH, Button, label, row

_ABOUT = (
    "A card table for role-playing games played with ordinary cards. The games are their"
    " authors’. The program, its art and its adventures are under the MIT licence."
)
_LIBRARIES = (
    "It is made with Python, and with Qt and PySide6, which are under the GNU LGPL, version 3."
    " Each library and typeface that it uses has a licence of its own."
)


class AboutDialog(Dialog):
    def __init__(self, window: QWidget) -> None:
        name = QApplication.applicationName()
        super().__init__(window, f"About {name}")
        body: list[QWidget] = [
            label(f"{name} {version()}", "title"),
            label(_ABOUT),
            label(_LIBRARIES, "muted"),
        ]
        if NOTICES.is_file():
            notices = QPlainTextEdit(NOTICES.read_text(encoding="utf-8"), readOnly=True)
            notices.setAccessibleName("Licences")
            notices.setTabChangesFocus(True)
            notices.setMinimumHeight(theme.scaled(240, window))
            body.append(notices)
        self.lay_out(*body, foot=row(STRETCH, Button("Done", self.accept, "primary")), width=680)
