"""The campaigns on the shelf, listed from their first lines without loading any game."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from engine.registry import GAMES
from engine.resources import SAMPLES
from engine.storage.paths import SUFFIX, home, recovery_of, safe_stem

_READS = (16_384, 8 << 20)
"""The second is for a file whose keys an editor has put in another order."""
_COVER = re.compile(r'"cover"\s*:\s*')


@dataclass(frozen=True)
class Listing:
    path: Path
    name: str
    game: str
    """A key of ``GAMES``, or empty if the file has no cover that can be read."""
    players: tuple[str, ...]
    evening: int
    modified: datetime
    scene: str = ""
    setting: str = ""
    felt: str = ""
    """The colour of its table, as ``#rrggbb``, or empty."""


def folder() -> Path:
    """Where new campaigns go. It is made when the first one is saved."""
    return home() / "campaigns"


def shelf() -> list[Listing]:
    """The user's campaigns, newest first. A damaged one is listed under its file name."""
    return listings(folder())


def samples() -> list[Listing]:
    return sorted(listings(SAMPLES), key=lambda sample: sample.name)


def listings(directory: Path) -> list[Listing]:
    found = []
    with suppress(OSError):
        for path in directory.glob(f"*{SUFFIX}"):
            with suppress(OSError):  # It may go while we look.
                if path.is_file():
                    found.append(listing_of(path))
    return sorted(found, key=lambda each: (each.modified, each.path), reverse=True)


def listing_of(path: Path) -> Listing:
    """What the cover of a campaign says, as of its last action."""
    files = [file for file in (recovery_of(path), path) if file.is_file()] or [path]
    modified = datetime.fromtimestamp(max(file.stat().st_mtime for file in files))
    for file in files:
        with suppress(OSError, ValueError, RecursionError):
            return _listing(path, modified, _cover(file))
    return Listing(path, path.stem, "", (), 0, modified)


def _cover(path: Path) -> Any:
    for length in _READS:
        with path.open("rb") as file:
            head = file.read(length)
        text = head.decode(json.detect_encoding(head), errors="ignore")
        if found := _COVER.search(text):
            return json.JSONDecoder().raw_decode(text, found.end())[0]
    return None


def _listing(path: Path, modified: datetime, cover: Any) -> Listing:
    match cover:
        case {"name": str(name), "game": str(game), "players": list(who), "evening": int(evening)}:
            scene, setting, felt = (str(cover.get(key, "")) for key in ("scene", "setting", "felt"))
            return Listing(
                path,
                _told_apart(name, path),
                game if game in GAMES else "",
                tuple(map(str, who)),
                evening,
                modified,
                scene,
                setting,
                felt if re.fullmatch(r"#[0-9a-fA-F]{6}", felt) else "",
            )
    raise ValueError("no cover")


def _told_apart(name: str, path: Path) -> str:
    """Namesakes have numbered files, and are listed with those numbers.

    >>> _told_apart("Old West", Path("Old West 2.json")), _told_apart("Act 2", Path("Act 2.json"))
    ('Old West 2', 'Act 2')
    """
    if not name:
        return path.stem
    stem, _, number = path.stem.rpartition(" ")
    return f"{name} {number}" if number.isdecimal() and stem == safe_stem(name) else name
