"""The window's dealings with files: opening, saving elsewhere, and never losing play unawares."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from engine.content.errors import Damaged, StorageError
from engine.content.markdown_notes import is_notes
from engine.resources import SAMPLES
from engine.storage.paths import real
from gui.controls.banner import Banner
from gui.controls.file_dialogs import file_to_open, file_to_write
from gui.library.screen import LibraryScreen, last_choices
from gui.library.shelf import CAMPAIGN_FILES, FILES_TO_OPEN, remember

if TYPE_CHECKING:
    from engine.storage.autosave import Autosaver
    from gui.window.main_window import Window

_ELSEWHERE = "Save elsewhere…"


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.unsaved = Banner("warning")
        """It stays for as long as the campaign is not being saved."""

    # Opening.

    def choose(self) -> None:
        if path := file_to_open(self._window, "Open a campaign or notes", FILES_TO_OPEN):
            self.open(path)

    def open(self, path: Path) -> None:
        """A sample opens as a copy. A file that cannot be read changes nothing."""
        from engine.storage.autosave import Autosaver
        from engine.storage.campaigns import load

        if is_notes(path):
            self._begin_from_notes(path)
            return
        window, path = self._window, real(path)
        if window.play and path == window.laptop.session.path:
            return
        if not self.may_leave(partial(self.open, path)):
            return
        try:
            is_sample = path.parent == real(SAMPLES)
            autosaver = Autosaver.create(load(path)) if is_sample else Autosaver.open(path)
        except StorageError as error:
            if isinstance(error, Damaged) or not path.exists():
                self._offer_backups(path, str(error))
            else:
                window.tell(str(error))
        else:
            remember(autosaver.path)
            self._sit_down(autosaver)

    def _begin_from_notes(self, path: Path) -> None:
        """A quick start with those scenes prepared. Only their name is on the table so far."""
        from engine.campaign import Campaign
        from engine.commands import SetScene
        from engine.content.pictures import Pictures
        from engine.core.audience import DEALER
        from engine.core.history import History
        from engine.storage.adventures import adventure_of, load_notes
        from gui.controls.picture_chooser import read_picture

        window, pictures = self._window, Pictures()
        if not self.may_leave(partial(self.open, path)):
            return
        try:
            notes = load_notes(path, pictures, read_picture)
        except StorageError as error:
            window.tell(str(error))
            return
        game, players = last_choices()
        campaign = Campaign.start(notes.game or game, players, name=notes.name)
        campaign.adventure, campaign.pictures = adventure_of(notes, campaign.rules.name), pictures
        first = campaign.adventure.scenes[0]
        if first.title == notes.name:
            campaign.submit(*campaign.adventure.staging(first, campaign.view()))
        else:
            campaign.submit(SetScene(title=notes.name))
        campaign.history = History()
        window.begin(campaign)
        assert window.play
        window.laptop.pick_up(DEALER)
        window.play.tabs.turn_to("Scenes")
        if notes.remarks:
            window.tell(notes.brief_remarks)
            window.laptop.updated.connect(partial(self._cover, window.notice.text.text()))

    def _cover(self, secret: str) -> None:
        """A notice that names unplayed scenes goes when the laptop is passed."""
        from engine.core.audience import DEALER

        window = self._window
        if window.play and window.laptop.holder != DEALER and window.notice.text.text() == secret:
            window.notice.hide()

    def _sit_down(self, autosaver: "Autosaver") -> None:
        """If the table cannot be laid, the campaign must not stay locked."""
        from engine.storage.error_log import log_file, record

        window = self._window
        try:
            window.sit_down(autosaver)
        except Exception as error:
            record(error)
            autosaver.close()
            window.leave_table()
            window.show_library()
            self._offer_backups(
                autosaver.path,
                f"The table cannot be laid for {autosaver.path.name}, which may be damaged."
                f" The details are in {log_file()}.",
            )

    def _offer_backups(self, path: Path, why: str) -> None:
        from engine.storage.backups import backups

        if backups(path):
            answers = {"Restore a backup…": partial(self._show_backups, path), "Close": None}
            self._window.notice.say(why, answers)
        else:
            self._window.tell(why)

    def _show_backups(self, path: Path) -> None:
        self._window.show_library()
        if isinstance(library := self._window.showing, LibraryScreen):
            library.shelf.show_backups(path)

    # Saving.

    def save_copy(self) -> None:
        self._save("Save a copy", self._window.laptop.session.save_copy)

    def save_elsewhere(self) -> None:
        laptop = self._window.laptop
        self._save("Save elsewhere", laptop.session.move_to)
        remember(laptop.session.path)

    def _save(self, title: str, write: Callable[[Path], None]) -> None:
        window = self._window
        self.warn()  # The answer that led here put the warning away.
        if path := file_to_write(window, title, window.laptop.session.path.name, CAMPAIGN_FILES):
            window.notice.hide()
            try:
                write(path)
            except StorageError as error:
                window.tell(str(error))
        self.warn()

    def warn(self) -> None:
        trouble = self._window.play and self._window.laptop.session.trouble
        if not trouble:
            self.unsaved.hide()
        elif self.unsaved.isHidden() or self.unsaved.text.text() != trouble:
            self.unsaved.say(trouble, {_ELSEWHERE: self.save_elsewhere})

    # Leaving the table.

    def may_leave(self, again: Callable[[], object]) -> bool:
        """Whether all is saved. If it is not, ask, and try ``again`` if the answer allows."""
        if not self._window.play:
            return True
        laptop = self._window.laptop
        laptop.session.settle()
        if not laptop.session.trouble:
            return True

        def save_first() -> None:
            self.save_elsewhere()
            if not laptop.session.trouble:
                again()

        self.unsaved.say(
            f"{laptop.session.trouble} If you leave now, the latest play may be lost.",
            {
                _ELSEWHERE: save_first,
                "Leave anyway": partial(self._leave_anyway, again),
                "Keep playing": self.warn,
            },
        )
        self.unsaved.buttons[_ELSEWHERE].setFocus()
        return False

    def _leave_anyway(self, again: Callable[[], object]) -> None:
        window = self._window
        laptop, was = window.laptop, window.laptop.session.path
        window.leave_table()
        trouble, now = laptop.session.trouble, laptop.session.path
        window.show_library()
        again()
        if trouble:
            window.tell(f"The latest play in {was.name} could not be saved anywhere.")
        elif now != was:
            window.tell(f"{was.name} could not be saved, so it is in the library as {now.name}.")
