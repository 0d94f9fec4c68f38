"""Above the journal's lines, whatever else a search has found."""

from itertools import islice

from PySide6.QtWidgets import QScrollArea

from gui.controls.widgets import STRETCH, boxed, column, empty, label
from gui.presenter.hot_seat import HotSeat
from gui.presenter.search import search

_MOST = 20


class Elsewhere(QScrollArea):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(widgetResizable=True)
        self._laptop, self._list = laptop, column(spacing=6)
        self.setWidget(boxed(column(self._list, STRETCH), "form"))
        self.setAccessibleName("Found in the notes and the preparation")
        self.hide()

    def look_for(self, query: str) -> None:
        laptop = self._laptop
        found = list(
            islice(search(query, laptop.view, laptop.session.preparation.adventure), _MOST + 1)
        )
        empty(self._list)
        for each in found[:_MOST]:
            lines = label(each.title), label(each.excerpt, "muted")
            for line in lines:
                line.setMinimumWidth(1)
            self._list.addLayout(column(*(line for line in lines if line.text()), spacing=0))
        if found[_MOST:]:
            self._list.addWidget(label("There are more. Add a word to narrow them.", "muted"))
        self.setVisible(bool(found))
