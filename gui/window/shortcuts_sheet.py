"""The sheet of keys. Those of the menus are read from the menus, so that it cannot go stale."""

from collections.abc import Iterable, Iterator

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QMainWindow, QMenu, QWidget

from gui.controls.dialog import Dialog
from gui.controls.widgets import STRETCH, Button, boxed, column, label, row
from gui.system.platform_fixes import IS_MAC

AT_THE_TABLE = {
    "Space": "Pick up a player’s hand, or use what is ringed",
    "1 to 0": "Put that card forward, or take that approach",
    "Ctrl+1 to 0": "Claim that speciality",
    "Backspace": "Take the last card back",
    "Enter": "Confirm: the gold button",
    "Esc": "Put the cards down, or let go of a chip",
    "Arrows": "Ring the next card, chip or place",
    "Up, Down": "With open hands, the next player’s",
    "Shift+Arrows": "Move the ringed card within the hand",
    "S": "Sort the hand",
    "H": "A hint from the coach",
    "Any text": "With the cards down, begin a tale",
    "Tab": "Go through everything in the window",
    "Ctrl+Tab": "The next panel, from within the panels",
}
ELSEWHERE = {
    "1 to 0": "In the Call tab of CARDS, a hidden target",
    "+, −, 0": "On a handout, zoom in, out or to fit",
    "Arrows, Page Up, Down": "On a handout, move about or turn the page",
    "Home, End": "In the journal, the first or the last line",
    "F2": "In the library, rename a campaign",
    "Ctrl+D": "In the library, duplicate it",
    "Ctrl+R": "In the library, list its backups",
    "Delete": "In the library, move it to the trash",
}
if IS_MAC:
    del AT_THE_TABLE["Ctrl+Tab"]  # Qt reads it as ⌘Tab, which the system keeps.


class ShortcutsSheet(Dialog):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window, "Keys")
        own = _table("At the table", AT_THE_TABLE.items()), _table("Elsewhere", ELSEWHERE.items())
        tables = column(*own, STRETCH), _table("In the menus", _menus(window))
        done = row(STRETCH, Button("Done", self.accept, "primary"))
        self.lay_out(row(*tables, spacing=36), foot=done)


def _menus(window: QMainWindow) -> Iterator[tuple[str, str]]:
    for title in window.menuBar().actions():
        menu = title.menu()
        for action in menu.actions() if isinstance(menu, QMenu) else ():
            if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                yield keys, action.iconText().removesuffix("…")


def _table(title: str, lines: Iterable[tuple[str, str]]) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(1)
    for number, (keys, meaning) in enumerate(lines):
        grid.addWidget(label(keys, "caption", wrap=False), number, 0)
        grid.addWidget(label(meaning, wrap=False), number, 1)
    return boxed(column(label(title, "heading"), grid, STRETCH))
