"""The window in which the Dealer prepares. It is in sight only while the Dealer's cards are up."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QMenu, QStackedWidget, QWidget

from engine.audience import DEALER
from engine.model import NAME_LENGTH
from engine.prose import savable
from gui import theme
from gui.controller import Controller
from gui.front_end import FrontEnd
from gui.preparation import revising
from gui.preparation.cast_page import CastPage
from gui.preparation.desk import Desk
from gui.preparation.scenes_page import ScenesPage
from gui.preparation.sharing import Sharing
from gui.widgets.actions import fill_menu
from gui.widgets.controls import Button, column, field, label, row
from gui.widgets.pickers import Picker

_SHARE_OF_THE_WINDOW = 0.92


class Editor(QDialog):
    def __init__(self, parent: QWidget, controller: Controller, front: FrontEnd) -> None:
        super().__init__(parent)
        self.setWindowTitle("Preparation")
        self._controller = controller
        self.desk = desk = Desk(controller, self)
        self.sharing = Sharing(desk, self)
        self.page = Picker({0: "Scenes", 1: "Cast"})
        self.page.setMinimumWidth(theme.scaled(160, self))
        self.name = field("The adventure’s name", NAME_LENGTH)
        self._undo, self._redo = Button("Undo", desk.undo), Button("Redo", desk.redo)
        self._open = Button("Open ▾", self._list_adventures)
        files = self._undo, self._redo, self._open, Button("Save as a file…", self.sharing.save)
        head = row(self.page, label("Adventure", "caption", wrap=False), self.name, *files)
        head.insertSpacing(1, 8)
        self.scenes, self.cast = ScenesPage(desk, front), CastPage(desk, front)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.scenes)
        self._pages.addWidget(self.cast)
        self._state = label(role="muted")
        foot = row(self._state, Button("Done", self.accept))
        foot.setStretch(0, 1)
        whole = column(head, desk.banner, self._pages, foot, margin=14, spacing=10)
        whole.setStretch(2, 1)
        self.setLayout(whole)
        self.resize(parent.window().size() * _SHARE_OF_THE_WINDOW)

        QShortcut(QKeySequence.StandardKey.Undo, self, desk.undo)
        QShortcut(QKeySequence.StandardKey.Redo, self, desk.redo)
        self.page.changed.connect(lambda: self._pages.setCurrentIndex(self.page.values[0]))
        self.name.textEdited.connect(self._rename)
        self.name.editingFinished.connect(self._show_name)
        desk.replaced.connect(self._show_name)
        controller.preparation.changed.connect(self._refresh)
        controller.preparation.kept.connect(self._report)
        controller.updated.connect(self._cover)
        controller.refused.connect(self._relay)

    def begin(self, scene: int | None) -> None:
        self._controller.pick_up(DEALER)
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
            self.desk.banner.say(page.unfinished, {"Finish it": finish, "Leave it": self.hide})
        else:
            super().done(result)

    def _unfinished(self) -> ScenesPage | CastPage | None:
        pages: tuple[ScenesPage | CastPage, ...] = self.scenes, self.cast
        return next((page for page in pages if page.unfinished), None)

    def _turn_to(self, page: QWidget) -> None:
        self.page.choose(self._pages.indexOf(page))
        self._pages.setCurrentWidget(page)

    def _cover(self) -> None:
        """Hidden rather than closed, so that whatever is half done is there next time."""
        if self._controller.holder != DEALER:
            for menu in self.findChildren(QMenu):
                menu.close()
            self.hide()

    def _relay(self, refusal: str) -> None:
        if self.isActiveWindow():
            self.desk.tell(refusal)

    def _refresh(self) -> None:
        self.scenes.refresh()
        self.cast.refresh()
        self._undo.setEnabled(bool(self.desk.earlier))
        self._redo.setEnabled(bool(self.desk.later))
        if not self.desk.is_typing:  # It reads every scene, so then it waits for the autosave.
            self._report()

    def _report(self) -> None:
        adventure, solo = self.desk.adventure, ""
        if revising.has_branches(adventure):
            faults = adventure.solo_faults()
            solo = f" Not fit for solo play: {faults[0]}" if faults else " Fit for solo play."
        self._state.setText(self._controller.trouble or f"Saved with the campaign as you go.{solo}")

    def _rename(self, name: str) -> None:
        if name := savable(name):
            self.desk.change(lambda adventure: adventure.revised(name=name), typing="name")

    def _show_name(self) -> None:
        self.name.setText(self.desk.adventure.name)

    def _list_adventures(self) -> None:
        menu = QMenu(self._open)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_menu(menu, self.sharing.openings(), self._controller)
        menu.popup(self._open.mapToGlobal(self._open.rect().bottomLeft()))
