"""The main window, which shows one screen at a time.

Whatever needs pydantic or a game is imported when first used, so that the library opens at once.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QFileDialog, QMainWindow, QWidget

from engine.storage.errors import StorageError
from gui import theme
from gui.preferences import preferences
from gui.screens.library import LibraryScreen
from gui.screens.menus import Menus
from gui.screens.projector_placing import Projector, Showing
from gui.widgets.banner import Banner
from gui.widgets.controls import boxed, column

if TYPE_CHECKING:
    from engine.campaign import Campaign
    from engine.storage.keeper import Keeper
    from gui.controller import Controller
    from gui.screens.play import PlayScreen

TITLE = "Jokers In"
_CAMPAIGNS = "Campaigns (*.json)"


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.play: PlayScreen | None = None
        self.showing = QWidget()
        self.notice = Banner("warning")
        self.unsaved = Banner("warning")
        self.projector = Projector(self)
        banners = self.unsaved, self.notice, self.projector.notice
        self._stack = column(*banners, self.showing, spacing=0)
        self.setCentralWidget(boxed(self._stack, "screen"))
        self.menus = Menus(self)
        self.setMinimumSize(1024, 640)
        self.resize(1280, 720)
        preferences().changed.connect(self._restyle)
        self.show_library()

    @property
    def controller(self) -> "Controller":
        assert self.play, "Only what is enabled at the table asks for this."
        return self.play.controller

    # Screens.

    def show_library(self) -> None:
        self._leave_table()
        self._show(library := LibraryScreen())
        library.quick_start.connect(self.quick_start)
        library.new_campaign.connect(self.show_new_campaign)
        library.chosen.connect(self.open)
        library.browse.connect(self.choose_file)

    def show_new_campaign(self) -> None:
        from gui.screens.new_campaign import NewCampaignScreen

        self._leave_table()
        self._show(screen := NewCampaignScreen())
        screen.cancelled.connect(self.show_library)
        screen.ready.connect(self.begin)

    def quick_start(self, game: str, players: int) -> None:
        from engine.campaign import Campaign

        self.begin(Campaign.start(game, players))

    def begin(self, campaign: "Campaign") -> None:
        """Put a new campaign in the library, in its setting's opening scene."""
        from engine.commands import SetScene
        from engine.history import History
        from engine.storage.keeper import Keeper

        opening = SetScene(title=campaign.setting.opening)
        if not campaign.view().story.scene and not campaign.refusal(opening):
            campaign.submit(opening)
            campaign.history = History()
        self._sit_down(Keeper.create(campaign), deal=True)

    def open(self, path: Path) -> None:
        """A sample opens as a copy. A file that cannot be read changes nothing."""
        from engine.resources import SAMPLES
        from engine.storage.campaigns import load
        from engine.storage.keeper import Keeper

        if self.play and path.resolve() == self.controller.path:
            return
        try:
            is_sample = path.resolve().parent == SAMPLES.resolve()
            keeper = Keeper.create(load(path)) if is_sample else Keeper.open(path)
        except StorageError as error:
            self.tell(str(error))
        else:
            self._sit_down(keeper)

    def tell(self, text: str) -> None:
        self.notice.say(text, {"Close": None})

    def _sit_down(self, keeper: "Keeper", *, deal: bool = False) -> None:
        from gui.controller import Controller
        from gui.screens.play import PlayScreen

        self._leave_table()
        self.play = PlayScreen(Controller(keeper))
        self._show(self.play)
        self.projector.follow(self.controller, deal=deal)
        self.controller.published.connect(self._warn_if_unsaved)
        self._warn_if_unsaved()
        if keeper.notice:
            self.tell(keeper.notice)
        if deal:
            self.play.table.deal_on_show()

    def _leave_table(self) -> None:
        if self.play:
            self.controller.close()
        self.play = None
        self.projector.follow(None)
        self.unsaved.hide()

    def _show(self, screen: QWidget) -> None:
        self.notice.hide()
        self._stack.replaceWidget(self.showing, screen)
        self._stack.setStretchFactor(screen, 1)
        self.showing.hide()
        self.showing.deleteLater()
        self.showing = screen
        screen.show()
        screen.setFocus()
        self.menus.follow(self.controller.view.dealer_title if self.play else None)
        # Qt reads “[*]” in a title as a placeholder unless it is doubled.
        name = self.controller.name.replace("[*]", "[*][*]") if self.play else ""
        self.setWindowTitle(f"{name} – {TITLE}" if name else TITLE)

    # Files.

    def choose_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, "Open a campaign", "", _CAMPAIGNS)
        if name:
            self.open(Path(name))

    def save_copy(self) -> None:
        self._save("Save a copy", move=False)

    def _save(self, title: str, *, move: bool) -> None:
        name, _ = QFileDialog.getSaveFileName(self, title, self.controller.path.name, _CAMPAIGNS)
        try:
            if name:
                (self.controller.move_to if move else self.controller.save_copy)(Path(name))
        except StorageError as error:
            self.tell(str(error))
        self._warn_if_unsaved()

    def _warn_if_unsaved(self) -> None:
        if not (trouble := self.controller.trouble):
            self.unsaved.hide()
        elif self.unsaved.isHidden() or self.unsaved.text.text() != trouble:
            elsewhere = {"Save elsewhere…": lambda: self._save("Save elsewhere", move=True)}
            self.unsaved.say(trouble, elsewhere)

    # The window itself.

    def _restyle(self) -> None:
        theme.apply(preferences().now)

    def switch_focus(self) -> None:
        if self.play:
            self.play.switch_focus()

    def show_rules(self) -> None:
        if self.play:
            self.play.show_rule()

    def toggle_full_screen(self) -> None:
        (self.showNormal if self.isFullScreen() else self.showFullScreen)()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave_table()
        self.projector.show(Showing.NOWHERE)
        super().closeEvent(event)
