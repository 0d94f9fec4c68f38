"""A campaign's pictures, each kept once under a key made from its bytes."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping

from engine.core.journal import Journal

MEGABYTE = 1 << 20
LARGEST_PICTURE = 8 * MEGABYTE
ALL_PICTURES = 48 * MEGABYTE
MOST_PICTURES = 1_000

# Formats that cannot refer to other files, as SVG can.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"(?s)RIFF....WEBP",
}


class PictureRefused(ValueError):
    """With a sentence that says why."""


def media_type(picture: bytes) -> str:
    for name, signature in _SIGNATURES.items():
        if re.match(signature, picture):
            return name
    raise PictureRefused("A picture must be a PNG, JPEG, GIF or WebP file.")


def key_of(picture: bytes) -> str:
    """Raises :class:`PictureRefused` for what no campaign can hold."""
    media_type(picture)
    if len(picture) > LARGEST_PICTURE:
        raise PictureRefused(f"A picture can be {LARGEST_PICTURE // MEGABYTE} MB at most.")
    return hashlib.sha256(picture).hexdigest()[:20]


def keys_in(snapshot: bytes) -> list[str]:
    """Those that a state names, for its scene or for anybody's portrait, wherever that is kept.

    >>> keys_in(b'{"scene":{"picture":"0a1b"},"portrait":{"picture":null}}')
    ['0a1b']
    """
    return [key.decode() for key in re.findall(rb'"picture":"(\w+)"', snapshot)]


class Pictures(Mapping[str, bytes]):
    """Those in use are listed, counted and saved.

    One that has gone out of use can still be had by its key, so that any undo can bring it back.
    """

    def __init__(self, pictures: Mapping[str, bytes] | None = None) -> None:
        self._ever = dict(pictures or {})
        self._in_use = dict(self._ever)
        self._illustrated: list[int] = []
        """Which entries have a picture, among the first ``_read`` of the journal."""
        self._read = 0

    def add(self, picture: bytes) -> str:
        """Keep a picture and return its key, or raise :class:`PictureRefused`."""
        key = key_of(picture)
        if key not in self._in_use:
            size = len(picture) + sum(map(len, self._in_use.values()))
            if size > ALL_PICTURES or len(self) >= MOST_PICTURES:
                raise PictureRefused(
                    f"A campaign holds {MOST_PICTURES:,} pictures"
                    f" and {ALL_PICTURES // MEGABYTE} MB of them at most."
                )
            self._ever[key] = self._in_use[key] = picture
        return key

    def keep_only(self, journal: Journal, others: Iterable[str | None]) -> None:
        """From now on, those in use are the ones that the journal shows, and these others."""
        if self._ever:
            unread = range(self._read, len(journal))
            self._illustrated += (number for number in unread if journal[number].picture)
            self._read = len(journal)
            used = {*others, *(journal[n].picture for n in self._illustrated if journal.stands(n))}
            self._in_use = {key: picture for key, picture in self._ever.items() if key in used}

    def __getitem__(self, key: str) -> bytes:
        return self._ever[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._in_use)

    def __len__(self) -> int:
        return len(self._in_use)
