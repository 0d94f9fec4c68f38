"""What the library does to campaigns that are not open. Each may raise ``StorageError``."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.content.errors import StorageError
from engine.core.model import LINE_LENGTH
from engine.storage import disk, listing
from engine.storage.autosave import Autosaver
from engine.storage.campaigns import load, read, shelve
from engine.storage.locks import claim
from engine.storage.paths import (
    backups_of,
    phones_of,
    real,
    recovery_of,
    safe_stem,
    set_aside_of,
    unused_path,
)


def import_campaign(path: Path) -> Path:
    """Copy a campaign, or a sample, into the library."""
    return shelve(load(path))


def duplicate(path: Path) -> Path:
    return shelve(load(path), " (copy)")


def restore(backup: Path, elsewhere: Iterable[Path] = ()) -> Path:
    """Bring a backup back as a campaign of its own, so that restoring can lose nothing.

    If its campaign no longer opens, the play in a recovery file that follows it comes too. That
    campaign is looked for in the library, and among those ``elsewhere``.
    """
    crashed = (file.with_suffix("") for file in listing.folder().glob("*.recovery"))
    owners = (path for path in (*crashed, *elsewhere) if backups_of(path) == backup.parent)
    recovery = next((recovery_of(path) for path in owners if not _opens(path)), None)
    return shelve(read(backup, recovery=recovery).campaign, " (restored)")


def _opens(path: Path) -> bool:
    try:
        load(path)
    except StorageError:
        return False
    return True


def rename(path: Path, name: str) -> Path:
    """Change a campaign's name, and its file's to match. Returns where it now is."""
    name, path = " ".join(name.split()), real(path)
    if not 0 < len(name) <= LINE_LENGTH:
        raise StorageError(f"Give the campaign a name of 1 to {LINE_LENGTH} letters.")
    with Autosaver.open(path) as autosaver:
        autosaver.campaign.name = name
    if autosaver.trouble:
        raise StorageError(autosaver.trouble)
    if autosaver.path != path or safe_stem(name).casefold() == path.stem.casefold():
        return autosaver.path
    renamed = unused_path(path.parent, name)
    with claim(path), claim(renamed):
        try:
            disk.patiently(lambda: path.rename(renamed))
        except OSError:
            return path  # It has its new name, which is what the library shows.
        moves = {of(path): of(renamed) for of in (backups_of, phones_of)}
        for file in set_aside_of(path):
            moves[file] = file.with_name(renamed.name + file.name.removeprefix(path.name))
        for old, new in moves.items():
            with suppress(OSError):
                shutil.move(old, new)
    return renamed


@contextmanager
def discarding(path: Path) -> Iterator[list[Path]]:
    """The files to send to the trash, held so that no window opens them meanwhile.

    The campaign comes first: if the trash will not take that, leave the rest.
    """
    with claim(path):
        extras = recovery_of(path), *set_aside_of(path), Path(f"{path}.part"), backups_of(path)
        yield [file for file in (path, *extras, phones_of(path)) if file.exists()]
