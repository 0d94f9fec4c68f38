"""What the library does to campaigns that are not open. Each may raise ``StorageError``."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.campaign import Campaign
from engine.model import LINE_LENGTH
from engine.storage import library
from engine.storage.campaigns import load, save
from engine.storage.errors import StorageError, cause
from engine.storage.keeper import Keeper
from engine.storage.locks import claim
from engine.storage.places import backups_of, real, recovery_of, safe_stem, unused_path


def import_campaign(path: Path) -> Path:
    """Copy a campaign, or a sample, into the library."""
    return _shelve(load(path))


def duplicate(path: Path) -> Path:
    return _shelve(load(path), " (copy)")


def restore(backup: Path) -> Path:
    """Bring a backup back as a campaign of its own, so that restoring can lose nothing."""
    return _shelve(load(backup), " (restored)")


def rename(path: Path, name: str) -> Path:
    """Change a campaign's name, and its file's to match. Returns where it now is."""
    name, path = " ".join(name.split()), real(path)
    if not 0 < len(name) <= LINE_LENGTH:
        raise StorageError(f"Give the campaign a name of 1 to {LINE_LENGTH} letters.")
    with Keeper.open(path) as keeper:
        keeper.campaign.name = name
    if keeper.trouble:
        raise StorageError(keeper.trouble)
    if keeper.path != path or safe_stem(name).casefold() == path.stem.casefold():
        return keeper.path
    renamed = unused_path(path.parent, name)
    with claim(path), claim(renamed):
        try:
            path.rename(renamed)
        except OSError:
            return path  # It has its new name, which is what the library shows.
        with suppress(OSError):
            shutil.move(backups_of(path), backups_of(renamed))
    return renamed


@contextmanager
def discarding(path: Path) -> Iterator[list[Path]]:
    """The files to send to the trash, held so that no window opens them meanwhile.

    The campaign comes first: if the trash will not take that, leave the rest.
    """
    with claim(path):
        recovery = recovery_of(path)
        extras = recovery, Path(f"{recovery}.unused"), Path(f"{path}.part"), backups_of(path)
        yield [file for file in (path, *extras) if file.exists()]


def _shelve(campaign: Campaign, note: str = "") -> Path:
    campaign.name = campaign.name[: LINE_LENGTH - len(note)] + note
    try:
        library.folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The library’s folder cannot be made: {cause(error)}.") from error
    path = unused_path(library.folder(), campaign.name)
    save(campaign, path)
    return path
