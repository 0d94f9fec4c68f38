"""The window in which the Dealer prepares. It is in sight only while the Dealer's cards are up."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QMenu, QStackedWidget, QWidget

from engine.core.audience import DEALER
from engine.core.model import NAME_LENGTH
from engine.text.prose import savable
from gui import theme
from gui.adventure_editor import edits
from gui.adventure_editor.cast_page import CastPage
from gui.adventure_editor.files import AdventureFiles
from gui.adventure_editor.scenes_page import ScenesPage
from gui.adventure_editor.story_page import StoryPage
from gui.adventure_editor.undo import UndoStack
from gui.controls.pickers import Picker
from gui.controls.widgets import Button, column, field, label, row
from gui.panels.action_buttons import fill_menu
from gui.panels.game_widgets import GameWidgets
from gui.presenter.hot_seat import HotSeat

_SHARE_OF_THE_WINDOW = 0.92


class Editor(QDialog):
    def __init__(self, parent: QWidget, laptop: HotSeat, widgets: GameWidgets) -> None:
        super().__init__(parent)
        self.setWindowTitle("Preparation")
        self._laptop = laptop
        self.undo_stack = undo_stack = UndoStack(laptop, self)
        self.files = AdventureFiles(undo_stack, self)
        self.page = Picker(
            {0: "Scenes"} | ({1: "Cast"} if widgets.cast_kinds else {}) | {2: "Story"}
        )
        self.page.setMinimumWidth(theme.scaled(240, self))
        self.name = field("The adventure’s name", NAME_LENGTH)
        self._undo, self._redo = Button("Undo", undo_stack.undo), Button("Redo", undo_stack.redo)
        self._open = Button("Open ▾", self._list_adventures)
        files = self._undo, self._redo, self._open, Button("Save as a file…", self.files.save)
        head = row(self.page, label("Adventure", "caption", wrap=False), self.name, *files)
        head.insertSpacing(1, 8)
        self.scenes, self.cast = ScenesPage(undo_stack, widgets), CastPage(undo_stack, widgets)
        self.story = StoryPage(undo_stack)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.scenes)
        self._pages.addWidget(self.cast)
        self._pages.addWidget(self.story)
        self._state = label(role="muted")
        foot = row(
            self._state, Button("Print to a PDF…", self.files.print), Button("Done", self.accept)
        )
        foot.setStretch(0, 1)
        whole = column(head, undo_stack.banner, self._pages, foot, margin=14, spacing=10)
        whole.setStretch(2, 1)
        self.setLayout(whole)
        self.resize(parent.window().size() * _SHARE_OF_THE_WINDOW)

        QShortcut(QKeySequence.StandardKey.Undo, self, undo_stack.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, undo_stack.redo)
        self.page.changed.connect(lambda: self._pages.setCurrentIndex(self.page.values[0]))
        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._show_name)
        undo_stack.replaced.connect(self._show_name)
        laptop.session.preparation.changed.connect(self._refresh)
        laptop.session.preparation.kept.connect(self._report)
        laptop.updated.connect(self._cover)
        laptop.refused.connect(self._relay)

    def begin(self, scene: int | None) -> None:
        self._laptop.pick_up(DEALER)
        self.scenes.turn_to(self.scenes.number if scene is None else scene)
        self._refresh()
        self._show_name()
        self.show()
        self.raise_()
        self.activateWindow()
        self.scenes.list.setFocus()

    def done(self, result: int) -> None:
        """All else is saved as it is typed, so it would be easy to think that these were too."""
        if page := self._unfinished():
            finish = partial(self._turn_to, page)
            self.undo_stack.banner.say(
                page.unfinished, {"Finish it": finish, "Leave it": self.hide}
            )
        else:
            super().done(result)

    def _unfinished(self) -> ScenesPage | CastPage | StoryPage | None:
        pages: tuple[ScenesPage | CastPage | StoryPage, ...] = self.scenes, self.cast, self.story
        return next((page for page in pages if page.unfinished), None)

    def _turn_to(self, page: QWidget) -> None:
        self.page.choose(self._pages.indexOf(page))
        self._pages.setCurrentWidget(page)

    def _cover(self) -> None:
        """Hidden rather than closed, so that whatever is half done is there next time."""
        if self._laptop.holder != DEALER:
            for menu in self.findChildren(QMenu):
                menu.close()
            self.hide()

    def _relay(self, refusal: str) -> None:
        if self.isActiveWindow():
            self.undo_stack.tell(refusal)

    def _refresh(self) -> None:
        self.scenes.refresh()
        self.cast.refresh()
        self.story.refresh()
        self._undo.setEnabled(bool(self.undo_stack.earlier))
        self._redo.setEnabled(bool(self.undo_stack.later))
        # It reads every scene, so during typing it waits for the autosave.
        if not self.undo_stack.is_typing:
            self._report()

    def _report(self) -> None:
        adventure, solo = self.undo_stack.adventure, ""
        if edits.has_an_ending(adventure):  # A GM who runs it in person needs none.
            faults = adventure.solo_faults()
            solo = f" Not fit for solo play: {faults[0]}" if faults else " Fit for solo play."
        self._state.setText(
            self._laptop.session.trouble or f"Saved with the campaign as you go.{solo}"
        )

    def _rename(self, name: str) -> None:
        if name := savable(name):
            self.undo_stack.change(lambda adventure: adventure.revised(name=name), typing="name")

    def _show_name(self) -> None:
        self.name.setText(self.undo_stack.adventure.name)

    def _list_adventures(self) -> None:
        menu = QMenu(self._open)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_menu(menu, self.files.openings(), self._laptop)
        menu.popup(self._open.mapToGlobal(self._open.rect().bottomLeft()))
