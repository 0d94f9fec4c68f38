"""The page for the generator's tables: an outline, and a form for the chosen entry."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from engine.content.generator_tables import Place, Tables, least
from engine.content.settings import Setting
from engine.storage.settings import revised
from gui.controls.widgets import Button, column, label
from gui.forms.entry_form import Entry
from gui.forms.facts import ABOUT_TERMS, callbacks, facts
from gui.forms.outline import Node, Outline, Table, heading
from gui.forms.setting_form import SettingForm
from gui.setting_editor.generator_forms import (
    FallenForm,
    KeepsakeForm,
    PlaceForm,
    PlotForm,
    WayForm,
)

_STRETCHES = {
    "early": "Early places",
    "middle": "Middle places",
    "late": "Late places",
    "detours": "Detours",
    "finales": "Finales",
}
_ADVICE = (
    "A new solo tale is one plot and a road through these places."
    " {villain}, {prize} and {victim} are filled in from the plot. " + ABOUT_TERMS
)
_NONE = (
    "This setting has no tables, so no solo tales are generated from it. A GM needs none.\n"
    "To write some, begin from a copy of a setting that has them."
)


class TablesPage(SettingForm):
    def __init__(self, setting: Setting[Any]) -> None:
        super().__init__()
        self._setting = setting
        self._tables = setting.tables.model_dump(mode="json") if setting.tables else {}
        remove_all = Button("Remove the tables", self._remove_all)
        self.outline = Outline("Tables", _ADVICE, self._nodes, remove_all)
        self.outline.refused.connect(self.objected)
        self.outline.changed.connect(partial(self.objected.emit, ""))
        self._none = label(_NONE, "muted")
        self._none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self.outline, self._none))
        if self._tables:
            self._none.hide()
            self.outline.relist()
        else:
            self.outline.hide()

    def setting(self) -> Setting[Any]:
        return revised(self._setting, tables=self._tables or None)

    def _remove_all(self) -> None:
        self._tables = {}
        self.outline.hide()
        self._none.show()

    def _nodes(self) -> Iterator[Node]:
        tables = self._tables
        yield heading("Plots", Table(tables["plots"], least(Tables, "plots")), self._plot)
        for key, title in _STRETCHES.items():
            yield heading(title, Table(tables[key], least(Tables, key)), self._place)
        yield Node("The party falls", tables, FallenForm)
        yield facts(tables["facts"], KeepsakeForm)

    def _plot(self, plot: Entry, table: Table) -> Node:
        return Node("name", plot, partial(PlotForm, self._setting), table)

    def _place(self, place: Entry, table: Table) -> Node:
        ways, form = Table(place["ways"], least(Place, "ways")), partial(WayForm, self._setting)
        children = [Node("label", way, form, ways) for way in ways.entries]
        children.append(callbacks("Callbacks", place["callbacks"]))
        return Node("title", place, partial(PlaceForm, self._setting), table, children)
