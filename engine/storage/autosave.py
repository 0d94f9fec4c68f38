"""Keeps an open campaign safe on disk.

Every action writes a small recovery file. Now and then another thread rewrites the full file.
The recovery file names both the full file on disk and the one on its way, and is written first,
so the pair is whole at every instant. Each full file is backed up, so that the recovery file
follows a backup too.
"""

import os
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple, Self

from engine.campaign import Campaign
from engine.content import limits
from engine.content.errors import InUse, Overfull, StorageError, cause
from engine.storage import disk, document, listing
from engine.storage.backups import back_up
from engine.storage.campaigns import overwrite, read
from engine.storage.document import SavePoint, Stamp, Writer
from engine.storage.error_log import record
from engine.storage.locks import claim
from engine.storage.paths import real, recovery_of, set_aside_of, unused_path
from engine.storage.recovery import set_aside
from engine.storage.rescue import rescue
from engine.text.prose import listed

REWRITE_ENTRIES = 250
REWRITE_SECONDS = 600
_NEARLY_FULL = 0.9


class _OnDisk(NamedTuple):
    """The full file. Its save point is None if it is behind by an unknown amount."""

    point: SavePoint | None
    stamp: Stamp
    fingerprint: disk.Fingerprint


class _Rewrite(NamedTuple):
    point: SavePoint
    done: Future[disk.Fingerprint]


