"""Ten earlier copies of each campaign, spread out so that old ones survive."""

import filecmp
import re
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

from engine.storage import disk
from engine.storage.listing import Listing, listings
from engine.storage.paths import SUFFIX, backups_folder, backups_of

KEPT = 10
_HOUR = 3600
_NUMBERED = re.compile(r".* #([0-9]+)")


def backups(campaign: Path) -> list[Listing]:
    """Newest first. Each one's ``modified`` is when it was taken, by the clock of the time."""
    return backups_in(backups_of(campaign))


def backups_in(folder: Path) -> list[Listing]:
    return sorted(listings(folder), key=lambda backup: _number(backup.path), reverse=True)


def strays(campaigns: Iterable[Path]) -> list[Path]:
    """The folders of backups that belong to none of these campaigns."""
    owned = {backups_of(campaign) for campaign in campaigns}
    return sorted({path.parent for path in backups_folder().glob(f"*/*{SUFFIX}")} - owned)


def back_up(campaign: Path, sparing: Path | None = None) -> Path | None:
    """Copy the file as it stands, if there is room, and return the copy.

    Saving never fails for want of a backup. ``sparing`` is an earlier one that must stay.
    """
    try:
        folder = backups_of(campaign)
        kept = [backup.path for backup in reversed(backups(campaign))]
        if not campaign.is_file():
            return None
        if kept and filecmp.cmp(kept[-1], campaign, shallow=False):
            return kept[-1]
        folder.mkdir(parents=True, exist_ok=True)
        number = _number(kept[-1]) + 1 if kept else 1
        kept.append(folder / f"{time.strftime('%Y-%m-%d %H%M%S')} #{number}{SUFFIX}")
        with disk.patiently(lambda: campaign.open("rb")) as file:
            disk.write(kept[-1], iter(partial(file.read, 1 << 20), b""))
    except OSError:
        return None
    with suppress(OSError):
        while len(kept) > KEPT:
            others = [path for path in kept if path != sparing or path == kept[0]]
            kept.remove(dropped := others[least_missed(_times(others))])
            dropped.unlink()
        for unfinished in folder.glob("*.part"):
            unfinished.unlink()
    return kept[-1]


def _number(backup: Path) -> int:
    """Backups are counted, because a clock can be set back. Those with no number come first."""
    return int(found[1]) if (found := _NUMBERED.fullmatch(backup.stem)) else 0


def _times(oldest_first: Sequence[Path]) -> list[float]:
    """When each was taken, by a clock that never runs backwards."""
    dates = (path.stat().st_mtime for path in oldest_first)
    return list(accumulate((max(0, b - a) for a, b in pairwise(dates)), initial=0.0))


def least_missed(times: Sequence[float]) -> int:
    """Which backup leaves the smallest gap for its age. Never the oldest, nor the newest.

    >>> least_missed([0, 86_400, 172_800, 172_810, 172_820])
    3
    """

    def gap(index: int) -> float:
        return (times[index + 1] - times[index - 1]) / (times[-1] - times[index] + _HOUR)

    return min(range(1, len(times) - 1), key=gap)
