"""The tabs beside the table. Each is built when first wanted, so that the table opens sooner."""

from collections.abc import Callable, Collection, Mapping
from itertools import pairwise

from PySide6.QtWidgets import QTabWidget, QWidget

from gui.controls.tab_order import in_reading_order
from gui.controls.widgets import boxed, column, follow


class Tabs(QTabWidget):
    def __init__(self, makers: Mapping[str, Callable[[], QWidget]]) -> None:
        super().__init__(documentMode=True)
        self._makers, self._titles = makers, list(makers)
        self._made: dict[str, QWidget] = {}
        self._offered: Collection[str] = ()
        self.tabBar().setAccessibleName("Panels")
        self.tabBar().setExpanding(True)
        self.tabBar().setDrawBase(False)
        self._pages = {title: column() for title in makers}
        for title, page in self._pages.items():
            self.addTab(boxed(page), title)
        self.currentChanged.connect(lambda: self[self.title])

    def __getitem__(self, title: str) -> QWidget:
        if title not in self._made:
            self._made[title] = panel = self._makers[title]()
            self._pages[title].addWidget(panel)
            for before, after in pairwise([self.tabBar(), *in_reading_order(panel)]):
                follow(before, after)
        return self._made[title]

    @property
    def title(self) -> str:
        return self._titles[self.currentIndex()]

    def turn_to(self, title: str) -> None:
        self.setCurrentIndex(self._titles.index(title))
        self[title].show()

    def offer(self, titles: Collection[str]) -> None:
        """Show only these. If that is a change, turn to the first."""
        if titles != self._offered:
            self._offered = titles
            self.setTabVisible(self._titles.index(first := next(iter(titles))), True)
            self.turn_to(first)
            for place, title in enumerate(self._titles):
                self.setTabVisible(place, title in titles)
