"""Saving what is prepared as an adventure file, and opening one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.content.errors import StorageError
from engine.content.pictures import PictureRefused, Pictures
from engine.storage import adventures
from engine.storage.paths import SUFFIX, safe_stem, unused_path
from engine.text.prose import counted
from gui.adventure_editor import edits
from gui.adventure_editor.edits import AnyAdventure
from gui.adventure_editor.undo import UndoStack
from gui.controls.file_dialogs import file_to_open, file_to_write
from gui.presenter.actions import Action

_FILES = "Adventures (*.json)"


def _folder() -> Path:
    with suppress(OSError):  # Saving will say why.
        adventures.folder().mkdir(parents=True, exist_ok=True)
    return adventures.folder()


class Sharing:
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

    def open(self, path: Path) -> None:
        pictures, ours = Pictures(), self._undo_stack.adventure
        try:
            theirs = adventures.load_adventure(path, pictures)
        except StorageError as error:
            self._undo_stack.tell(str(error))
            return
        take = partial(self._take, theirs, pictures)
        if theirs.game != ours.game:
            self._undo_stack.tell(f"{path.name} is an adventure for another game.")
        elif ours.scenes or ours.cast:
            self._undo_stack.banner.say(
                f"“{theirs.name}” has {counted(len(theirs.scenes), 'scene')}."
                " What you have prepared can stay, or be put away in a file of its own.",
                {
                    "Add to mine": partial(take, adding=True),
                    "Replace mine": partial(take, adding=False),
                    "Cancel": None,
                },
            )
        else:
            take(adding=False)

    def _browse(self) -> None:
        if path := file_to_open(self._parent, "Open an adventure", _FILES, _folder()):
            self.open(path)

    def _take(self, theirs: AnyAdventure, pictures: Pictures, *, adding: bool) -> None:
        try:
            for picture in pictures.values():
                self._laptop.session.preparation.pictures.add(picture)
            put_away = "" if adding else self._put_away()
        except (PictureRefused, StorageError) as error:
            self._undo_stack.tell(f"Nothing has changed. {error}")
            return
        if self._undo_stack.change(lambda ours: edits.joined(ours, theirs) if adding else theirs):
            self._undo_stack.replaced.emit()
            if news := " ".join(filter(None, [put_away, theirs.misfit(self._laptop.setting)])):
                self._undo_stack.tell(news)

    def _put_away(self) -> str:
        ours = self._undo_stack.adventure
        if not (ours.scenes or ours.cast) or ours in adventures.adventures_for(ours.game).values():
            return ""
        path = unused_path(_folder(), ours.name)
        adventures.save_adventure(ours, path, self._laptop.session.preparation.pictures)
        return f"What you had prepared is kept as {path.name}, under Open."


def _is_adventure(path: Path) -> bool:
    try:
        adventures.load_adventure(path)
    except StorageError:
        return False
    return True
