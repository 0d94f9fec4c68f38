"""The editor's page for the cast, each of whom is kept as soon as their sheet is whole."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from engine.core.command import Refused
from gui.adventure_editor import edits
from gui.adventure_editor.scenes_page import relist, roll
from gui.adventure_editor.undo import UndoStack
from gui.controls.pickers import Dropdown, Picker, Stepper
from gui.controls.widgets import STRETCH, Button, column, empty, label, row, scrolled
from gui.forms.sheet_form import SheetForm
from gui.panels.action_buttons import ActionButton
from gui.panels.game_widgets import CastKind, GameWidgets
from gui.presenter.actions import Action

_ADVICE = "The people and creatures of the adventure. Add one with the buttons below the list."


class CastPage(QWidget):
    def __init__(self, undo_stack: UndoStack, widgets: GameWidgets) -> None:
        super().__init__()
        self._undo_stack, self._kinds = undo_stack, widgets.cast_kinds
        self.editor: SheetForm | None = None
        self._name: str | None = None
        """Under which the member in the editor is kept, if they are yet."""
        self.list = roll("Cast")
        makers = [
            Button(k.title, partial(self._leave, partial(self._make, k))) for k in self._kinds
        ]
        self.ready_made = ActionButton(undo_stack.laptop)
        self._remove = Button("Remove", self._remove_member)
        self._form, self._fault, self._advice = column(), label(role="refusal"), label(role="muted")
        names = column(self.list, row(*makers), self.ready_made, self._remove)
        sheet = scrolled(column(self._form, self._fault, self._advice, STRETCH, spacing=10))
        page = row(names, sheet, STRETCH, spacing=14)
        for place, share in enumerate((2, 6, 2)):
            page.setStretch(place, share)
        self.setLayout(page)
        self.list.currentRowChanged.connect(self._choose)
        undo_stack.replaced.connect(lambda: self._edit(self._name))

    @property
    def unfinished(self) -> str:
        return self._fault.text()

    def refresh(self) -> None:
        adventure = self._undo_stack.adventure
        names = list(adventure.members)
        if names and not self.editor:
            self._edit(names[0])
            return
        relist(self.list, names, names.index(self._name) if self._name in names else -1)
        spare = tuple(
            Action(name, then=partial(self._leave, partial(self._adopt, member)))
            for name, member in self._undo_stack.ready_made.items()
        )
        self.ready_made.offer(Action("Ready-made", choices=spare))
        self.ready_made.setVisible(bool(spare))
        self._remove.setEnabled(self.editor is not None)
        scenes = [scene.title for scene in adventure.scenes if self._name in scene.present]
        appearances = f"Appears in: {'; '.join(scenes)}." if scenes else "In no scene yet."
        self._advice.setText(appearances if self.editor else _ADVICE)
        self._fault.setVisible(bool(self._fault.text()))

    def _choose(self, place: int) -> None:
        if place >= 0:
            self._leave(partial(self._edit, self._undo_stack.adventure.cast[place].name))

    def _leave(self, then: Callable[[], object]) -> None:
        """Turn to somebody else, but not from an unfinished sheet without asking."""
        if self.unfinished:
            answers = {"Finish it": self.refresh, "Discard the changes": then}
            self._undo_stack.banner.say(self.unfinished, answers)
        else:
            then()

    def _edit(self, name: str | None) -> None:
        if member := self._undo_stack.adventure.members.get(name or ""):
            kind = next(kind for kind in self._kinds if isinstance(member, kind.models))
            editor = kind.editor(self._undo_stack.laptop.setting)
            editor.fill(member, new=True)
            self._show(editor, name)
        else:
            self._show(None, None)

    def _make(self, kind: CastKind) -> None:
        self._show(editor := kind.editor(self._undo_stack.laptop.setting), None)
        editor.name.setFocus()

    def _adopt(self, member: Any) -> None:
        if self._undo_stack.change(lambda adventure: edits.with_member(adventure, member, None)):
            self._edit(member.name)

    def _show(self, editor: SheetForm | None, name: str | None) -> None:
        empty(self._form)
        self.editor, self._name = editor, name
        self._fault.clear()
        if editor:
            editor.portrait.keep_pictures_in(self._undo_stack.laptop.session.preparation.pictures)
            self._form.addWidget(editor)
            editor.changed.connect(self._keep)
            for control in editor.findChildren(QWidget):
                if isinstance(control, Picker | Dropdown | Stepper):
                    control.changed.connect(self._keep)
                elif isinstance(control, QCheckBox):
                    control.toggled.connect(self._keep)
                elif isinstance(control, QLineEdit):
                    control.textChanged.connect(self._keep)
        self.refresh()

    def _keep(self) -> None:
        assert self.editor
        try:
            member = self.editor.sheet()
            adventure = edits.with_member(self._undo_stack.adventure, member, self._name)
        except Refused as refusal:
            self._fault.setText(f"Not kept yet. {refusal}")
        else:
            self._fault.clear()
            self._name = member.name
            self._undo_stack.change(lambda _: adventure, typing=self.editor)
        self.refresh()

    def _remove_member(self) -> None:
        name = self._name
        if name is None or self._undo_stack.change(lambda a: edits.without_member(a, name)):
            self._edit(None)
