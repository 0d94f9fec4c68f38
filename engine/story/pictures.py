"""A campaign's pictures, each kept once under a key made from its bytes."""

import hashlib
import re
from collections.abc import Iterator, Mapping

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


class Pictures(Mapping[str, bytes]):
    """Only ever added to, because the journal goes on showing the scenes of the past."""

    def __init__(self) -> None:
        self._pictures: dict[str, bytes] = {}

    def add(self, picture: bytes) -> str:
        """Keep a picture and return its key, or raise :class:`PictureRefused`."""
        media_type(picture)
        if len(picture) > LARGEST_PICTURE:
            raise PictureRefused(f"A picture can be {LARGEST_PICTURE // MEGABYTE} MB at most.")
        key = hashlib.sha256(picture).hexdigest()[:20]
        if key not in self._pictures:
            size = len(picture) + sum(map(len, self._pictures.values()))
            if size > ALL_PICTURES or len(self) >= MOST_PICTURES:
                raise PictureRefused(
                    f"A campaign holds {MOST_PICTURES:,} pictures"
                    f" and {ALL_PICTURES // MEGABYTE} MB of them at most."
                )
            self._pictures[key] = picture
        return key

    def __getitem__(self, key: str) -> bytes:
        return self._pictures[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._pictures)

    def __len__(self) -> int:
        return len(self._pictures)
