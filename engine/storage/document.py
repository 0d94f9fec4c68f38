"""What a campaign's file holds, and how it is written out."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from engine.campaign import Campaign
from engine.content import limits
from engine.content.errors import Overfull
from engine.content.handouts import Tray
from engine.content.pictures import keys_in
from engine.core.journal import Entry
from engine.ruleset import AnyRuleset
from engine.storage.migrations import FORMAT
from engine.storage.undo import KEPT, Steps

PARTS: Mapping[str, Callable[[AnyRuleset], type[BaseModel]]] = {
    "setting": lambda rules: rules.setting,
    "adventure": lambda rules: rules.adventure,
    "handouts": lambda rules: Tray,
}
"""The large things that seldom change: each an attribute of ``Campaign``, with its model.

A line here is all that it takes to have one saved, loaded and recovered. Its value is a frozen
model or None, and is changed by putting another in its place.
"""


class Stamp(NamedTuple):
    """Names a full file, so that a recovery file can say which it follows."""

    mark: str
    """For how far play has got."""
    parts: Mapping[str, str]
    """A digest of each of the ``PARTS``, which change without play."""

    @classmethod
    def of(cls, document: Mapping[str, Any]) -> Self:
        """The digests come from what the file holds, so that they notice a text editor too."""
        texts = {name: json.dumps(document.get(name), sort_keys=True) for name in PARTS}
        parts = {name: _digest(text.encode()) for name, text in texts.items()}
        return cls(str(document.get("mark", "")), parts)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


_keys_in = lru_cache(4 * KEPT)(keys_in)
"""The states that undo can bring back are looked through after every action."""


def drop_unused_pictures(campaign: Campaign) -> None:
    prepared = campaign.adventure.scenes if campaign.adventure else ()
    handouts = (item.handout for item in (campaign.handouts or Tray()).items)
    to_redo = (entry for action in campaign.history.undone for entry in action.entries)
    faces = (member.portrait for member in (campaign.adventure.cast if campaign.adventure else ()))
    shown = (each.picture for each in (*prepared, *faces, *handouts, *to_redo) if each)
    steps = Steps.of(campaign.history).steps
    states = (campaign.snapshot, *(state for step in steps for state in (step.before, step.after)))
    named = chain.from_iterable(map(_keys_in, states))  # Not read if there are no pictures.
    campaign.pictures.keep_only(campaign.journal, chain(shown, named))


@dataclass(frozen=True)
class SavePoint:
    """A campaign at one instant. It is quick to take, and safe to write from another thread."""

    cover: Mapping[str, Any]
    state: bytes
    parts: Mapping[str, BaseModel | None]
    pictures: Mapping[str, bytes]
    entries: Sequence[Entry]
    """The journal's own list, which may grow past ``length`` but never changes before it."""
    length: int
    history: Steps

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
        pictures, steps = dict(campaign.pictures), Steps.of(campaign.history)
        return cls(cover, campaign.snapshot, parts, pictures, journal.entries, len(journal), steps)

    @property
    def mark(self) -> str:
        return _digest(b"%d %b" % (self.length, self.state))

    @cached_property
    def stamp(self) -> Stamp:
        """That of a full file of this very point."""
        return Stamp.of(from_json(to_json({"mark": self.mark, **self.parts})))

    def parts_since(self, earlier: Self) -> dict[str, BaseModel | None]:
        return {name: part for name, part in self.parts.items() if part is not earlier.parts[name]}

    def pictures_since(self, earlier: Self) -> dict[str, bytes]:
        return {key: data for key, data in self.pictures.items() if key not in earlier.pictures}

    def same_as(self, other: Self) -> bool:
        mine, theirs = ((m.cover, m.state, m.length, m.pictures.keys()) for m in (self, other))
        return mine == theirs and not self.parts_since(other)


class _Size(NamedTuple):
    marks: int
    length: int

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(limits.marks(data), len(data))


