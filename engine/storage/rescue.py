"""Making a campaign of play that is only in a recovery file."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine.campaign import Campaign
from engine.content.errors import StorageError
from engine.content.reader import read_json
from engine.storage.backups import backups
from engine.storage.campaigns import build, shelve
from engine.storage.document import PARTS
from engine.storage.migrations import Document
from engine.storage.paths import set_aside_of
from engine.storage.recovery import Recovery


def rescue(path: Path, present: Campaign) -> list[str]:
    """Shelve whatever was set aside beside a file and is not in its present campaign.

    Returns the names of the new campaigns. What cannot be rescued stays where it is.
    """
    names = []
    for file in set_aside_of(path):
        with suppress(StorageError, OSError):
            if campaign := _rebuilt(Recovery.read(file), path):
                if not _is_within(campaign, present):
                    shelve(campaign, " (rescued)")
                    names.append(campaign.name)
                file.unlink()
    return names


def _rebuilt(recovery: Recovery, path: Path) -> Campaign | None:
    """On the file that it follows, or else on another of that campaign: a journal only grows."""
    for suits in (recovery.fits, recovery.is_kin):
        for document in filter(suits, _versions(path)):
            with suppress(StorageError):
                return build(recovery.folded_into(document), path)
    return None


def _versions(path: Path) -> Iterator[Document]:
    for file in (path, *(backup.path for backup in backups(path))):
        with suppress(StorageError):
            yield read_json(file)


def _is_within(earlier: Campaign, later: Campaign) -> bool:
    length = len(earlier.journal)
    return (
        earlier.journal.entries == later.journal.entries[:length]
        and (length < len(later.journal) or earlier.snapshot == later.snapshot)
        and all(getattr(earlier, name) in (None, getattr(later, name)) for name in PARTS)
    )