class Autosaver:
    """Make one with :meth:`open`, :meth:`create` or :meth:`at`, and use it from one thread."""

    def __init__(self, campaign: Campaign, path: Path, lock: ExitStack | None) -> None:
        self.campaign = campaign
        self.path = path
        self.trouble: str | None = None
        """Why the campaign is not being saved. It lasts until saving works again."""
        self.notice: str | None = None
        """Something about the opening that the players should be told once."""
        self.replaced: Path | None = None
        """The backup of the file whose place this campaign took. It stays while this is open."""
        self._lock = lock
        self._writer = Writer()
        self._thread = ThreadPoolExecutor(1, "autosaver")
        self._on_disk: _OnDisk | None = None
        self._rewrite: _Rewrite | None = None
        self._rewrite_failure: BaseException | None = None
        self._kept: SavePoint | None = None
        self._recovery: disk.Fingerprint | None = None
        self._last_written = time.monotonic()

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        """Carry on from the last action. A file that does not open is left as it is."""
        path = real(path)
        with claim(path) as lock:
            fingerprint = None
            with suppress(OSError):  # Reading it will say why.
                # Taken first, so that a change during the reading is noticed too.
                if path.is_file() and path.stat().st_size <= limits.FILE_BYTES:
                    fingerprint = disk.Fingerprint.of(path)
            opened = read(path)
            autosaver = cls(opened.campaign, path, lock.pop_all())
        back_up(path)
        if opened.unusable:
            set_aside(path)
        if rescued := rescue(path, opened.campaign):
            names = listed(f"“{name}”" for name in rescued)
            autosaver.notice = (
                f"Some play or preparation did not fit this file. It is in the library as {names}."
            )
        elif opened.unusable and set_aside_of(path):
            autosaver.notice = (
                "The latest actions could not be recovered, so the campaign is as it was last"
                " saved in full."
            )
        point = SavePoint.of(opened.campaign) if opened.is_current else None
        autosaver._on_disk = _OnDisk(point, opened.stamp, fingerprint) if fingerprint else None
        autosaver._kept = point
        autosaver.keep()
        return autosaver

    @classmethod
    def create(cls, campaign: Campaign, folder: Path | None = None) -> Self:
        """Give a campaign a file of its own, by default in the library. See ``trouble`` after."""
        folder = real(folder or listing.folder())
        with suppress(OSError):  # The first save will say why.
            folder.mkdir(parents=True, exist_ok=True)
        path = unused_path(folder, campaign.name)
        try:
            lock = claim(path)
        except InUse:  # Another window has the name, but has not been able to save under it.
            path = unused_path(folder, f"{campaign.name[:40]} {time.time_ns():x}")
            lock = claim(path)
        autosaver = cls(campaign, path, lock)
        autosaver.keep()
        return autosaver

    @classmethod
    def at(cls, campaign: Campaign, path: str | os.PathLike[str]) -> Self:
        """Keep a campaign in that very file, or raise :class:`StorageError`."""
        autosaver = cls(campaign, Path(), None)
        autosaver.move_to(path)
        return autosaver

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def keep(self) -> None:
        """Save what has changed. It never raises, and with nothing new it writes nothing."""
        if self._lock is None:
            return
        try:
            document.drop_unused_pictures(self.campaign)
            point = SavePoint.of(self.campaign)
            share, what = self._writer.fullness(point)
            self._keep(point)
        except Exception as error:
            self._complain(error)
        else:
            self._complain(self._rewrite_failure)
            if share > _NEARLY_FULL and not self.trouble:
                self.trouble = (
                    f"{self.path.name} is nearly full: the {what} is almost as large as a file"
                    " can hold. Go on in a new campaign."
                )

    def settle(self) -> None:
        """Wait for a rewrite that is under way, so that ``trouble`` covers that too."""
        if self._rewrite is not None:
            had_failed = self._rewrite_failure is not None
            self._collect(waiting=True)
            if self._rewrite_failure or had_failed:
                self._complain(self._rewrite_failure)

    def move_to(self, path: str | os.PathLike[str]) -> None:
        """Save elsewhere and carry on there, or raise :class:`StorageError` and stay put.

        Choosing the same file overwrites it even if it was changed on disk. What was there goes
        to the backups.
        """
        path = real(path)
        self._collect(waiting=True)
        point = SavePoint.of(self.campaign)
        with ExitStack() if path == self.path else claim(path) as lock:
            replaced = back_up(path)
            fingerprint = overwrite(path, point, self._writer)
            if path != self.path:
                if self._lock is not None:
                    self._let_go(point)
                self._drop_superseded(recovery_of(self.path))
                self.path, self._lock = path, lock.pop_all()
        for file in set_aside_of(path):
            self._drop_superseded(file)
        self.replaced = replaced
        back_up(path, replaced)
        self._written(point, fingerprint)
        self._kept, self.trouble = point, None

    def close(self) -> None:
        """Leave one complete file. It never raises.

        If the file cannot be written, a copy goes to the library and ``path`` becomes that copy.
        ``trouble`` is left set only if that fails too.
        """
        if self._lock is None:
            return
        self.keep()
        self._collect(waiting=True)
        if not self._let_go(SavePoint.of(self.campaign)):
            self.campaign.name = f"{self.campaign.name[:180]} (rescued)"
            with suppress(Exception):  # The trouble that led here stands.
                listing.folder().mkdir(parents=True, exist_ok=True)
                self.move_to(unused_path(listing.folder(), f"{self.path.stem} (rescued)"))
            self._release()
        self._thread.shutdown()

    def _keep(self, point: SavePoint) -> None:
        self._collect()
        gone = self._rewrite is None and not self._file_is_ours()
        if gone or self._on_disk is None or self._on_disk.point is None:
            self._write_in_full(point)
        elif self.trouble or not (self._kept and point.same_as(self._kept)):
            self._write_recovery(point, self._on_disk.point, self._on_disk.stamp)
        self._kept = point

    def _write_recovery(self, point: SavePoint, since: SavePoint, stamp: Stamp) -> None:
        disk.writable_mode(self.path)  # Warn of a read-only file now, not at the next rewrite.
        due = self._rewrite is None and (
            time.monotonic() - self._last_written > REWRITE_SECONDS
            or self._rewrite_failure
            or point.length - since.length >= REWRITE_ENTRIES
            or point.pictures_since(since)
            # Preparation changes with each letter typed, so it waits until play goes on.
            or (point.parts_since(since) and point.state != (self._kept or since).state)
        )
        coming = self._rewrite.point if self._rewrite else None
        chunks = document.recovery(point, since, stamp, coming)
        self._recovery = disk.write(recovery_of(self.path), chunks)
        if due:
            self._rewrite = _Rewrite(point, self._thread.submit(self._write, point))

    def _drop_superseded(self, recovery: Path) -> None:
        """Once all is saved elsewhere, our own recovery file must not be rescued as well."""
        with suppress(OSError):
            if self._recovery and self._recovery.digest == disk.Fingerprint.of(recovery).digest:
                recovery.unlink()

    def _write_in_full(self, point: SavePoint) -> None:
        self._written(point, self._write(point))
        self._remove_recovery()

    def _remove_recovery(self) -> None:
        with suppress(OSError):
            disk.patiently(recovery_of(self.path).unlink)

    def _write(self, point: SavePoint) -> disk.Fingerprint:
        """The only work that the other thread does."""
        fingerprint = disk.write(self.path, self._writer.whole(point), self._file_is_ours)
        back_up(self.path, self.replaced)
        return fingerprint

    def _written(self, point: SavePoint, fingerprint: disk.Fingerprint) -> None:
        self._on_disk = _OnDisk(point, point.stamp, fingerprint)
        self._rewrite_failure, self._last_written = None, time.monotonic()

    def _collect(self, waiting: bool = False) -> None:
        """Learn how the last rewrite went, if it has ended."""
        if self._rewrite is None or wait([self._rewrite.done], None if waiting else 0).not_done:
            return
        (point, done), self._rewrite = self._rewrite, None
        self._rewrite_failure = done.exception()
        if self._rewrite_failure is None:
            self._written(point, done.result())

    def _file_is_ours(self) -> bool:
        """False if there is no file. Raises if there is one that somebody else has written."""
        if not self.path.exists():
            return False
        if self._on_disk is None or not self._on_disk.fingerprint.matches(self.path):
            raise StorageError("something else has changed the file")
        return True

    def _let_go(self, point: SavePoint) -> bool:
        """Complete the present file if that can be done, and release it either way."""
        try:
            saved = self._on_disk and self._on_disk.point
            if saved and self._file_is_ours() and point.same_as(saved):
                back_up(self.path, self.replaced)
                self._remove_recovery()
            else:
                self._write_in_full(point)
            self._complain(None)
        except Exception as error:
            self._complain(error)
        self._release()
        return self.trouble is None

    def _release(self) -> None:
        if self._lock is not None:
            self._lock.close()
        self._lock = None

    def _complain(self, error: BaseException | None) -> None:
        match error:
            case None:
                self.trouble = None
                return
            case Overfull():  # Saving elsewhere would not help.
                self.trouble = (
                    f"{self.path.name} is not being saved: {error}. Undo the last change."
                )
                return
            case FileNotFoundError() | NotADirectoryError():
                reason = "its folder is not there"
            case OSError():
                reason = cause(error)
            case StorageError():
                reason = str(error)
            case _:
                record(error)
                reason = f"an unexpected error ({type(error).__name__})"
        self.trouble = f"{self.path.name} is not being saved: {reason}. Save it somewhere else."
