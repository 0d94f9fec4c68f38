"""Setting the scene: one that was prepared, or one made up on the spot."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from engine.commands import SetScene
from engine.model import LINE_LENGTH
from engine.prose import savable
from engine.story.pictures import PictureRefused
from engine.views import View
from gui.action import Action
from gui.controller import Controller
from gui.front_end import FrontEnd
from gui.panels.scenes_prepared import Prepared
from gui.preparation import progress
from gui.preparation.passage import Passage
from gui.preparation.pictures import PictureChooser
from gui.widgets.actions import ActionButton
from gui.widgets.controls import STRETCH, Button, boxed, captioned, column, field, row
from gui.widgets.cover import Cover
from gui.widgets.panel import Panel
from gui.widgets.pickers import Picker

if TYPE_CHECKING:
    from gui.preparation.editor import Editor


class Improvised(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.title = field("Title", LINE_LENGTH, "Where and when?")
        self.text = Passage("To read aloud", "Optional")
        self.picture = PictureChooser()
        self.go = ActionButton(controller)
        self.title.textChanged.connect(self.refresh)
        self.title.returnPressed.connect(self.go.click)
        self.picture.chosen.connect(self.picture.display)
        self.picture.refused.connect(controller.refused)
        parts = captioned("A new scene", self.title), self.text, self.picture, self.go
        cover = Cover(controller, boxed(column(*parts, spacing=8)), "the new scene", light=True)
        self.setLayout(column(cover, STRETCH, margin=10))

    def refresh(self) -> None:
        why_not = self._controller.refusal(SetScene(title=savable(self.title.text()))) or ""
        self.go.offer(Action("Set the scene", primary=True, why_not=why_not, then=self._set))

    def _set(self) -> None:
        table, picture = self._controller, self.picture.picture
        try:
            key = table.preparation.pictures.add(picture) if picture else None
        except PictureRefused as refusal:
            table.refused.emit(str(refusal))
            return
        if table.submit(
            SetScene(title=savable(self.title.text()), text=self.text.text, picture=key)
        ):
            self.title.clear()
            self.text.fill("")
            self.picture.display(None)


class ScenesPanel(Panel):
    def __init__(self, controller: Controller, front: FrontEnd) -> None:
        super().__init__(controller)
        self._front = front
        self.editor: Editor | None = None
        self.way = Picker({"prepared": "Run", "improvised": "Improvise"})
        head = row(self.way, Button("Prepare…", self.prepare))
        head.setContentsMargins(10, 10, 10, 0)
        head.setStretch(0, 1)
        self.prepared, self.improvised = Prepared(controller, front), Improvised(controller)
        self.setLayout(column(head, self.prepared, self.improvised, spacing=0))
        self._had_scenes = bool(controller.preparation.adventure.scenes)
        self.way.choose("prepared" if self._had_scenes else "improvised")
        self.way.changed.connect(self.renew)
        controller.preparation.changed.connect(self._follow_preparation)
        controller.preparation.kept.connect(self.fall_behind)

    def prepare(self) -> None:
        from gui.preparation.editor import Editor

        table = self.controller
        if not self.editor:
            self.editor = Editor(self, table, self._front)
            self.editor.finished.connect(self.fall_behind)
        self.editor.begin(progress.current(table.preparation.adventure, table.view.story.scene))

    def refresh(self, view: View[Any]) -> None:
        is_prepared = self.way.value == "prepared"
        self.prepared.setVisible(is_prepared)
        self.improvised.setVisible(not is_prepared)
        self.prepared.refresh()
        self.improvised.refresh()

    def _follow_preparation(self) -> None:
        has_scenes = bool(self.controller.preparation.adventure.scenes)
        if has_scenes and not self._had_scenes:
            self.way.choose("prepared")
        self._had_scenes = has_scenes
        # Behind the editor, a long list is not laid out for each letter, but with each autosave.
        if not (self.editor and self.editor.isVisible() and self.editor.desk.is_typing):
            self.fall_behind()
