"""The editor's page for a tale's facts, and all that needs or leaves them."""

from collections.abc import Iterator

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from engine.content.routes import oversights
from engine.content.scenes import LONGEST_CONTEST
from engine.core.command import Refused
from engine.core.model import LINE_LENGTH
from engine.core.notes import LONGEST_CLOCK, Topic
from gui.adventure_editor.edits import AnyAdventure
from gui.adventure_editor.undo import UndoStack
from gui.controls.widgets import column, label, restyle
from gui.forms.entry_form import Entry, EntryForm
from gui.forms.facts import ABOUT_TERMS, FactForm, callbacks, facts
from gui.forms.outline import Node, Outline, Table, heading

_CLOCK = {"id": "time", "topic": Topic.CLOCK.value, "title": "Time runs out", "size": 4}


class _WholeForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._prose("blurb", "What it is about")
        yield self._prose("fallen", "If no hero is left standing")
        yield self._words("loss_leaves", "Losing it leaves")


class _ClockForm(FactForm):
    def _parts(self) -> Iterator[QWidget]:
        yield from super()._parts()
        yield self._number("size", "Ticks that fill it", 1, LONGEST_CLOCK)
        yield self._prose("when_full", "When it fills")


class _SceneForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._words("needs", "It needs")
        yield self._flag("alternative", "It stands in place of the scene above")
        yield self._flag("fork", "The players choose between it and those that stand in its place")
        yield self._line("omen", "How it looks from the road", LINE_LENGTH)
        yield self._line("hint", "A hint of what comes after it", LINE_LENGTH)
        yield self._number("takes", "Successes that it takes", 1, LONGEST_CONTEST)


class _ApproachForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._words("needs", "It needs")
        yield self._prose("gaining", "As a fight or a finale turns their way")
        yield self._prose("losing", "As it turns against them")


class _BranchForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._prose("text", "What happens")
        yield self._words("leaves", "It leaves")


class StoryPage(QWidget):
    """A fact is named in several places, so a change is kept only once they all agree."""

    def __init__(self, undo_stack: UndoStack) -> None:
        super().__init__()
        self._undo_stack = undo_stack
        self._known: AnyAdventure | None = None
        self._draft: Entry = {}
        self._clocks: list[Entry] = []
        self.unfinished = ""
        self.outline = Outline("Story", ABOUT_TERMS, self._nodes)
        self._remarks = label()
        self.setLayout(whole := column(self.outline, self._remarks))
        whole.setStretch(0, 1)
        self.outline.changed.connect(self._keep)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def refresh(self) -> None:
        adventure = self._undo_stack.adventure
        if self.isVisible() and adventure is not self._known:
            self._known, self._draft = adventure, adventure.model_dump(mode="json")
            self._clocks = [fact for fact in self._draft["facts"] if fact["size"]]
            self._draft["facts"] = [fact for fact in self._draft["facts"] if not fact["size"]]
            self.outline.relist()
            self._remark("")

    def _nodes(self) -> Iterator[Node]:
        draft = self._draft
        yield Node("The whole adventure", draft, _WholeForm)
        yield facts(draft["facts"], FactForm)
        clocks = Table(self._clocks, blank=_CLOCK)
        yield heading("Clocks", clocks, lambda clock, _: Node("title", clock, _ClockForm, clocks))
        yield callbacks("Prologue", draft["prologue"])
        yield from map(_scene, draft["scenes"])
        yield callbacks("Epilogue", draft["epilogue"])

    def _keep(self) -> None:
        changes = self._draft | {"facts": [*self._clocks, *self._draft["facts"]]}
        try:
            revised = self._undo_stack.adventure.revised(**changes)
        except Refused as refusal:
            self._remark(f"Not kept yet. {refusal}")
            return
        if revised != self._known:
            self._known = revised
            self._undo_stack.change(lambda _: revised, typing=self.outline.tree.currentItem())
        self._remark("")

    def _remark(self, unfinished: str) -> None:
        self.unfinished = unfinished
        adventure = self._undo_stack.adventure
        self._remarks.setText(unfinished or next(oversights(adventure.scenes, adventure.facts), ""))
        restyle(self._remarks, "role", "refusal" if unfinished else "muted")


def _scene(scene: Entry) -> Node:
    children = [*map(_approach, scene["approaches"]), callbacks("Callbacks", scene["callbacks"])]
    return Node("title", scene, _SceneForm, children=children)


def _approach(approach: Entry) -> Node:
    branches = [
        Node(title, branch, _BranchForm, children=[callbacks("Callbacks", branch["callbacks"])])
        for title, branch in (("Success", approach["success"]), ("Failure", approach["failure"]))
    ]
    return Node("label", approach, _ApproachForm, children=branches)
