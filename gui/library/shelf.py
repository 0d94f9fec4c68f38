"""The campaigns already begun, and what can be done to one that is not open.

The rows, and whatever needs pydantic, are imported late so that the first paint does not wait.
"""

import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QFile, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from engine.content.errors import StorageError, cause
from engine.content.markdown_notes import PATTERNS, is_notes
from engine.storage.backups import backups_in, strays
from engine.storage.listing import Listing, folder, listing_of, samples, shelf
from engine.storage.paths import backups_of, real
from gui.controls.banner import Banner
from gui.controls.file_dialogs import file_to_open
from gui.controls.widgets import STRETCH, Button, column, empty, follow, label, row, scrolled
from gui.preferences import preferences

if TYPE_CHECKING:
    from gui.library.rows import CampaignRow

CAMPAIGN_FILES = "Campaigns (*.json)"
FILES_TO_OPEN = f"Campaigns and Markdown notes (*.json {PATTERNS})"

_MISSING = "Find a missing campaign…"
_ELSEWHERE = "library/elsewhere"
_MOST_ELSEWHERE = 20


def remember(path: Path) -> None:
    """List a campaign that is kept outside the library's folder."""
    if path.parent != real(folder()):
        _keep_elsewhere([path, *(other for other in _elsewhere() if other != path)])


def _elsewhere() -> list[Path]:
    return [Path(name) for name in str(preferences().store.value(_ELSEWHERE, "")).splitlines()]


def _keep_elsewhere(paths: list[Path]) -> None:
    preferences().store.setValue(_ELSEWHERE, "\n".join(map(str, paths[:_MOST_ELSEWHERE])))


def _recent() -> list[Listing]:
    found = shelf()
    for path in _elsewhere():
        with suppress(OSError):  # Its stick may be back next week.
            found.append(listing_of(path))
    return sorted(found, key=lambda listing: listing.modified, reverse=True)


