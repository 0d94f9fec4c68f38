"""Finding the pictures that notes name: in the notes' own folder, and nowhere else."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from urllib.parse import unquote

from engine.content.errors import cause
from engine.content.pictures import PictureRefused, media_type

PICTURE_ENDINGS = (
    ".png",
    ".jpg",
    ".jpeg",
    ".gif",
    ".webp",
    ".bmp",
    ".svg",
    ".avif",
    ".heic",
    ".tiff",
)
"""Of what is meant as a picture, whether or not it can be used."""
_MOST_FILES = 20_000
_BMP = b"BM"


class PictureFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = Path(os.path.realpath(folder))

    def find(self, address: str) -> Path:
        """The file at an address as Markdown gives it, or else :class:`PictureRefused`."""
        name = unquote(address).replace("\\", "/")
        outside = PictureRefused(f"{name} is left out, because it is not in the notes’ own folder.")
        # By its spelling first, because on Windows even a look at //host/share goes to that host.
        if ":" in name or name.startswith("/") or PurePosixPath(name).parts[:1] == ("..",):
            raise outside
        path = self._folder / name
        if not os.path.lexists(path):
            alike = self._by_name.get(_key(PurePosixPath(name)), [])
            if len(alike) != 1:
                raise PictureRefused(f"The picture {name} is missing.")
            path = alike[0]
        path = Path(os.path.realpath(path))
        if not path.is_relative_to(self._folder):
            raise outside
        _require_pixels(path, name)
        return path

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """A notebook gives a bare name, in any letter case, for a file among its attachments."""
        found: dict[str, list[Path]] = {}
        for path in islice(self._files(), _MOST_FILES):
            for key in {_key(PurePosixPath(path.name)), _key(PurePosixPath(path.as_posix()))}:
                found.setdefault(key, []).append(self._folder / path)
        return found

    def _files(self) -> Iterator[Path]:
        for entry in _entries(self._folder):
            yield Path(entry.name)
            if entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                yield from (Path(entry.name, inner.name) for inner in _entries(Path(entry)))


def _entries(folder: Path) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from entries


def _key(path: PurePosixPath) -> str:
    return normalize("NFC", str(path)).casefold()


def _require_pixels(path: Path, name: str) -> None:
    """A drawing in SVG, under whatever name, could bring in files from anywhere."""
    if not os.path.isfile(path):  # noqa: PTH113 - it never raises
        raise PictureRefused(f"The picture {name} is missing.")
    try:
        with path.open("rb") as file:
            if not (start := file.read(16)).startswith(_BMP):
                media_type(start)
    except OSError as error:
        raise PictureRefused(f"{name} cannot be opened: {cause(error)}.") from error
    except PictureRefused as refusal:
        raise PictureRefused(f"{name} is not a PNG, JPEG, GIF, WebP or BMP picture.") from refusal
