import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QTreeWidget

from engine.storage.settings import own_settings
from tests.gui.person import LEFT, Person


class Designer(Person):
    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def fault(self):
        return self.dialog.fault.text()

    @property
    def choice(self):
        return self.window.showing.game.settings

    @property
    def notice(self):
        return self.choice.notice.text.text()

    def saved(self, game="fistful"):
        (setting,) = own_settings(game).values()
        return setting

    def open_person(self, name):
        people = self.find(QListWidget, "People")
        item = next(i for i in map(people.item, range(people.count())) if i.text() == name)
        people.scrollToItem(item)
        QTest.mouseClick(people.viewport(), LEFT, pos=people.visualItemRect(item).center())
        self.wait()

    def open_entry(self, *places):
        """Click down the outline of the tables."""
        outline = self.find(QTreeWidget, "Tables")
        item = outline.invisibleRootItem()
        for place in places:
            outline.scrollToItem(item := item.child(place))
            QTest.mouseClick(outline.viewport(), LEFT, pos=outline.visualItemRect(item).center())
            self.wait()


@pytest.fixture
def gm(window):
    gm = Designer(window)
    gm.press("New campaign")
    yield gm
    if gm.dialog:
        gm.dialog.accept()