class Shelf(QFrame):
    chosen = Signal(Path)
    browse = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.rows: list[CampaignRow] = []
        self.heading, self.message = label(role="title"), Banner(narrow=True)
        self._zoom = 1.0
        self._list = column(spacing=2)
        self._area = scrolled(column(self._list, STRETCH))
        self._back = Button("Back to the campaigns", self.show_campaigns)
        self._open = Button("Open a file…", self.browse.emit)
        self._import = Button("Import…", self._choose_import)
        self._import.setToolTip(
            "Copy a campaign into the library, or begin one from Markdown notes."
        )
        foot = row(self._back, self._open, self._import)
        self._column = column(self.heading, self.message, self._area, foot)
        self._column.setStretchFactor(self._area, 1)
        self.setLayout(self._column)
        self._clear("Your campaigns", is_backups=False)

    def stock(self) -> None:
        """List the campaigns, unless something is listed already."""
        if self._list.isEmpty():
            self.show_campaigns()

    def enlarge(self, zoom: float) -> None:
        self._zoom, margin = zoom, round(12 * zoom)
        self._column.setContentsMargins(margin, margin, margin, margin)
        self._column.setSpacing(round(8 * zoom))
        self.heading.setContentsMargins(round(10 * zoom), round(2 * zoom), 0, 0)
        for each in self.rows:
            each.enlarge(zoom)

    def show_campaigns(self, focus: Path | None = None) -> None:
        self._clear("Your campaigns", is_backups=False)
        for listing in (recent := _recent()):
            self._add_campaign(listing)
        if not recent:
            self._add_words("\n♠  ♥  ♣  ♦", "suits")
            self._add_words("The shelf is waiting for its first tale.", "heading")
            self._add_words(
                "Choose a game and press Quick start to be dealt in. Every campaign is saved as"
                " you play, and will be here when you come back.\n"
            )
        if lost := strays(listing.path for listing in recent):
            self._list.addWidget(Button(_MISSING, partial(self._show_strays, lost), "quiet"))
        for place, sample in enumerate(samples()):
            if not place:
                self._add_words("Or join a sample, a few scenes in. It opens as a copy.", "caption")
            self._add(sample, "Sample", partial(self.chosen.emit, sample.path))
        for each in self.rows:
            if focus and real(each.listing.path) == real(focus):
                each.setFocus()

    def _show_strays(self, folders: list[Path]) -> None:
        from gui.library.rows import when

        self._clear("Missing campaigns", is_backups=True)
        self._add_words("These are not on the shelf, but their backups are still here.")
        newest = (backup for folder in folders for backup in backups_in(folder)[:1])
        for backup in sorted(newest, key=lambda each: each.modified, reverse=True):
            show = partial(self._show_backups_in, backup.path.parent, f"“{backup.name}”")
            self._add(backup, when(backup.modified), show)
        (self.rows[0] if self.rows else self._back).setFocus()

    def show_backups(self, path: Path) -> None:
        self._show_backups_in(backups_of(path), path.name)

    def _show_backups_in(self, folder: Path, name: str) -> None:
        self._clear("Backups", is_backups=True)
        if found := backups_in(folder):
            self._add_words(
                f"Choose an earlier copy of {name}. It comes back as a campaign of its own, and"
                " nothing is overwritten."
            )
        else:
            self._add_words(f"There are no backups of {name} yet.")
        for backup in found:
            taken = f"{backup.modified.day} {backup.modified:%b %Y, %H:%M}"
            self._add(backup, taken, partial(self._restore, backup.path))
        (self.rows[0] if found else self._back).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self._back.isVisible():
            self.show_campaigns()
        else:
            self.message.hide()

    # The list.

    def _clear(self, heading: str, *, is_backups: bool) -> None:
        empty(self._list)
        self.rows = []
        self.message.hide()
        self.heading.setText(heading)
        self._back.setHidden(not is_backups)
        self._open.setHidden(is_backups)
        self._import.setHidden(is_backups)

    def _add_words(self, text: str, role: str = "muted") -> None:
        words = label(text, role)
        words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        words.setContentsMargins(16, 4, 16, 4)
        self._list.addWidget(words)

    def _add(self, listing: Listing, note: str, then: Callable[[], object]) -> "CampaignRow":
        from gui.library.rows import CampaignRow

        added = CampaignRow(listing, note, then)
        added.enlarge(self._zoom)
        added.stepped.connect(partial(self._step, len(self.rows)))
        self._list.addWidget(added)
        added.show()
        follow(self.rows[-1].more if self.rows else self._area, added)
        follow(added, added.more)
        self.rows.append(added)
        return added

    def _add_campaign(self, listing: Listing) -> None:
        from gui.library.rows import when

        path, is_ours = listing.path, listing.path.parent == folder()
        note = when(listing.modified) + ("" if is_ours else f" · in {path.parent.name[:14]}")
        added = self._add(listing, note, partial(self.chosen.emit, path))
        added.renamed.connect(partial(self._rename, path))
        added.offer("Rename", "F2", added.ask_name)
        added.offer("Duplicate", "Ctrl+D", partial(self._duplicate, path))
        added.offer("Restore a backup…", "Ctrl+R", partial(self.show_backups, path))
        if not is_ours:
            added.offer("Take off this list", "", partial(self._forget, path))
        added.offer("Delete…", "Del", partial(self._ask_to_trash, listing))

    def _step(self, place: int, by: int) -> None:
        if 0 <= place + by < len(self.rows):
            self.rows[place + by].setFocus()
            self._area.ensureWidgetVisible(self.rows[place + by], 0, 0)

    # What can be done.

    def _attempt(self, work: Callable[[], Path], outcome: str) -> None:
        try:
            path = work()
        except StorageError as error:
            self._tell(str(error))
        else:
            remember(real(path))
            self.show_campaigns(focus=path)
            self._area.verticalScrollBar().setValue(0)
            self._tell(outcome.format(listing_of(path).name))

    def _tell(self, text: str) -> None:
        self.message.say(text, {"Close": None})

    def _rename(self, path: Path, name: str) -> None:
        from engine.storage.library import rename

        self._attempt(partial(rename, path, name), "It is now called “{}”.")

    def _duplicate(self, path: Path) -> None:
        from engine.storage.library import duplicate

        self._attempt(partial(duplicate, path), "“{}” is on the shelf.")

    def _restore(self, backup: Path) -> None:
        from engine.storage.library import restore

        self._attempt(partial(restore, backup, _elsewhere()), "“{}” is on the shelf.")

    def _choose_import(self) -> None:
        from engine.storage.library import import_campaign

        path = file_to_open(self, "Import a campaign or notes", FILES_TO_OPEN)
        if path and is_notes(path):
            self.chosen.emit(path)
        elif path:
            self._attempt(partial(import_campaign, path), "A copy of “{}” is on the shelf.")

    def _forget(self, path: Path) -> None:
        _keep_elsewhere([other for other in _elsewhere() if other != path])
        self.show_campaigns()

    def _ask_to_trash(self, listing: Listing) -> None:
        question = f"Move “{listing.name}” and its backups to the trash?"
        self._ask(question, "Move to the trash", partial(self._delete, listing, for_good=False))

    def _ask(self, question: str, yes: str, then: Callable[[], object]) -> None:
        self.message.say(question, {yes: then, "Keep it": None})
        self.message.buttons["Keep it"].setFocus()

    def _delete(self, listing: Listing, *, for_good: bool) -> None:
        from engine.storage.library import discarding

        remove = _erase if for_good else _trash
        try:
            with discarding(listing.path) as files:
                is_gone = all(map(remove, files[:1]))
                for file in files[1:] if is_gone else ():
                    remove(file)
        except StorageError as error:
            self._tell(str(error))
            return
        if is_gone:
            self._forget(listing.path)
            self._tell(f"“{listing.name}” is {'deleted' if for_good else 'in the trash'}.")
        else:
            self._ask(
                f"There is no trash that will take “{listing.name}”, so it is still here."
                " Deleting it for good cannot be undone.",
                "Delete for good",
                partial(self._delete, listing, for_good=True),
            )


def _trash(path: Path) -> bool:
    return QFile(str(path)).moveToTrash()


def _erase(path: Path) -> bool:
    try:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    except OSError as error:
        raise StorageError(f"{path.name} cannot be deleted: {cause(error)}.") from error
    return True
