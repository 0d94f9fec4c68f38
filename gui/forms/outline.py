"""An outline of entries that are kept as JSON, beside a form for the chosen one."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from engine.core.model import NAME_LENGTH
from gui.controls.widgets import STRETCH, Button, boxed, column, empty, label, row, scrolled
from gui.forms.entry_form import Entry, EntryForm


@dataclass(frozen=True)
class Table:
    """A list that entries can be added to and removed from."""

    entries: list[Entry]
    least: int = 0
    blank: Entry | None = None
    """A new entry, where one need not be a duplicate."""


@dataclass(frozen=True)
class Node:
    title: str
    """With an entry that has this key, whatever it holds there."""
    entry: Entry | None = None
    form: Callable[[Entry], EntryForm] | None = None
    table: Table | None = None
    """That it is in, or that it is the heading of."""
    children: Sequence["Node"] = ()

    @property
    def text(self) -> str:
        return str((self.entry or {}).get(self.title, self.title)).partition("\n")[0]


def heading(title: str, table: Table, node: Callable[[Entry, Table], Node]) -> Node:
    return Node(title, table=table, children=[node(entry, table) for entry in table.entries])


class Outline(QWidget):
    changed = Signal()
    refused = Signal(str)

    def __init__(
        self, name: str, advice: str, nodes: Callable[[], Iterable[Node]], *tools: QWidget
    ) -> None:
        super().__init__()
        self._make_nodes = nodes
        self._nodes: dict[QTreeWidgetItem, Node] = {}
        self.tree = QTreeWidget()
        self.tree.setAccessibleName(name)
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(14)
        self._form = column()
        self._add = Button("Add", self._add_blank)
        self._for_one = boxed(
            row(Button("Duplicate", self._duplicate), Button("Remove", self._remove))
        )
        left = boxed(column(self.tree, row(self._add, self._for_one), *tools))
        left.setFixedWidth(320)
        form = scrolled(column(label(advice, "muted"), self._form, STRETCH, spacing=10))
        self.setLayout(row(left, form, spacing=24))
        self.tree.currentItemChanged.connect(self._open)
        self.tree.itemClicked.connect(lambda item: item.setExpanded(True))

    def relist(self, chosen: Entry | Table | None = None) -> None:
        """By default, the first that has a form is chosen."""
        with QSignalBlocker(self.tree):
            self._nodes.clear()
            self.tree.clear()
            self._list_under(self.tree.invisibleRootItem(), self._make_nodes())

        def is_chosen(node: Node) -> bool:
            if isinstance(chosen, Table):
                return node.table is not None and node.table.entries is chosen.entries
            return node.entry is not None and (chosen is None or node.entry is chosen)

        item = next(item for item, node in self._nodes.items() if is_chosen(node))
        self.tree.setCurrentItem(item)
        self.tree.scrollToItem(item)

    def _list_under(self, parent: QTreeWidgetItem, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self._nodes[item := QTreeWidgetItem(parent, [node.text])] = node
            self._list_under(item, node.children)

    def _open(self, item: QTreeWidgetItem) -> None:
        empty(self._form)
        node = self._nodes[item]
        self._add.setEnabled(bool(node.table and node.table.blank))
        self._for_one.setEnabled(node.table is not None and node.entry is not None)
        if node.form and node.entry is not None:
            self._form.addWidget(form := node.form(node.entry))
            form.changed.connect(lambda: item.setText(0, node.text))
            form.changed.connect(self.changed)

    def _chosen(self) -> tuple[Node, Table, int]:
        item = self.tree.currentItem()
        assert item
        node = self._nodes[item]
        assert node.table
        places = (n for n, entry in enumerate(node.table.entries) if entry is node.entry)
        return node, node.table, next(places, len(node.table.entries) - 1)

    def _insert(self, entry: Entry) -> None:
        _, table, place = self._chosen()
        table.entries.insert(place + 1, entry)
        self.relist(entry)
        self.changed.emit()

    def _add_blank(self) -> None:
        _, table, _ = self._chosen()
        self._insert(deepcopy(table.blank or {}))

    def _duplicate(self) -> None:
        node, *_ = self._chosen()
        twin = deepcopy(node.entry or {})
        for key in {node.title, "id"} & twin.keys() - {"text"}:
            twin[key] = f"{twin[key][: NAME_LENGTH - 7]} (copy)"
        self._insert(twin)

    def _remove(self) -> None:
        _, table, place = self._chosen()
        if len(table.entries) <= table.least:
            self.refused.emit(f"The generator needs {table.least} or more here.")
            return
        del table.entries[place]
        self.relist(table.entries[max(0, place - 1)] if table.entries else table)
        self.changed.emit()
