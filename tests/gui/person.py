"""Somebody at the window, who has only a pointer and a keyboard."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QMenu

from engine import DEALER, parse_cards
from gui.table.hit_targets import Kind

LEFT = Qt.MouseButton.LeftButton


class Person:
    def __init__(self, window):
        self.window = window

    # Looking.

    @property
    def play(self):
        return self.window.play

    @property
    def view(self):
        return self.play.laptop.view

    @property
    def scene(self):
        return self.play.table.felt

    @property
    def felt(self):
        return self.play.table.viewport()

    def words(self):
        """All that is written on the felt."""
        return " | ".join(piece.text for piece in self.scene.pieces if hasattr(piece, "text"))

    def faces(self):
        """The cards that can be seen on the felt."""
        return {sprite.face for _, _, sprite in self.scene.sprites if sprite.face}

    def wait(self):
        for _ in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return self

    def find(self, kind, name):
        """A control in sight by its words, in the dialog if one is open."""
        top = QApplication.activeModalWidget() or self.window
        seen = [
            w for w in top.findChildren(kind) if w.isVisible() and w.property("role") != "proxy"
        ]
        for matches in (str.__eq__, str.__contains__):
            for widget in seen:
                text = (
                    widget.text().replace("&&", "&") if isinstance(widget, QAbstractButton) else ""
                )
                if matches(widget.accessibleName(), name) or matches(text, name):
                    return widget
        raise AssertionError(f"No {name!r} among {[w.accessibleName() or w.text() for w in seen]}")

    def button(self, name):
        return self.find(QAbstractButton, name)

    def card(self, text, seat=None):
        """A point on a card that no other card covers, in that seat's hand if one is given."""
        (card,) = parse_cards(text) if isinstance(text, str) else (text,)
        hits = (h for h in self.scene.hit_targets if h.card == card)
        target = next(h for h in hits if seat is None or h.key == f"hand/{seat}")
        pose = self.scene.sprites.zones[target.key][target.place].goal
        points = (QPointF(pose.x + n * pose.height / 20, pose.y) for n in range(-6, 7))
        under = self.play.table.pointer.under
        clear = [point for point in points if under(point)[:1] == [target]]
        return clear[len(clear) // 2].toPoint()

    def place(self, key):
        """A spot, a pile, a figure, the pot or the Bank; or the name on a seat's plate."""
        target = next(h for h in self.scene.hit_targets if h.key == key and h.kind in _PLACES)
        x, y = target.box.centre
        return QPoint(round(x), round(target.box.y + 10 if target.kind is Kind.SEAT else y))

    def chips(self, holder, chip="real"):
        target = next(h for h in self.scene.hit_targets if h.key == holder and h.chip == chip)
        return QPointF(*target.box.centre).toPoint()

    def claim(self, name):
        hit = next(h for h in self.scene.hit_targets if h.kind is Kind.CLAIM and name in h.name)
        return QPointF(*hit.box.centre).toPoint()

    def hand(self):
        return QPointF(*self.scene.layout.hand.centre).toPoint()

    # Doing.

    def press(self, *names):
        for name in names:
            button = self.button(name)
            QTest.mouseClick(button, LEFT, pos=QPoint(10, button.height() // 2))
            self.wait()

    def tab(self, title):
        bar = self.play.tabs.tabBar()
        index = next(n for n in range(bar.count()) if bar.tabText(n) == title)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        self.wait()

    def choose(self, *path):
        """Press a button or a title in the menu bar, then follow its menus."""
        bar = self.window.menuBar()
        if title := next((a for a in bar.actions() if a.text().replace("&", "") == path[0]), None):
            QTest.mouseClick(bar, LEFT, pos=bar.actionGeometry(title).center())
        else:
            self.press(path[0])
        for words in path[1:]:
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu), f"No menu is open for {words!r}"
            item = next(a for a in menu.actions() if words in a.text().replace("&", ""))
            assert item.isEnabled(), item.toolTip()
            menu.setActiveAction(item)
            if QApplication.activePopupWidget() is menu:
                QTest.keyClick(menu, Qt.Key.Key_Return)
        self.wait()

    def select(self, name, words):
        box = self.find(QComboBox, name)
        index = next(n for n in range(box.count()) if words in box.itemText(n))
        while box.currentIndex() != index:
            QTest.keyClick(box, Qt.Key.Key_Down if box.currentIndex() < index else Qt.Key.Key_Up)
        self.wait()

    def type(self, name, text):
        field = self.find(QLineEdit, name)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        self.wait()

    def keys(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), getattr(Qt.Key, f"Key_{key}"), modifier)
            self.wait()

    def shortcut(self, key):
        self.keys(key, modifier=Qt.KeyboardModifier.ControlModifier)

    def click(self, point):
        QTest.mouseClick(self.felt, LEFT, pos=point)
        self.wait()

    def pick_up(self):
        """The hand of whoever the laptop has turned to. An open hand is up already."""
        if self.play.laptop.focus == DEALER:
            self.press(f"{self.view.dealer_title}’s hand")
            self.own_up()
        elif not self.scene.model.is_open:
            self.click(self.hand())

    def own_up(self):
        """Answer the question that a look at the Dealer's secrets brings in a player's turn."""
        if self.play.question.isVisible():
            self.press(f"I am the {self.view.dealer_title}")

    def carry(self, start, end):
        QTest.mousePress(self.felt, LEFT, pos=start)
        for step in range(1, 11):
            QTest.mouseMove(self.felt, start + (end - start) * step / 10)

    def let_go(self, point):
        QTest.mouseRelease(self.felt, LEFT, pos=point)
        self.wait()

    def drag(self, start, end):
        self.carry(start, end)
        self.let_go(end)


_PLACES = (Kind.PLACE, Kind.SEAT)
