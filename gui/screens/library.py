"""The first screen: ways in, and the campaigns already begun."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from engine.games import GAMES
from engine.storage import library
from gui.widgets.controls import STRETCH, Button, captioned, column, label, row
from gui.widgets.pickers import Picker, Stepper


class LibraryScreen(QWidget):
    quick_start = Signal(str, int)
    new_campaign = Signal()
    chosen = Signal(Path)
    browse = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.game = Picker({name: game.title for name, game in GAMES.items()})
        self.players = Stepper("Players", 1, 8, 3)
        self.quick = Button("Quick start", self._quick_start, "primary")
        self.new = Button("New campaign", self.new_campaign.emit)
        self.shelf = QListWidget()
        self.shelf.itemClicked.connect(self._choose)
        for listing in (*library.shelf(), *library.samples()):
            item = QListWidgetItem(listing.name, self.shelf)
            item.setData(Qt.ItemDataRole.UserRole, listing.path)
        ways_in = column(
            label("Jokers In", "masthead"),
            captioned("Game", self.game),
            captioned("Players", self.players),
            self.quick,
            self.new,
            Button("Open a file…", self.browse.emit),
            STRETCH,
            spacing=12,
        )
        self.setLayout(row(ways_in, captioned("Campaigns", self.shelf), margin=60, spacing=40))

    def _quick_start(self) -> None:
        self.quick_start.emit(self.game.value, self.players.value)

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(item.data(Qt.ItemDataRole.UserRole))
