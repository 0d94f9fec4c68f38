"""Ten earlier copies of each campaign, spread out so that old ones survive."""

import filecmp
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.storage import disk
from engine.storage.library import Listing, listings
from engine.storage.places import SUFFIX, backups_of

KEPT = 10
_HOUR = 3600


def backups(campaign: Path) -> list[Listing]:
    """Newest first. Each one's ``modified`` is when it was taken."""
    return listings(backups_of(campaign))


def back_up(campaign: Path) -> None:
    """Copy the file as it stands, if there is room. Saving never fails for want of a backup."""
    with suppress(OSError):
        folder = backups_of(campaign)
        kept = [backup.path for backup in reversed(backups(campaign))]
        if not campaign.is_file() or (kept and filecmp.cmp(kept[-1], campaign, shallow=False)):
            return
        folder.mkdir(parents=True, exist_ok=True)
        kept.append(folder / f"{time.strftime('%Y-%m-%d %H%M%S')} {time.time_ns():x}{SUFFIX}")
        with campaign.open("rb") as file:
            disk.write(kept[-1], iter(partial(file.read, 1 << 20), b""))
        while len(kept) > KEPT:
            kept.pop(least_missed([path.stat().st_mtime for path in kept])).unlink()
        for unfinished in folder.glob("*.part"):
            unfinished.unlink()


def least_missed(times: Sequence[float]) -> int:
    """Which backup leaves the smallest gap for its age. Never the oldest, nor the newest.

    >>> least_missed([0, 86_400, 172_800, 172_810, 172_820])
    3
    """

    def gap(index: int) -> float:
        return (times[index + 1] - times[index - 1]) / (abs(times[-1] - times[index]) + _HOUR)

    return min(range(1, len(times) - 1), key=gap)
