"""Setting the scene: one that was prepared, or one made up on the spot."""

from functools import partial
from secrets import token_hex
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from engine.commands import SetScene
from engine.content.pictures import PictureRefused
from engine.core.model import LINE_LENGTH
from engine.core.views import View
from engine.text.prose import savable
from gui.controls.pickers import Picker
from gui.controls.picture_chooser import PictureChooser
from gui.controls.text_box import TextBox
from gui.controls.widgets import STRETCH, Button, boxed, captioned, column, field, row
from gui.handouts.tiles import SceneButtons
from gui.handouts.tray import TrayPanel
from gui.panels.action_buttons import ActionButton
from gui.panels.cover import Cover
from gui.panels.game_widgets import GameWidgets
from gui.panels.panel import Panel
from gui.play.scenes.prepared import Prepared
from gui.presenter import played_marks
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat

if TYPE_CHECKING:
    from gui.adventure_editor.editor import Editor


class Improvised(QWidget):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop = laptop
        self.title = field("Title", LINE_LENGTH, "Where and when?")
        self.text = TextBox("To read aloud", "Optional")
        self.picture = PictureChooser()
        self.go = ActionButton(laptop)
        self.title.textChanged.connect(self.refresh)
        self.title.returnPressed.connect(self.go.click)
        self.picture.chosen.connect(self.picture.display)
        self.picture.refused.connect(laptop.refused)
        parts = captioned("A new scene", self.title), self.text, self.picture, self.go
        cover = Cover(laptop, boxed(column(*parts, spacing=8)), "the new scene", light=True)
        self.setLayout(column(cover, STRETCH, margin=10))

    def refresh(self) -> None:
        why_not = self._laptop.refusal(SetScene(title=savable(self.title.text()))) or ""
        self.go.offer(Action("Set the scene", primary=True, why_not=why_not, then=self._set))

    def _set(self) -> None:
        laptop, picture = self._laptop, self.picture.picture
        try:
            key = laptop.session.preparation.pictures.add(picture) if picture else None
        except PictureRefused as refusal:
            laptop.refused.emit(str(refusal))
            return
        scene = SetScene(
            title=savable(self.title.text()),
            text=self.text.text,
            picture=key,
            prepared=token_hex(4),
        )
        if laptop.submit(scene):
            laptop.session.preparation.write_down(scene)
            self.title.clear()
            self.text.fill("")
            self.picture.display(None)


class ScenesPanel(Panel):
    def __init__(self, laptop: HotSeat, widgets: GameWidgets) -> None:
        super().__init__(laptop)
        self._widgets = widgets
        self.editor: Editor | None = None
        self.way = Picker({"prepared": "Run", "improvised": "Improvise", "handouts": "Handouts"})
        head = row(self.way, Button("Prepare…", partial(laptop.ask_for_dealers_hand, self.prepare)))
        head.setContentsMargins(10, 10, 10, 0)
        head.setStretch(0, 1)
        self.prepared, self.improvised = Prepared(laptop), Improvised(laptop)
        self.showing, self.tray = SceneButtons(laptop), TrayPanel(laptop)
        self._ways = {
            "prepared": self.prepared,
            "improvised": self.improvised,
            "handouts": self.tray,
        }
        self.setLayout(column(head, self.showing, *self._ways.values(), spacing=0))
        self._had_scenes = bool(laptop.session.preparation.adventure.scenes)
        self.way.choose("prepared" if self._had_scenes else "improvised")
        self.way.changed.connect(self.renew)
        laptop.session.preparation.changed.connect(self._follow_preparation)
        laptop.session.preparation.kept.connect(self.fall_behind)

    def prepare(self) -> None:
        from gui.adventure_editor.editor import Editor

        laptop = self.laptop
        if not self.editor:
            self.editor = Editor(self, laptop, self._widgets)
            self.editor.finished.connect(self.fall_behind)
        self.editor.begin(
            played_marks.current(laptop.session.preparation.adventure, laptop.view.story.scene)
        )

    def refresh(self, view: View[Any]) -> None:
        for way, page in self._ways.items():
            page.setVisible(way == self.way.value)
        self.showing.refresh()
        self.prepared.refresh()
        self.improvised.refresh()

    def _follow_preparation(self) -> None:
        has_scenes = bool(self.laptop.session.preparation.adventure.scenes)
        if has_scenes and not self._had_scenes and not self.improvised.title.text():
            self.way.choose("prepared")
        self._had_scenes = has_scenes
        # Behind the editor, a long list is not laid out for each letter, but with each autosave.
        if not (self.editor and self.editor.isVisible() and self.editor.undo_stack.is_typing):
            self.fall_behind()
