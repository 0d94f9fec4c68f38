"""What a campaign's file holds, and how it is written out."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from engine.campaign import Campaign
from engine.ruleset import Ruleset
from engine.storage import limits
from engine.storage.migrations import FORMAT
from engine.story.journal import Entry

PARTS: Mapping[str, Callable[[Ruleset], type[BaseModel]]] = {
    "setting": lambda rules: rules.setting,
    "adventure": lambda rules: rules.adventure,
}
"""The large things that seldom change: each an attribute of ``Campaign``, with its model.

A line here is all that it takes to have one saved, loaded and recovered. Its value is a frozen
model or None, and is changed by putting another in its place.
"""


@dataclass(frozen=True)
class Moment:
    """A campaign at one instant. It is quick to take, and safe to write from another thread."""

    cover: Mapping[str, Any]
    state: bytes
    parts: Mapping[str, BaseModel | None]
    pictures: Mapping[str, bytes]
    entries: Sequence[Entry]
    """The journal's own list, which may grow past ``length`` but never changes before it."""
    length: int

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        view = campaign.view()
        cover = {
            "name": campaign.name,
            "game": campaign.rules.name,
            "players": [seat.sheet.name for seat in view.seats.values()],
            "evening": view.story.evening,
            "scene": view.story.scene.title if view.story.scene else "",
            "setting": campaign.setting.name,
            "felt": campaign.setting.look.felt,
        }
        parts = {name: getattr(campaign, name) for name in PARTS}
        journal = campaign.journal
        pictures = dict(campaign.pictures)
        return cls(cover, campaign.snapshot, parts, pictures, journal.entries, len(journal))

    @property
    def mark(self) -> str:
        """Names this moment, so that a recovery file can say which full file it follows."""
        return hashlib.sha256(b"%d %b" % (self.length, self.state)).hexdigest()[:16]

    def parts_since(self, earlier: Self) -> dict[str, BaseModel | None]:
        return {name: part for name, part in self.parts.items() if part is not earlier.parts[name]}

    def pictures_since(self, earlier: Self) -> dict[str, bytes]:
        return {key: data for key, data in self.pictures.items() if key not in earlier.pictures}

    def same_as(self, other: Self) -> bool:
        mine, theirs = ((m.cover, m.state, m.length, len(m.pictures)) for m in (self, other))
        return mine == theirs and not self.parts_since(other)


class Scribe:
    """Writes out one campaign in full, again and again, encoding each entry only once."""

    def __init__(self) -> None:
        self._pages: list[bytes] = []
        self._length = 0
        self._marks = 0
        self._bytes = 0

    def is_nearly_full(self, moment: Moment) -> bool:
        """Whether the file is within a tenth of any limit past which it would not open."""
        pictures = sum(map(len, moment.pictures.values())) * 4 // 3
        shares = (
            moment.length / limits.ENTRIES,
            self._marks / limits.MARKS,
            (self._bytes + pictures) / limits.FILE_BYTES,
        )
        return max(shares) > 0.9

    def whole(self, moment: Moment) -> Iterator[bytes]:
        head = {"format": FORMAT, "cover": moment.cover, "mark": moment.mark}
        parts = {name: part for name, part in moment.parts.items() if part is not None}
        fields = head | parts | {"state": from_json(moment.state)}
        yield to_json(fields, indent=2).removesuffix(b"\n}")
        yield b',\n  "journal": ['
        if moment.length > self._length:
            lines = b",".join(map(_line, moment.entries[self._length : moment.length]))
            self._pages.append(b"," + lines if self._pages else lines)
            self._length = moment.length
            self._marks += limits.marks(lines)
            self._bytes += len(lines)
        yield from self._pages
        yield b"\n  ]"
        yield from _pictures(moment.pictures)


def recovery(moment: Moment, since: Moment, mark: str, coming: Moment) -> Iterator[bytes]:
    """What has changed since the full file with that mark.

    It also fits the full file that is on its way, and one of this very moment.
    """
    follows = [mark, coming.mark, moment.mark]
    parts = moment.parts_since(since) | moment.parts_since(coming)
    head = {"format": FORMAT, "cover": moment.cover, "follows": follows, "from": since.length}
    yield to_json(head | parts).removesuffix(b"}")
    yield b',\n  "state": ' + moment.state
    lines = b",".join(map(_line, moment.entries[since.length : moment.length]))
    yield b',\n  "journal": [' + lines + b"\n  ]"
    yield from _pictures(moment.pictures_since(since))


def _line(entry: Entry) -> bytes:
    return b"\n    " + entry.model_dump_json(exclude_defaults=True).encode()


def _pictures(pictures: Mapping[str, bytes]) -> Iterator[bytes]:
    yield b',\n  "pictures": {'
    for number, (key, picture) in enumerate(pictures.items()):
        comma = b"," if number else b""
        yield b'%b\n    %b: "%b"' % (comma, json.dumps(key).encode(), b64encode(picture))
    yield b"\n  }\n}\n" if pictures else b"}\n}\n"
