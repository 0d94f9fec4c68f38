"""Making or amending a character in the middle of a campaign."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.command import Command, Refused
from engine.core.seats import Sheet
from gui.controls.dialog import Dialog
from gui.controls.form_drafts import FormDraft
from gui.controls.pickers import Dropdown
from gui.controls.widgets import STRETCH, Button, captioned, label, row
from gui.forms.sheet_form import SheetForm
from gui.presenter.hot_seat import HotSeat

_RESUMED = "This is as you left it. Cancel throws it away."


class SheetDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        laptop: HotSeat,
        title: str,
        editor: SheetForm,
        command: Callable[[Any], Command | tuple[Command, ...]],
        ready_made: Sequence[Sheet] = (),
        subject: str = "",
    ) -> None:
        """``subject`` tells apart the unfinished sheets of dialogs that share a title."""
        super().__init__(parent, title)
        self._laptop, self.editor, self._command = laptop, editor, command
        self._ready_made = ready_made
        editor.portrait.keep_pictures_in(laptop.session.preparation.pictures)
        self.start = Dropdown(
            "Start from", dict(enumerate(["A blank sheet", *(s.name for s in ready_made)]))
        )
        self.start.changed.connect(self._start)
        self.fault = label(role="refusal")
        self.done_button = Button("Done", self._finish, "primary")
        self.done_button.setDefault(True)
        starts = [captioned("Start from", self.start)] if ready_made else []
        resumed = label(_RESUMED, "muted", wrap=False)
        foot = row(resumed, self.fault, Button("Cancel", self._cancel), self.done_button)
        foot.setStretch(1, 1)
        self.lay_out(label(title, "heading"), *starts, editor, STRETCH, foot=foot, width=660)
        if ready_made:  # The table is waiting, so the quickest way is the one on show.
            self.start.choose(1)
            self._start()
        self._unfinished = FormDraft(
            self, f"{title} {subject}", lambda: laptop.session.path, picture=editor.portrait.picture
        )
        self.accepted.connect(self._unfinished.discard)
        self.rejected.connect(self._unfinished.put_away)
        resumed.setVisible(self._unfinished.was_resumed)
        editor.name.setFocus()
        if not self._unfinished.was_resumed:
            editor.name.selectAll()

    def _cancel(self) -> None:
        self._unfinished.discard()
        self.reject()

    def _start(self) -> None:
        if self.start.value:
            self.editor.fill(self._ready_made[self.start.value - 1], new=True)
        else:
            self.editor.clear()

    def _finish(self) -> None:
        try:
            made = self._command(self.editor.sheet())
        except Refused as refusal:
            self.fault.setText(str(refusal))
            return
        command, *following = made if isinstance(made, tuple) else (made,)
        self.fault.setText(self._laptop.refusal(command) or "")
        if not self.fault.text() and self._laptop.submit(command, *following):
            self.accept()
