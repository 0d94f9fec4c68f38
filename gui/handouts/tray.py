"""The Dealer's tray. While it is covered it lists only what has been shown, with no titles."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from engine.content.handouts import Handout, TrayItem
from engine.core.audience import DEALER
from gui.controls.banner import Banner
from gui.controls.file_dialogs import files_to_open
from gui.controls.widgets import STRETCH, Button, boxed, column, follow, label, row, scrolled
from gui.handouts import sources
from gui.handouts.tiles import Tile
from gui.presenter.hot_seat import HotSeat

_EMPTY = "Drop a map, a portrait or a letter here. One click then shows it to the players."


class TrayPanel(QWidget):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop, self._handouts = laptop, laptop.session.handouts
        self.tiles: dict[Handout, Tile] = {}
        self._list, self._empty = column(spacing=4), label(_EMPTY, "muted")
        self.notice = Banner(narrow=True)
        self.notice.text.setMinimumWidth(1)  # A file's name must not widen the tab.
        uncover = f"{laptop.view.dealer_title} only: show the handouts"
        self._uncover = Button(uncover, laptop.ask_for_dealers_hand)
        self._paste_button = paste = Button("Paste", self._paste)
        paste.setAccessibleName("Paste a handout")
        self._adding = boxed(row(Button("Add files…", self._ask), paste, STRETCH))
        # The two share a place, so that the cover never appears where a handout was just clicked.
        parts = self._uncover, self._adding, self.notice, self._empty, self._list, STRETCH
        self.setLayout(column(scrolled(column(*parts, margin=10, spacing=8))))
        self.setAcceptDrops(True)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        laptop.updated.connect(self._follow_holder)
        self._handouts.tray_changed.connect(self._refresh)
        self._handouts.changed.connect(self._refresh)
        self._handouts.restored.connect(self._report)

    @property
    def _is_covered(self) -> bool:
        return self._laptop.holder != DEALER

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _follow_holder(self) -> None:
        if self._is_covered:
            self.notice.hide()
            self.notice.text.clear()
        self._refresh()

    def _refresh(self) -> None:
        """What is covered is not merely hidden, so that no tooltip or screen reader can find it."""
        is_covered, every = self._is_covered, self._handouts.items
        items = {item.handout: item for item in every if item.was_shown or not is_covered}
        for handout in self.tiles.keys() - items.keys():
            self._list.removeWidget(tile := self.tiles.pop(handout))
            tile.describe("", "", is_up=False)
            tile.hide()
            tile.deleteLater()
        if self.isVisible():  # Thumbnails wait until they will be seen.
            self._make_tiles(items.values())
        for handout, tile in self.tiles.items():
            self._describe(tile, items[handout])
        self._empty.setVisible(not every)
        self._uncover.setVisible(is_covered and bool(every))
        self._adding.setVisible(self._uncover.isHidden())

    def _make_tiles(self, items: Iterable[TrayItem]) -> None:
        before: QWidget = self._paste_button
        for place, item in enumerate(items):
            if not (tile := self.tiles.get(item.handout)):
                tile = Tile(self._handouts, item.handout, partial(self._remove, item))
                self.tiles[item.handout] = tile
                self._list.insertWidget(place, tile)
                follow(before, tile.button)
                follow(tile.button, tile.remove)
            before = tile.remove

    def _describe(self, tile: Tile, item: TrayItem) -> None:
        is_up = item.handout == self._handouts.on_show
        detail = "Take it down" if is_up else "Show it again" if item.was_shown else "Show it"
        title = _public_title(item.handout) if self._is_covered else item.title
        tile.describe(title, detail, is_up=is_up)
        tile.remove.setVisible(not self._is_covered)

    # Adding and removing.

    def _ask(self) -> None:
        if paths := files_to_open(self, "Add handouts", sources.file_kinds()):
            self._add(sources.in_files(paths))

    def _paste(self) -> None:
        self._add(sources.in_parcel(QGuiApplication.clipboard().mimeData()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _may_hold_a_handout(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # A move would delete the original.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._add(sources.in_parcel(event.mimeData()))

    def _add(self, found: sources.Found) -> None:
        refusals = [*found.refusals, *self._handouts.add(found.sources)]
        self._laptop.ask_for_dealers_hand(partial(self._report, refusals))

    def _report(self, refusals: list[str]) -> None:
        if refusals and not self._is_covered:
            self.notice.say("\n".join(refusals), {"Close": None})
        else:
            self.notice.hide()

    def _remove(self, item: TrayItem) -> None:
        self._handouts.remove(item)
        answers = {"Put it back": self._handouts.put_back, "Close": None}
        self.notice.say(f"“{item.title}” was removed.", answers)


def _may_hold_a_handout(parcel: QMimeData) -> bool:
    return parcel.hasUrls() or parcel.hasImage() or parcel.hasText()


def _public_title(handout: Handout) -> str:
    return "A picture" if handout.picture else sources.opening_words(handout.words)
