"""The campaign's record: finished sentences, each with its audience, only ever added to."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from pydantic import NonNegativeInt

from engine.audience import EVERYONE, PUBLIC, Audience, Viewer
from engine.cards import Card
from engine.model import Frozen

EntryKind = Literal[
    "evening", "scene", "call", "play", "result", "narration", "boast", "ruling", "note", "rewind"
]  # fmt: skip


class ShownHand(Frozen):
    holder: str
    cards: tuple[Card, ...]


class Entry(Frozen):
    kind: EntryKind
    text: str
    details: tuple[str, ...] = ()
    """Further lines: a result's arithmetic, or a scene's description."""
    speaker: str | None = None
    audience: Audience = EVERYONE
    hands: tuple[ShownHand, ...] = ()
    standing: dict[str, int] = {}
    """After a result, each character's chips or health, by name."""
    rule: str | None = None
    picture: str | None = None
    withdraws: NonNegativeInt | None = None
    """On a rewind: the entries from this number up to here no longer stand."""


class Journal:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries: list[Entry] = []
        self._withdrawn: set[int] = set()
        self.extend(entries)

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def entries(self) -> Sequence[Entry]:
        """Every entry ever written, secret and withdrawn ones too."""
        return self._entries

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.withdraws is not None:
                undone = range(entry.withdraws, len(self))
                self._withdrawn.update(n for n in undone if self._entries[n].kind != "rewind")
            self._entries.append(entry)

    def read(self, viewer: Viewer = PUBLIC, start: int = 0) -> Iterator[tuple[int, Entry]]:
        """The numbered entries that still stand and that this viewer may see."""
        for number in range(start, len(self)):
            entry = self._entries[number]
            if number not in self._withdrawn and viewer.sees(entry.audience):
                yield number, entry
