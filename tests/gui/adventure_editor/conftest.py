import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QListWidget, QPlainTextEdit

from tests.gui.adventure_editor.adventures import adventure
from tests.gui.person import LEFT, Person


@pytest.fixture(params=["fistful", "draw", "cards"])
def game(request):
    return request.param


@pytest.fixture
def prepared(sit_down):
    """Somebody at the Scenes tab of a campaign that has an adventure."""

    def prepared(game="fistful", **cards):
        you = sit_down(game, **cards)
        you.play.laptop.session.preparation.adopt(adventure(game))
        you.tab("Scenes")
        return you

    return prepared


@pytest.fixture
def edit():
    """Open the editor, and give somebody who sees only that."""

    def edit(you):
        you.tab("Scenes")
        you.press("Prepare…")
        return Author(you.play.tabs["Scenes"].editor)

    return edit


@pytest.fixture
def answer(monkeypatch):
    """Say which file the next file dialogs will give."""

    def answer(path):
        for asking in ("getOpenFileName", "getSaveFileName"):
            monkeypatch.setattr(QFileDialog, asking, lambda *_: (str(path), ""))

    return answer


class Author(Person):
    @property
    def adventure(self):
        return self.window.undo_stack.adventure

    @property
    def titles(self):
        return [scene.title for scene in self.adventure.scenes]

    @property
    def told(self):
        banner = self.window.undo_stack.banner
        return banner.text.text() if banner.isVisible() else ""

    def pick(self, name, line):
        listing = self.find(QListWidget, name)
        (item,) = listing.findItems(line, Qt.MatchFlag.MatchExactly)
        QTest.mouseClick(listing.viewport(), LEFT, pos=listing.visualItemRect(item).center())
        self.wait()

    def write(self, name, text):
        QTest.keyClicks(self.find(QPlainTextEdit, name), text)

    def choose(self, button, line):
        self.press(button)
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(next(a for a in menu.actions() if line in a.text()))
        QTest.keyClick(menu, Qt.Key.Key_Return)
        self.wait()
