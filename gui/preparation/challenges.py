"""A scene's ready challenges in the editor, and the form that makes one."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.audience import DEALER
from engine.command import Refused
from engine.model import LINE_LENGTH
from engine.prose import savable
from engine.story.adventures import Approach, Ready
from gui.front_end import FrontEnd
from gui.preparation import revising
from gui.preparation.branches import Branches, consequences
from gui.preparation.desk import Desk
from gui.preparation.rehearsal import Rehearsal
from gui.widgets.controls import (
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
from gui.widgets.readying import Readying


class Challenges(QStackedWidget):
    def __init__(self, desk: Desk, front: FrontEnd) -> None:
        super().__init__()
        self._desk, self._front = desk, front
        self._number = 0
        self._shown: object = None
        self._is_typing = False
        self._changing: int | None = None
        self._at_first: Ready | None = None
        """What the form made of the challenge that is being changed, before it was touched."""
        self._rehearsal: Rehearsal | None = None
        self._branches: Branches | None = None
        self._rows, self._form = column(spacing=12), column()
        self._heading = label("Ready challenges", "heading")
        add = Button("Add a challenge…", partial(self._open_form, None))
        self._list = scrolled(
            column(self._heading, self._rows, add, STRETCH, margin=10, spacing=10)
        )
        self.addWidget(self._list)
        self.addWidget(boxed(self._form))
        desk.replaced.connect(self._close_form)

    @property
    def is_making(self) -> bool:
        return self._rehearsal is not None

    def refresh(self, number: int) -> None:
        adventure = self._desk.adventure
        if number != self._number and self._changing is not None:
            self._close_form()
        self._number, scene = number, adventure.scenes[number]
        if self._rehearsal:
            self._rehearsal.stage(adventure, scene)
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
        words.setText("" if approach.label == revising.UNLABELLED else approach.label)
        words.setCursorPosition(0)
        words.textEdited.connect(partial(self._relabel, place))
        leads = zip(("Success", "Failure"), map(consequences, approach.branches), strict=True)
        lines = [approach.challenge.describe(self._desk.controller.public_view)]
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
        number, words = self._number, savable(text) or revising.UNLABELLED
        self._is_typing = True
        self._desk.change(
            lambda a: revising.challenge_amended(a, number, place, label=words), (number, place)
        )
        self._is_typing = False

    def _remove(self, place: int) -> None:
        self._desk.change(lambda a: revising.without_challenge(a, self._number, place))

    def _open_branches(self, place: int) -> None:
        self._changing = place
        self._branches = Branches(self._desk, self._number, place, self._close_form)
        self._form.addWidget(self._branches)
        self.setCurrentIndex(1)

    def _open_form(self, changing: int | None) -> None:
        adventure, self._changing = self._desk.adventure, changing
        scene = adventure.scenes[self._number]
        self._rehearsal = table = Rehearsal(self._desk.controller)
        table.stage(adventure, scene)
        table.pick_up(DEALER)
        table.called.connect(self._keep)
        table.refused.connect(self._desk.tell)
        table.summoned.connect(self._cast)
        panel = self._front.ready_panel(table)
        table.setParent(panel)
        panel.buttons.addWidget(Button("Cancel", self._close_form))
        self._at_first = None
        if changing is not None:
            self._fill(panel, table, scene.approaches[changing])
        advice = label("Who faces it is chosen when you call it.", "muted")
        advice.setContentsMargins(10, 8, 10, 0)
        self._form.addWidget(advice)
        self._form.addWidget(panel, 1)
        self.setCurrentIndex(1)
        panel.description.setFocus()

    def _fill(self, panel: Readying, table: Rehearsal, approach: Approach[Ready]) -> None:
        if approach.label != revising.UNLABELLED:
            panel.description.setText(approach.label)
        try:
            panel.fill(approach.challenge)
            panel.renew()
            if call := panel.go.offered.command:
                self._at_first = table.made_ready(call)[1]
        except Refused as refusal:
            self._desk.tell(str(refusal))

    def _cast(self, member: Any) -> None:
        def cast(adventure: revising.AnyAdventure) -> revising.AnyAdventure:
            known = member.name if member.name in adventure.members else None
            adventure = revising.with_member(adventure, member, known)
            return revising.cast_in(adventure, self._number, [member])

        self._desk.change(cast)

    def _keep(self, words: str, ready: Ready) -> None:
        number, place = self._number, self._changing
        if place is None:
            change = partial(revising.with_challenge, number=number, label=words, ready=ready)
        else:
            if self._at_first and type(ready) is type(self._at_first):
                # A file can say more than the form shows, so only what was touched is changed.
                touched = {k: value for k, value in ready if value != getattr(self._at_first, k)}
                was = self._desk.adventure.scenes[number].approaches[place].challenge
                ready = was.model_copy(update=touched)
            amend = partial(revising.challenge_amended, number=number, place=place)
            change = partial(amend, label=words or revising.UNLABELLED, challenge=ready)
        if self._desk.change(change):
            self._close_form()

    def _close_form(self) -> None:
        if self._rehearsal:
            self._rehearsal.close()
        self._rehearsal = self._branches = self._changing = None
        self.setCurrentIndex(0)
        empty(self._form)
