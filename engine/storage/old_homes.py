"""Bringing over what the first release kept in Windows’ AppData. The originals are left alone."""

import filecmp
import os
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from engine.content.errors import cause
from engine.storage import disk, listing
from engine.storage.paths import SUFFIX, backups_of, home, real, recovery_of
from engine.text.naming import numbered

_RECORD = "brought-over.txt"
"""Lists the folders that have been copied, so that a campaign deleted since stays deleted."""
_SHELVES = "campaigns", "settings", "adventures"


def bring_over() -> str:
    """Copy each old home into the present one, once. Returns what to tell the user, if anything."""
    record = home() / _RECORD
    try:
        done = record.read_text(encoding="utf-8").splitlines() if record.exists() else []
        # To the Store's Python, the shared folder may be its private one by another name.
        waiting = [old for old in _old_homes() if {str(old), str(real(old))}.isdisjoint(done)]
        if not waiting:
            return ""
        home().mkdir(parents=True, exist_ok=True)
        for old in waiting:
            _merge(old)
        disk.write(record, ["\n".join([*done, *map(str, waiting)]).encode()])
    except OSError as error:
        return (
            f"Your earlier campaigns are safe, but cannot be copied to {home()}: {cause(error)}."
            " The next start will try again."
        )
    return f"Your campaigns have been copied to {home()}, and are kept there from now on."


def _old_homes() -> list[Path]:
    """Each of the Store’s Pythons has its own. The last used comes first, and keeps its names."""
    shared = platformdirs.user_data_path("jokers-in", appauthor=False)
    private = shared.parent.glob("Packages/PythonSoftwareFoundation.*/LocalCache/Local/jokers-in")
    found = filter(os.path.isdir, (*private, shared))
    return sorted(found, key=os.path.getmtime, reverse=True)


def _merge(old: Path) -> None:
    moves = dict(_moves(old))
    for source in sorted(old.rglob("*")):
        if not source.is_file() or source.suffix == ".lock":
            continue
        usual = home() / source.relative_to(old)
        folder = moves.get(source.parent, usual.parent)
        if not (target := moves.get(source, folder / source.name)).exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            disk.write(target, [source.read_bytes()])
            status = source.stat()
            os.utime(target, (status.st_atime, status.st_mtime))  # The shelf goes by date.


def _moves(old: Path) -> Iterator[tuple[Path, Path]]:
    """What changes its name: a file that clashes with another, and what is named after one."""
    taken: list[Path] = []
    for shelf in _SHELVES:
        for source in sorted((old / shelf).glob(f"*{SUFFIX}")):
            yield source, (target := _place(source, home() / shelf, taken))
            taken.append(target)
            if target.parent == listing.folder():
                yield source.with_name(recovery_of(source).name), recovery_of(target)
                yield old / "backups" / backups_of(source).name, backups_of(target)


def _place(source: Path, folder: Path, taken: list[Path]) -> Path:
    """The first name that is free, or that holds this very file from an attempt cut short."""
    paths = (folder / f"{stem}{SUFFIX}" for stem in numbered(source.stem))
    return next(
        path
        for path in paths
        if path not in taken and (not path.exists() or filecmp.cmp(source, path, shallow=False))
    )
