"""Where the user's files go, and what they are called."""

import glob
import hashlib
import os
import re
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path

import platformdirs

from engine.text.naming import numbered

SUFFIX = ".json"

_STEM_BYTES = 120
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]')
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(?=\.|$)", re.I)


def home() -> Path:
    if chosen := os.environ.get("JOKERS_IN_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        # Not AppData: the Store's Python gets a private one, which goes when it is uninstalled.
        return Path.home() / "Saved Games" / "Jokers In"
    return platformdirs.user_data_path("jokers-in", appauthor=False)


def real(path: str | os.PathLike[str]) -> Path:
    """The one name of a file, however it was reached."""
    return Path(os.path.realpath(path))


def recovery_of(campaign: Path) -> Path:
    campaign = real(campaign)
    return campaign.parent / f"{campaign.name}.recovery"


def set_aside_of(campaign: Path) -> list[Path]:
    """The recovery files that did not fit a campaign, and are waiting to be rescued."""
    recovery = recovery_of(campaign)
    return sorted(recovery.parent.glob(f"{glob.escape(recovery.name)}.unused*"))


def backups_folder() -> Path:
    return home() / "backups"


def backups_of(campaign: Path) -> Path:
    """In the user's own folder, so that backups outlast the stick that a campaign is on."""
    return backups_folder() / _label(campaign)


def lock_of(campaign: Path) -> Path:
    return home() / "locks" / f"{_label(campaign)}.lock"


def phones_of(campaign: Path) -> Path:
    return home() / "phones" / f"{_label(campaign)}.json"


def _label(campaign: Path) -> str:
    campaign = real(campaign)
    # The disks of macOS ignore letter case too, though its normcase does not.
    name = _folded(str(campaign)) if sys.platform == "darwin" else os.path.normcase(campaign)
    digest = hashlib.sha256(os.fsencode(name)).hexdigest()
    return f"{safe_stem(campaign.stem.lower()[:30])} {digest[:12]}"


def safe_stem(name: str) -> str:
    """A file name that every system accepts.

    >>> safe_stem("../Who shot <Bo>?"), safe_stem("NUL"), safe_stem("...")
    ('Who shot Bo', 'NUL_', 'Untitled')
    """
    words = _FORBIDDEN.sub(" ", unicodedata.normalize("NFC", name)).split()
    stem = " ".join(words).encode(errors="ignore")[:_STEM_BYTES].decode(errors="ignore")
    stem = stem.strip(". ") or "Untitled"
    device = _DEVICE.match(stem)
    return f"{device[1]}_{stem[device.end() :]}" if device else stem


def unused_path(folder: Path, name: str) -> Path:
    """A path for that name which clashes with nothing, even where letter case does not count."""
    taken: set[str] = set()
    with suppress(OSError):
        taken = {_folded(path.name) for path in folder.iterdir()}
    paths = (folder / (stem + SUFFIX) for stem in numbered(safe_stem(name)))
    return next(
        path
        for path in paths
        # What an earlier campaign of that name left behind must not pass to this one.
        if not {_folded(path.name), _folded(recovery_of(path).name)} & taken
        and not os.path.lexists(backups_of(path))
    )


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