class Writer:
    """Writes out one campaign in full, again and again, encoding each entry only once."""

    def __init__(self) -> None:
        self._pages: list[bytes] = []
        self._length = 0
        self._journal = _Size(0, 0)
        self._parts: dict[str, tuple[BaseModel, _Size]] = {}

    def fullness(self, point: SavePoint) -> tuple[float, str]:
        """The share taken of the nearest limit, and of what.

        Raises :class:`Overfull` if a file of this point would not open.
        """
        sizes = {name: self._size(name, part) for name, part in point.parts.items() if part}
        sizes["state"] = _Size.of(point.state)
        sizes["history"] = _Size.of(point.history.encoded())
        pictures = sum(len(picture) * 4 // 3 + 40 for picture in point.pictures.values())
        marks, length = map(sum, zip(self._journal, *sizes.values(), strict=True))
        share, what = max(
            (point.length / limits.ENTRIES, "journal"),
            ((marks + 6 * len(point.pictures)) / (limits.MARKS - limits.MARGIN), "campaign"),
            ((length + pictures) / (limits.FILE_BYTES - limits.MARGIN), "campaign"),
            *((size.marks / limits.PART_MARKS, name) for name, size in sizes.items()),
        )
        if share > 1:
            raise Overfull(f"the {what} is larger than a file can hold")
        return share, what

    def _size(self, name: str, part: BaseModel) -> _Size:
        known = self._parts.get(name)
        if known is None or known[0] is not part:
            data = to_json({name: part}, indent=2)
            try:  # A copy with changes has not been validated.
                type(part).model_validate(from_json(data)[name])
            except ValidationError as error:
                why = error.errors()[0]["msg"]
                raise Overfull(f"the {name} would not open again ({why})") from error
            known = self._parts[name] = part, _Size.of(data)
        return known[1]

    def whole(self, point: SavePoint) -> Iterator[bytes]:
        """Raises :class:`Overfull` before it yields anything that would not open."""
        if point.length > self._length:
            lines = b",".join(map(_line, point.entries[self._length : point.length]))
            self._pages.append(page := b"," + lines if self._pages else lines)
            self._length = point.length
            marks, length = self._journal
            self._journal = _Size(marks + limits.marks(page), length + len(page))
        self.fullness(point)
        head = {"format": FORMAT, "cover": point.cover, "mark": point.mark}
        parts = {name: part for name, part in point.parts.items() if part is not None}
        fields = head | parts | {"state": from_json(point.state)}
        yield to_json(fields, indent=2).removesuffix(b"\n}")
        yield b',\n  "journal": ['
        yield from self._pages
        yield b'\n  ],\n  "history": ' + point.history.encoded()
        yield from _pictures(point.pictures)


def recovery(
    point: SavePoint, since: SavePoint, stamp: Stamp, coming: SavePoint | None
) -> Iterator[bytes]:
    """What has changed since the full file with that stamp.

    It also fits the full file that is on its way, if one is, and one of this very point.
    """
    parts, pictures = point.parts_since(since), point.pictures_since(since)
    if coming:
        parts |= point.parts_since(coming)
        pictures |= point.pictures_since(coming)
    follows = [stamp.mark, (coming or point).mark, point.mark]
    head = {"format": FORMAT, "cover": point.cover, "follows": follows, "from": since.length}
    if parts:
        stamps = (stamp, coming.stamp) if coming else (stamp,)
        head["replaces"] = {name: [each.parts[name] for each in stamps] for name in parts}
    yield to_json(head | parts).removesuffix(b"}")
    yield b',\n  "state": ' + point.state
    lines = b",".join(map(_line, point.entries[since.length : point.length]))
    yield b',\n  "journal": [' + lines + b"\n  ]"
    yield b',\n  "history": ' + point.history.encoded()
    yield from _pictures(pictures)


def _line(entry: Entry) -> bytes:
    return b"\n    " + entry.model_dump_json(exclude_defaults=True).encode()


def _pictures(pictures: Mapping[str, bytes]) -> Iterator[bytes]:
    yield b',\n  "pictures": {'
    for number, (key, picture) in enumerate(pictures.items()):
        comma = b"," if number else b""
        yield b'%b\n    %b: "%b"' % (comma, json.dumps(key).encode(), b64encode(picture))
    yield b"\n  }\n}\n" if pictures else b"}\n}\n"
