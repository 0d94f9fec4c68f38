"""The page for the generator's tables: an outline, and a form for the chosen entry."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from engine.content.generator_tables import Place, Tables, least
from engine.content.settings import Setting
from engine.core.command import require
from engine.core.model import NAME_LENGTH
from engine.storage.settings import revised
from gui.controls.widgets import STRETCH, Button, boxed, column, empty, label, row, scrolled
from gui.forms.setting_form import SettingForm
from gui.setting_editor.generator_forms import (
    Entry,
    EntryForm,
    FallenForm,
    PlaceForm,
    PlotForm,
    WayForm,
)

_TABLES = {
    "plots": "Plots",
    "early": "Early places",
    "middle": "Middle places",
    "late": "Late places",
    "detours": "Detours",
    "finales": "Finales",
}
_TITLE_KEYS = {PlotForm: "name", PlaceForm: "title", WayForm: "label"}
_ADVICE = (
    "A new solo tale is one plot and a road through these places."
    " {villain}, {prize} and {victim} are filled in from the plot."
)
_NONE = (
    "This setting has no tables, so no solo tales are generated from it. A GM needs none.\n"
    "To write some, begin from a copy of a setting that has them."
)


@dataclass
class _Node:
    form: type[EntryForm]
    entry: Entry
    table: list[Entry]
    """That it is in, if any."""
    least: int = 0


class TablesPage(SettingForm):
    def __init__(self, setting: Setting[Any]) -> None:
        super().__init__()
        self._setting = setting
        self._tables = setting.tables.model_dump(mode="json") if setting.tables else {}
        self._nodes: dict[QTreeWidgetItem, _Node] = {}
        self.outline = QTreeWidget()
        self.outline.setAccessibleName("Tables")
        self.outline.setHeaderHidden(True)
        self.outline.setIndentation(14)
        self._form = column()
        self._tools = boxed(
            row(Button("Duplicate", self._duplicate), Button("Remove", self._remove))
        )
        left = boxed(
            column(self.outline, self._tools, Button("Remove the tables", self._remove_all))
        )
        left.setFixedWidth(320)
        form = scrolled(column(label(_ADVICE, "muted"), self._form, STRETCH, spacing=10))
        self._editor, self._none = boxed(row(left, form, spacing=24)), label(_NONE, "muted")
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._editor, self._none))
        self.outline.currentItemChanged.connect(self._open)
        self.outline.itemClicked.connect(lambda item: item.setExpanded(True))
        if self._tables:
            self._none.hide()
            self._list(self._tables["plots"][0])
        else:
            self._editor.hide()

    def setting(self) -> Setting[Any]:
        return revised(self._setting, tables=self._tables or None)

    def _remove_all(self) -> None:
        self._tables = {}
        self._editor.hide()
        self._none.show()

    def _list(self, chosen: Entry) -> None:
        with QSignalBlocker(self.outline):
            self._nodes.clear()
            self.outline.clear()
        for key, title in _TABLES.items():
            heading = QTreeWidgetItem(self.outline, [title])
            form = PlotForm if key == "plots" else PlaceForm
            self._list_under(heading, form, self._tables[key], least(Tables, key))
        fallen = QTreeWidgetItem(self.outline, ["The party falls"])
        self._nodes[fallen] = _Node(FallenForm, self._tables, [])
        item = next(item for item, node in self._nodes.items() if node.entry is chosen)
        self.outline.setCurrentItem(item)
        self.outline.scrollToItem(item)

    def _list_under(
        self, parent: QTreeWidgetItem, form: type[EntryForm], table: list[Entry], fewest: int
    ) -> None:
        for entry in table:
            item = QTreeWidgetItem(parent, [entry[_TITLE_KEYS[form]]])
            self._nodes[item] = _Node(form, entry, table, fewest)
            self._list_under(item, WayForm, entry.get("ways", []), least(Place, "ways"))

    def _open(self, item: QTreeWidgetItem) -> None:
        empty(self._form)
        node = self._nodes.get(item)
        self._tools.setEnabled(bool(node and node.table))
        if node:
            self._form.addWidget(form := node.form(self._setting, node.entry))
            if key := _TITLE_KEYS.get(node.form):
                form.changed.connect(lambda: item.setText(0, node.entry[key]))

    def _chosen(self) -> tuple[_Node, int]:
        item = self.outline.currentItem()
        assert item
        node = self._nodes[item]
        return node, next(n for n, entry in enumerate(node.table) if entry is node.entry)

    def _duplicate(self) -> None:
        node, place = self._chosen()
        twin, key = deepcopy(node.entry), _TITLE_KEYS[node.form]
        twin[key] = f"{twin[key][: NAME_LENGTH - 7]} (copy)"
        node.table.insert(place + 1, twin)
        self._list(twin)

    def _remove(self) -> None:
        def remove() -> None:
            node, place = self._chosen()
            require(len(node.table) > node.least, f"The generator needs {node.least} or more here.")
            del node.table[place]
            self._list(node.table[max(0, place - 1)])

        self.attempt(remove)
