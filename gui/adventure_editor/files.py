"""Saving what is prepared as an adventure or a PDF, and opening an adventure or notes."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from engine.content.errors import StorageError
from engine.content.markdown_notes import PATTERNS, is_notes
from engine.content.pictures import PictureRefused, Pictures
from engine.storage import adventures
from engine.storage.paths import SUFFIX, safe_stem, unused_path
from engine.text.prose import counted
from gui.adventure_editor import edits
from gui.adventure_editor.edits import AnyAdventure
from gui.adventure_editor.printout import printout
from gui.adventure_editor.undo import UndoStack
from gui.controls.file_dialogs import file_to_open, file_to_write
from gui.controls.picture_chooser import read_picture
from gui.export import write_file
from gui.presenter.actions import Action

_Merge = Callable[[AnyAdventure, AnyAdventure], AnyAdventure]

_FILES = "Adventures (*.json)"
_FILES_TO_OPEN = f"Adventures and Markdown notes (*.json {PATTERNS})"


def _folder() -> Path:
    with suppress(OSError):  # Saving will say why.
        adventures.folder().mkdir(parents=True, exist_ok=True)
    return adventures.folder()


class AdventureFiles:
    def __init__(self, undo_stack: UndoStack, parent: QWidget) -> None:
        self._undo_stack, self._laptop, self._parent = undo_stack, undo_stack.laptop, parent

    def openings(self) -> Iterator[Action]:
        for path, adventure in adventures.adventures_for(self._laptop.rules.name).items():
            own = f" ({path.name})" if path.parent == adventures.folder() else ""
            yield Action(adventure.name + own, then=partial(self.open, path), hint=adventure.blurb)
        yield Action("From a file…", then=self._browse)

    def save(self) -> None:
        adventure = self._undo_stack.adventure
        offered = _folder() / f"{safe_stem(adventure.name)}{SUFFIX}"
        if not (path := file_to_write(self._parent, "Save the adventure", offered, _FILES)):
            return
        try:
            if path.exists() and not _is_adventure(path):
                raise StorageError(f"{path.name} is not an adventure, so it is left as it is.")
            adventures.save_adventure(adventure, path, self._laptop.session.preparation.pictures)
        except StorageError as error:
            self._undo_stack.tell(str(error))
        else:
            self._undo_stack.tell(f"Saved as {path.name}, with its secret notes and its pictures.")

    def print(self) -> None:
        adventure, session = self._undo_stack.adventure, self._laptop.session
        offered = f"{safe_stem(adventure.name)}.pdf"
        if not (path := file_to_write(self._parent, "Print to a PDF", offered, "PDF (*.pdf)")):
            return
        try:
            write_file(path, printout(adventure, session.public_view, session.preparation.pictures))
        except StorageError as error:
            self._undo_stack.tell(str(error))
        else:
            show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(path))
            news = f"{path.name} is ready to print. It has your secret notes."
            self._undo_stack.banner.say(news, {"Open it": show, "Close": None})

    def open(self, path: Path) -> None:
        pictures, ours = Pictures(), self._undo_stack.adventure
        try:
            theirs, remarks = _read(path, ours.game, pictures)
        except StorageError as error:
            self._undo_stack.tell(str(error))
            return
        take = partial(self._take, theirs, pictures, remarks)
        if theirs.game != ours.game:
            self._undo_stack.tell(f"{path.name} is an adventure for another game.")
        elif ours.scenes or ours.cast:
            known = is_notes(path) and {*edits.titles(ours)} & {*edits.titles(theirs)}
            merge = edits.updated if is_notes(path) else edits.joined
            update = f" Updating rewrites the words of {len(known)} that you have." if known else ""
            self._undo_stack.banner.say(
                f"“{theirs.name}” has {counted(len(theirs.scenes), 'scene')}.{update}"
                " What you have prepared can stay, or be put away in a file of its own.",
                {
                    "Update mine" if known else "Add to mine": partial(take, merge),
                    "Replace mine": take,
                    "Cancel": None,
                },
            )
        else:
            take()

    def _browse(self) -> None:
        if path := file_to_open(
            self._parent, "Open an adventure or notes", _FILES_TO_OPEN, _folder()
        ):
            self.open(path)

    def _take(
        self, theirs: AnyAdventure, pictures: Pictures, remarks: str, merge: _Merge | None = None
    ) -> None:
        """With no way to merge them, theirs replaces ours."""
        try:
            for picture in pictures.values():
                self._laptop.session.preparation.pictures.add(picture)
            put_away = "" if merge else self._put_away()
        except (PictureRefused, StorageError) as error:
            self._undo_stack.tell(f"Nothing has changed. {error}")
            return
        if self._undo_stack.change(lambda ours: merge(ours, theirs) if merge else theirs):
            self._undo_stack.replaced.emit()
            misfit = theirs.misfit(self._laptop.setting)
            if news := "\n".join(filter(None, [put_away, misfit, remarks])):
                self._undo_stack.tell(news)

    def _put_away(self) -> str:
        ours = self._undo_stack.adventure
        if not (ours.scenes or ours.cast) or ours in adventures.adventures_for(ours.game).values():
            return ""
        path = unused_path(_folder(), ours.name)
        adventures.save_adventure(ours, path, self._laptop.session.preparation.pictures)
        return f"What you had prepared is kept as {path.name}, under Open."


def _read(path: Path, game: str, pictures: Pictures) -> tuple[AnyAdventure, str]:
    """With what there is to say about anything that was left out."""
    if not is_notes(path):
        return adventures.load_adventure(path, pictures), ""
    notes = adventures.load_notes(path, pictures, read_picture)
    return adventures.adventure_of(notes, game), notes.brief_remarks


def _is_adventure(path: Path) -> bool:
    try:
        adventures.load_adventure(path)
    except StorageError:
        return False
    return True
