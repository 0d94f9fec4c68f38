"""A scene's ready challenges in the editor, and the form that makes one."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.content.scenes import UNLABELLED, Approach, Ready
from engine.core.audience import DEALER
from engine.core.command import Refused
from engine.core.model import LINE_LENGTH
from engine.text.prose import savable
from gui.adventure_editor import edits
from gui.adventure_editor.branches import Branches, consequences
from gui.adventure_editor.sandbox import Sandbox
from gui.adventure_editor.undo import UndoStack
from gui.controls.widgets import (
    STRETCH,
    Button,
    boxed,
    column,
    empty,
    field,
    follow,
    label,
    row,
    scrolled,
)
from gui.panels.game_widgets import GameWidgets
from gui.panels.prepare_panel import BasePreparePanel


class Challenges(QStackedWidget):
    def __init__(self, undo_stack: UndoStack, widgets: GameWidgets) -> None:
        super().__init__()
        self._undo_stack, self._widgets = undo_stack, widgets
        self._number = 0
        self._shown: object = None
        self._is_typing = False
        self._changing: int | None = None
        self._at_first: Ready | None = None
        """What the form made of the challenge that is being changed, before it was touched."""
        self._sandbox: Sandbox | None = None
        self._branches: Branches | None = None
        self._rows, self._form = column(spacing=12), column()
        self._heading = label("Ready challenges", "heading")
        add = Button("Add a challenge…", partial(self._open_form, None))
        self._list = scrolled(
            column(self._heading, self._rows, add, STRETCH, margin=10, spacing=10)
        )
        self.addWidget(self._list)
        self.addWidget(boxed(self._form))
        undo_stack.replaced.connect(self._close_form)

    @property
    def is_making(self) -> bool:
        return self._sandbox is not None

    def refresh(self, number: int) -> None:
        adventure = self._undo_stack.adventure
        if number != self._number and self._changing is not None:
            self._close_form()
        self._number, scene = number, adventure.scenes[number]
        if self._sandbox:
            self._sandbox.stage(adventure, scene)
        if self._branches:
            self._branches.refresh()
        # A label that is being typed must not be rebuilt under the cursor.
        if self._shown != (number, scene.approaches) and not self._is_typing:
            empty(self._rows)
            before: QWidget = self._heading
            for place, approach in enumerate(scene.approaches):
                self._rows.addWidget(entry := self._row(place, approach))
                for control in entry.findChildren(QWidget):
                    follow(before, control)
                    before = control
        self._shown = number, scene.approaches

    def _row(self, place: int, approach: Approach[Ready]) -> QWidget:
        words = field(f"Challenge {place + 1}", LINE_LENGTH, "What are they trying?")
        words.setText("" if approach.label == UNLABELLED else approach.label)
        words.setCursorPosition(0)
        words.textEdited.connect(partial(self._relabel, place))
        leads = zip(("Success", "Failure"), map(consequences, approach.branches), strict=True)
        lines = [approach.challenge.describe(self._undo_stack.laptop.session.public_view)]
        lines += (f"{outcome}: {where}" for outcome, where in leads if where)
        follows = Button("What follows…", partial(self._open_branches, place), "quiet")
        follows.setAccessibleName(f"What follows challenge {place + 1}")
        change = Button("Change…", partial(self._open_form, place), "quiet")
        remove = Button("Remove", partial(self._remove, place), "quiet")
        change.setAccessibleName(f"Change challenge {place + 1}")
        remove.setAccessibleName(f"Remove challenge {place + 1}")
        terms = label("\n".join(lines), "muted")
        terms.setMinimumWidth(1)
        buttons = row(follows, STRETCH, change, remove, spacing=0)
        return boxed(column(words, terms, buttons, spacing=2))

    def _relabel(self, place: int, text: str) -> None:
        number, words = self._number, savable(text) or UNLABELLED
        self._is_typing = True
        self._undo_stack.change(
            lambda a: edits.challenge_amended(a, number, place, label=words), (number, place)
        )
        self._is_typing = False

    def _remove(self, place: int) -> None:
        self._undo_stack.change(lambda a: edits.without_challenge(a, self._number, place))

    def _open_branches(self, place: int) -> None:
        self._changing = place
        self._branches = Branches(self._undo_stack, self._number, place, self._close_form)
        self._form.addWidget(self._branches)
        self.setCurrentIndex(1)

    def _open_form(self, changing: int | None) -> None:
        adventure, self._changing = self._undo_stack.adventure, changing
        scene = adventure.scenes[self._number]
        self._sandbox = laptop = Sandbox(self._undo_stack.laptop)
        laptop.stage(adventure, scene)
        laptop.pick_up(DEALER)
        laptop.called.connect(self._keep)
        laptop.refused.connect(self._undo_stack.tell)
        laptop.summoned.connect(self._cast)
        assert self._widgets.prepare_panel
        panel = self._widgets.prepare_panel(laptop)
        panel.buttons.addWidget(Button("Cancel", self._close_form))
        self._at_first = None
        if changing is not None:
            self._fill(panel, laptop, scene.approaches[changing])
        advice = label("Who faces it is chosen when you call it.", "muted")
        advice.setContentsMargins(10, 8, 10, 0)
        self._form.addWidget(advice)
        self._form.addWidget(panel, 1)
        self.setCurrentIndex(1)
        panel.description.setFocus()

    def _fill(self, panel: BasePreparePanel, laptop: Sandbox, approach: Approach[Ready]) -> None:
        if approach.label != UNLABELLED:
            panel.description.setText(approach.label)
        try:
            panel.fill(approach.challenge)
            panel.renew()
            if call := panel.go.offered.command:
                self._at_first = laptop.made_ready(call)[1]
        except Refused as refusal:
            self._undo_stack.tell(str(refusal))

    def _cast(self, member: Any) -> None:
        def cast(adventure: edits.AnyAdventure) -> edits.AnyAdventure:
            known = member.name if member.name in adventure.members else None
            adventure = edits.with_member(adventure, member, known)
            return edits.cast_in(adventure, self._number, [member])

        self._undo_stack.change(cast)

    def _keep(self, words: str, ready: Ready) -> None:
        number, place = self._number, self._changing
        if place is None:
            change = partial(edits.with_challenge, number=number, label=words, ready=ready)
        else:
            if self._at_first and type(ready) is type(self._at_first):
                # A file can say more than the form shows, so only what was touched is changed.
                touched = {k: value for k, value in ready if value != getattr(self._at_first, k)}
                was = self._undo_stack.adventure.scenes[number].approaches[place].challenge
                ready = was.model_copy(update=touched)
            amend = partial(edits.challenge_amended, number=number, place=place)
            change = partial(amend, label=words or UNLABELLED, challenge=ready)
        if self._undo_stack.change(change):
            self._close_form()

    def _close_form(self) -> None:
        if self._sandbox:
            self._sandbox.session.close()
        self._sandbox = self._branches = self._changing = None
        self.setCurrentIndex(0)
        empty(self._form)
