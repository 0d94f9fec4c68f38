"""The editor's page of scenes: their order, and all that is in the chosen one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QWidget

from engine.content.pictures import PictureRefused
from engine.content.scenes import PreparedScene
from engine.core.model import LINE_LENGTH
from engine.text.prose import savable
from gui.adventure_editor import edits
from gui.adventure_editor.challenges import Challenges
from gui.adventure_editor.undo import UndoStack
from gui.controls.picture_chooser import PictureChooser
from gui.controls.text_box import TextBox
from gui.controls.widgets import STRETCH, Button, boxed, captioned, column, field, label, row
from gui.panels.action_buttons import ActionButton, ActionButtons
from gui.panels.game_widgets import GameWidgets
from gui.preferences import preferences
from gui.presenter.actions import Action


def roll(name: str) -> QListWidget:
    """A list of titles or names, cut short where they are long."""
    listing = QListWidget()
    listing.setAccessibleName(name)
    listing.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return listing


def relist(listing: QListWidget, lines: list[str], chosen: int) -> None:
    with QSignalBlocker(listing):
        if len(lines) != listing.count():
            listing.clear()
            listing.addItems(lines)
        for place, line in enumerate(lines):
            listing.item(place).setText(line)
        listing.setCurrentRow(chosen)


class ScenesPage(QWidget):
    def __init__(self, undo_stack: UndoStack, widgets: GameWidgets) -> None:
        super().__init__()
        self._undo_stack, self.number = undo_stack, 0
        self.list = roll("Scenes")
        up, down = partial(self._move, -1), partial(self._move, 1)
        self._for_one = boxed(
            column(
                row(Button("Move up", up), Button("Move down", down)),
                row(Button("Duplicate", self._duplicate), Button("Delete", self._delete)),
            )
        )
        self.title = field("Title", LINE_LENGTH, "Where and when?")
        self.text = TextBox("To read aloud", "It goes on the table for all to see.")
        self.notes = TextBox("Secret notes", "What is really going on?")
        self.markdown = QCheckBox("Markdown")
        self.markdown.setToolTip("Show *emphasis*, **bold** and lists as such, and not as typed.")
        self.picture = PictureChooser()
        self.cast = ActionButtons(undo_stack.laptop, columns=3)
        self.casting = ActionButton(undo_stack.laptop)
        self.challenges = Challenges(undo_stack, widgets)
        self._advice = label(
            "Nothing is prepared yet. Add a scene, or open an adventure or your Markdown notes.\n"
            "A title is enough: the rest is optional.",
            "muted",
        )
        self._advice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._lay_out(widgets)

        self.list.currentRowChanged.connect(self.turn_to)
        self.title.textEdited.connect(self._retitle)
        self.title.editingFinished.connect(self._show_title)
        self.text.edited.connect(lambda: self._write("text", self.text.text))
        self.notes.edited.connect(lambda: self._write("notes", self.notes.text))
        self.markdown.clicked.connect(self._set_markdown)
        self.picture.chosen.connect(self._illustrate)
        self.picture.refused.connect(undo_stack.tell)
        undo_stack.replaced.connect(self._show_title)

    def _lay_out(self, widgets: GameWidgets) -> None:
        order = column(self.list, Button("Add a scene", self._add), self._for_one)
        cast = row(self.casting, self.cast, STRETCH)
        cast.setAlignment(self.casting, Qt.AlignmentFlag.AlignTop)
        words = column(captioned("Title", self.title), self.text, self.notes, spacing=10)
        words.addLayout(row(self.picture, self.markdown))
        words.addLayout(cast)
        whole = row(words, side := boxed(column(self.challenges), "panel"), spacing=14)
        side.setMinimumWidth(round(340 * preferences().now.text_size))
        self._scene = boxed(whole)
        side.setVisible(widgets.prepare_panel is not None)
        self.casting.setVisible(bool(widgets.cast_kinds))
        whole.setStretch(0, 4)
        whole.setStretch(1, 3)
        page = row(order, self._scene, self._advice, spacing=14)
        for place, share in enumerate((2, 8, 8)):
            page.setStretch(place, share)
        self.setLayout(page)

    @property
    def unfinished(self) -> str:
        is_making = self.challenges.is_making
        return "Not kept yet. A challenge has still to be made ready." if is_making else ""

    def turn_to(self, number: int) -> None:
        self.number = number
        self.refresh()
        self._show_title()

    def refresh(self) -> None:
        adventure = self._undo_stack.adventure
        count = len(adventure.scenes)
        self.number = max(0, min(self.number, count - 1))
        relist(self.list, edits.titles(adventure), self.number)
        self._scene.setVisible(count > 0)
        self._advice.setVisible(count == 0)
        self._for_one.setEnabled(count > 0)
        if not count:
            return
        scene = adventure.scenes[self.number]
        self.text.fill(scene.text)
        self.notes.fill(scene.notes)
        self.markdown.setChecked(scene.markdown)
        self.picture.display(
            self._undo_stack.laptop.session.preparation.pictures.get(scene.picture or "")
        )
        absent = tuple(self._casting(m) for m in adventure.cast if m.name not in scene.present)
        others = (
            m for m in self._undo_stack.ready_made.values() if m.name not in adventure.members
        )
        if ready_made := tuple(map(self._casting, others)):
            absent += (Action("From the setting", choices=ready_made),)
        why_not = "" if absent else "Make somebody on the Cast page first."
        self.casting.offer(Action("Who is there", choices=absent, why_not=why_not))
        self.cast.offer([self._placing(name, name in scene.waiting) for name in scene.present])
        for button in self.cast.buttons.values():
            button.setMinimumWidth(1)
        self.challenges.refresh(self.number)

    def _casting(self, member: Any) -> Action:
        cast = partial(edits.cast_in, number=self.number, members=[member])
        return Action(member.name, then=partial(self._undo_stack.change, cast))

    def _placing(self, name: str, waits: bool) -> Action:
        def choice(words: str, edit: Callable[..., Any], checked: bool | None = None) -> Action:
            change = partial(edit, number=self.number, name=name)
            return Action(words, then=partial(self._undo_stack.change, change), checked=checked)

        choices = (
            choice("Comes on with the scene", partial(edits.held_back, waits=False), not waits),
            choice("Waits in the wings", partial(edits.held_back, waits=True), waits),
            choice("Is not in this scene", edits.cut_from),
        )
        return Action(f"{name}, in the wings" if waits else name, choices=choices)

    def _show_title(self) -> None:
        """Not while it is being typed, when it may be blank or another's for a moment."""
        if scenes := self._undo_stack.adventure.scenes:
            self.title.setText(scenes[self.number].title)
            self.title.setCursorPosition(0)

    def _add(self) -> None:
        self._insert(PreparedScene(title="A new scene", markdown=True))

    def _duplicate(self) -> None:
        self._insert(self._undo_stack.adventure.scenes[self.number])

    def _insert(self, scene: edits.AnyScene) -> None:
        place = self.number + 1 if self._undo_stack.adventure.scenes else 0
        if self._undo_stack.change(lambda adventure: edits.with_scene(adventure, place, scene)):
            self.turn_to(place)
            self.title.setFocus()
            self.title.selectAll()

    def _move(self, by: int) -> None:
        place = self.number + by
        if 0 <= place < self.list.count():
            move = partial(edits.moved, number=self.number, place=place)
            self.turn_to(place if self._undo_stack.change(move) else self.number)

    def _delete(self) -> None:
        adventure, number = self._undo_stack.adventure, self.number

        def delete() -> None:
            if self._undo_stack.change(lambda now: edits.without_scene(now, number)):
                self._undo_stack.replaced.emit()
                title = adventure.scenes[number].title
                self._undo_stack.banner.say(
                    f"“{title}” is deleted.", {"Put it back": self._undo_stack.undo}
                )

        if way := edits.way_into(adventure, number):
            question = f"{way} Without it, such a branch runs on into the scene below its own."
            self._undo_stack.banner.say(question, {"Delete it anyway": delete, "Keep it": None})
        else:
            delete()

    def _retitle(self, title: str) -> None:
        retitle = partial(edits.retitled, number=self.number, title=savable(title))
        self._undo_stack.change(retitle, typing=(self.number, "title"))

    def _write(self, part: str, text: str) -> None:
        number = self.number
        self._undo_stack.change(lambda a: edits.reworded(a, number, **{part: text}), (number, part))

    def _set_markdown(self, markdown: bool) -> None:
        self._undo_stack.change(lambda a: edits.amended(a, self.number, markdown=markdown))

    def _illustrate(self, picture: bytes | None) -> None:
        try:
            key = (
                self._undo_stack.laptop.session.preparation.pictures.add(picture)
                if picture
                else None
            )
        except PictureRefused as refusal:
            self._undo_stack.tell(str(refusal))
        else:
            self._undo_stack.change(lambda a: edits.amended(a, self.number, picture=key))
