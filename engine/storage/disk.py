"""Replacing a file in one step, and knowing whether somebody else has."""

import errno
import hashlib
import os
import stat
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

T = TypeVar("T")

_PAUSES = (0.01, 0.02, 0.04) + (0.05,) * 20


@dataclass
class Fingerprint:
    """A file as it was last read or written."""

    digest: bytes
    seen: tuple[int, int]
    same: bool = True

    @classmethod
    def of(cls, path: Path) -> Self:
        seen = _glance(path)
        with patiently(lambda: path.open("rb")) as file:
            return cls(hashlib.file_digest(file, "sha256").digest(), seen)

    def matches(self, path: Path) -> bool:
        """Reads the file only if its size or date has changed, as a sync tool may do idly."""
        if _glance(path) != self.seen:
            now = self.of(path)
            self.seen, self.same = now.seen, now.digest == self.digest
        return self.same


def _glance(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns


def write(
    path: Path, chunks: Iterable[bytes], last_check: Callable[[], object] = lambda: None
) -> Fingerprint:
    """Replace a file wholly or not at all, even if the power fails. Raises ``OSError``."""
    mode = writable_mode(path)
    draft = path.parent / f"{path.name}.part"
    digest = hashlib.sha256()

    def replace() -> None:
        last_check()  # At each try, because whoever holds the file may be writing it.
        draft.replace(path)

    try:
        # Made afresh, so that a link left under this name cannot lead the writing elsewhere.
        patiently(lambda: draft.unlink(missing_ok=True))
        with draft.open("xb") as file:
            for chunk in chunks:
                file.write(chunk)
                digest.update(chunk)
            file.flush()
            _sync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Memory sticks have no permissions.
                draft.chmod(mode)
        fingerprint = Fingerprint(digest.digest(), _glance(draft))
        patiently(replace)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)
    return fingerprint


def writable_mode(path: Path) -> int | None:
    """A file's permissions, if it exists. Raises ``OSError`` if it should not be replaced."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    if not mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "The file is read-only")
    return stat.S_IMODE(mode)


def patiently(work: Callable[[], T]) -> T:
    """Wait a second for a virus scanner or an indexer, which on Windows locks what it reads."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return work()
        time.sleep(pause)
    return work()


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):  # Not every file system can do more.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and does not need to.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
