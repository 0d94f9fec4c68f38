"""The pages for ready-made characters and for the cast."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer

from engine.content.settings import Setting
from engine.core.command import Refused, require
from engine.core.seats import Sheet
from gui.adventure_editor.scenes_page import relist, roll
from gui.controls.widgets import STRETCH, Button, boxed, column, empty, label, row, scrolled
from gui.forms.setting_form import SettingForm
from gui.forms.sheet_form import SheetForm
from gui.panels.game_widgets import CastKind, widgets_of

_UNNAMED = "Somebody new"


class _Roster(SettingForm):
    """One sheet is open at a time, and must be whole before another is opened."""

    def __init__(
        self, setting: Setting[Any], people: Sequence[Any], kinds: Sequence[CastKind], advice: str
    ) -> None:
        super().__init__()
        self._setting, self._people, self._kinds = setting, list(people), kinds
        self._place = 0
        """Of the open sheet. It is past the end for somebody who is not yet kept."""
        self.editor: SheetForm | None = None
        self.list, self._form = roll("People"), column()
        makers = (Button(kind.title, partial(self._add, kind)) for kind in kinds)
        self._remover = Button("Remove", self._remove)
        self._clearer = Button("Remove all", self._remove_all)
        names = boxed(column(self.list, row(*makers), row(self._remover, self._clearer)))
        names.setFixedWidth(250)
        sheet = scrolled(column(label(advice, "muted"), self._form, STRETCH, spacing=12))
        self.setLayout(row(names, sheet, spacing=24))
        self.list.currentRowChanged.connect(self._choose)
        self._open(0)

    def _renamed(self, old: str, new: str) -> None:
        """For whatever else goes by the name."""

    def _require_unneeded(self, name: str) -> None:
        """Refuse to part with somebody on whom the setting depends."""

    def _keep(self) -> None:
        if not self.editor:
            return
        person, place = self.editor.sheet(), self._place
        others = {each.name.casefold() for n, each in enumerate(self._people) if n != place}
        require(person.name.casefold() not in others, f"Two of them are called {person.name}.")
        if place < len(self._people):
            self._renamed(self._people[place].name, person.name)
        self._people[place : place + 1] = [person]

    def _choose(self, place: int) -> None:
        if self.attempt(self._keep):
            self._open(place)
        else:  # The list selects the row after it has said so.
            QTimer.singleShot(0, self, self._relist)

    def _add(self, kind: CastKind) -> None:
        if self.attempt(self._keep):
            self._show(editor := kind.editor(self._setting), len(self._people))
            editor.name.setFocus()

    def _remove(self) -> None:
        def remove() -> None:
            if self._place < len(self._people):
                self._require_unneeded(self._people[self._place].name)
                del self._people[self._place]
            self._open(min(self._place, len(self._people) - 1))

        self.attempt(remove)

    def _remove_all(self) -> None:
        self._people.clear()
        self.attempt(partial(self._open, 0))

    def _open(self, place: int) -> None:
        editor = None
        if self._people:
            person = self._people[place]
            kind = next(kind for kind in self._kinds if isinstance(person, kind.models))
            editor = kind.editor(self._setting)
            editor.fill(person, new=True)
        self._show(editor, place)

    def _show(self, editor: SheetForm | None, place: int) -> None:
        empty(self._form)
        self.editor, self._place = editor, place
        if editor:
            self._form.addWidget(editor)
            editor.name.textChanged.connect(self._relist)
        for button in (self._remover, self._clearer):
            button.setEnabled(editor is not None)
        self._relist()

    def _relist(self) -> None:
        names = [person.name for person in self._people]
        if self.editor:
            names[self._place : self._place + 1] = [self.editor.name.text().strip() or _UNNAMED]
        relist(self.list, names, self._place)


class CharactersPage(_Roster):
    def __init__(self, setting: Setting[Any]) -> None:
        kind = CastKind("New character", (Sheet,), widgets_of(setting.game).sheet_editor)
        advice = "Players are offered these, in this order, when a campaign begins."
        super().__init__(setting, setting.characters, [kind], advice)

    def setting(self) -> Setting[Any]:
        self._keep()
        return self._setting.model_copy(update={"characters": tuple(self._people)})


class SettingCastPage(_Roster):
    def __init__(self, setting: Setting[Any]) -> None:
        advice = "These can be brought in with a click."
        if setting.tables:
            advice += " The generator’s tables draw on them, so “Remove all” takes the tables too."
        super().__init__(setting, setting.members, widgets_of(setting.game).cast_kinds, advice)
        self._tables = setting.tables

    def setting(self) -> Setting[Any]:
        self._keep()
        changes = {"cast": tuple(self._people), "tables": self._tables}
        return self._setting.model_copy(update=changes)

    def _remove_all(self) -> None:
        self._tables = None
        super()._remove_all()

    def _renamed(self, old: str, new: str) -> None:
        self._tables = self._tables and self._tables.with_person(old, new)

    def _require_unneeded(self, name: str) -> None:
        if parts := self._tables and self._tables.parts_of(name):
            raise Refused(
                f"{name} has a part in “{parts[0]}”. Under Tables, recast it or remove the tables."
            )
