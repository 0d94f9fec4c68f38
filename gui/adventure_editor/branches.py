"""The form for what follows a ready challenge, which is all that solo play needs besides."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.content.scenes import HIGHEST_STAKE, Branch
from engine.core.tale import Ending
from engine.text.prose import listed
from gui.adventure_editor import edits
from gui.adventure_editor.undo import UndoStack
from gui.controls.pickers import Dropdown, Stepper
from gui.controls.text_box import TextBox
from gui.controls.widgets import STRETCH, Button, column, label, row, scrolled

_LINES = 5
_Way = tuple[str, Ending | None]
"""A branch's next scene and its ending."""


def consequences(branch: Branch) -> str:
    """Where a branch leads, and what it pays or costs, as far as it says."""
    where = branch.next and f"on to “{branch.next}”"
    parts = (
        f"the adventure is {branch.ending}" if branch.ending else where,
        f"reward {branch.reward}" if branch.reward else "",
        f"cost {branch.cost}" if branch.cost else "",
        f"leaves {listed(branch.leaves)}" if branch.leaves else "",
    )
    return ", ".join(filter(None, parts))


class _BranchEditor(QWidget):
    edited = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._filled = Branch()
        """It has more than this form shows."""
        self._text = TextBox(name, "What happens? (optional)")
        self._text.box.setFixedHeight(_LINES * self.fontMetrics().lineSpacing())
        self._way = Dropdown[_Way](f"{name}: where next")
        self._reward = Stepper(f"{name}: reward", 0, HIGHEST_STAKE)
        self._cost = Stepper(f"{name}: cost", 0, HIGHEST_STAKE)
        reward, cost = (label(word, "caption", wrap=False) for word in ("Reward", "Cost"))
        stakes = row(reward, self._reward, STRETCH, cost, self._cost)
        self.setLayout(column(self._text, self._way, stakes))
        self._text.edited.connect(self.edited)
        for control in (self._way, self._reward, self._cost):
            control.changed.connect(self.edited)

    @property
    def branch(self) -> Branch:
        title, ending = self._way.value or ("", None)
        reward, cost = self._reward.value, self._cost.value
        shown = Branch(text=self._text.text, next=title, ending=ending, reward=reward, cost=cost)
        return self._filled.model_copy(update=shown.model_dump(exclude_unset=True))

    def fill(self, branch: Branch, titles: list[str]) -> None:
        self._filled = branch
        ways: dict[_Way, str] = {("", None): "On to the scene below"}
        ways |= {("", ending): f"The adventure is {ending}" for ending in Ending}
        ways |= {(title, None): f"On to “{title}”" for title in titles}
        self._way.offer(ways)
        self._way.choose((branch.next, branch.ending))
        self._text.fill(branch.text)
        self._reward.choose(branch.reward)
        self._cost.choose(branch.cost)


class Branches(QWidget):
    def __init__(
        self, undo_stack: UndoStack, number: int, place: int, back: Callable[[], None]
    ) -> None:
        super().__init__()
        self._undo_stack, self._number, self._place = undo_stack, number, place
        self._heading = label(role="heading")
        self._heading.setMinimumWidth(1)
        self._editors = _BranchEditor("On a success"), _BranchEditor("On a failure")
        coins = (f"{chip.noun}s" for chip in undo_stack.laptop.view.chip_limits)
        advice = label(f"Rewards and costs are in {next(coins, 'cards of health')}.", "muted")
        form = scrolled(column(self._heading, *self._editors, advice, STRETCH, spacing=10))
        self.setLayout(column(form, Button("Back to the challenges", back), margin=10))
        self.refresh()
        for editor in self._editors:
            editor.edited.connect(self._keep)

    def refresh(self) -> None:
        adventure = self._undo_stack.adventure
        # An undo may have taken the challenge away, just before this form is closed.
        for approach in adventure.scenes[self._number].approaches[self._place :][:1]:
            self._heading.setText(approach.label)
            for editor, branch in zip(self._editors, approach.branches, strict=True):
                editor.fill(branch, edits.titles(adventure))

    def _keep(self) -> None:
        success, failure = (editor.branch for editor in self._editors)
        amend = partial(edits.challenge_amended, number=self._number, place=self._place)
        self._undo_stack.change(
            partial(amend, success=success, failure=failure), typing=self.sender()
        )
        self.refresh()
