"""The campaign's record: finished sentences, each with its audience, only ever added to."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Literal, Self

from pydantic import NonNegativeInt

from engine.core.audience import EVERYONE, PUBLIC, Audience, Viewer
from engine.core.cards import Card
from engine.core.model import Frozen
from engine.text.markdown import as_plain
from engine.text.prose import listed
from engine.text.searching import searchable

EntryKind = Literal[
    "evening", "scene", "call", "play", "result", "narration", "boast", "ruling",
    "note", "correction", "rewind", "notice",
]  # fmt: skip


class ShownHand(Frozen):
    holder: str
    cards: tuple[Card, ...]


Routine = Literal["amendment", "seating", "exit", "closing", "choice", "script"]

_MOST_NAMED = 3


class Facts(Frozen):
    """What a call or a result says, so that nothing need be read back out of its sentence."""

    who: tuple[str, ...] = ()
    """The names of those who are called on, or with which a result opens."""
    what: str = ""
    """What they are trying, in the Dealer's words; or the rest of the result."""
    sort: str = ""
    """What a call is, where the Dealer did not say: “a task”."""
    tests: str = ""
    """The suit or the skill that it calls for."""
    against: str = ""
    """Whom they face, or whom else the result names."""
    consequences: tuple[str, ...] = ()
    """Those of a result's reasons that say what befell somebody."""

    @classmethod
    def of_party(cls, *groups: tuple[Sequence[str], str, str]) -> Self:
        """From the names of those who fared alike, with the verb for one and for several.

        >>> Facts.of_party((["Ada"], "wins", "win"), (["Bo", "Cy"], "fails", "fail")).headline
        'Ada wins; Bo and Cy fail'
        """
        groups = tuple(group for group in groups if group[0])
        first, *rest = (
            cls(who=tuple(names), what=several if names[1:] else one)
            if len(names) <= _MOST_NAMED
            else cls(what=f"{len(names) if groups[1:] else f'All {len(names)}'} players {several}")
            for names, one, several in groups
        )
        return cls(who=first.who, what="; ".join([first.what, *(each.headline for each in rest)]))

    @property
    def headline(self) -> str:
        """
        >>> Facts(who=("Ada", "Bo"), what="go first").headline, Facts(what="A dead heat").headline
        ('Ada and Bo go first', 'A dead heat')
        """
        return f"{listed(self.who)} {self.what}".lstrip()


class Entry(Frozen):
    kind: EntryKind
    text: str
    details: tuple[str, ...] = ()
    """Further lines: a result's arithmetic, or a scene's description."""
    markdown: bool = False
    """Whether those are Markdown, rather than to be shown as typed."""
    speaker: str | None = None
    audience: Audience = EVERYONE
    hands: tuple[ShownHand, ...] = ()
    standing: dict[str, int] = {}
    """Each character's chips or health, by name: after a result, and as play opens or closes."""
    rule: str | None = None
    picture: str | None = None
    facts: Facts | None = None
    prepared: str = ""
    """The id of the prepared scene that this sets, or of the prepared challenge that it calls.

    On narration, which of that challenge's branches it tells.
    """
    routine: Routine | None = None
    """Marks a line that a recap can do without, or as “script” the automated Dealer's prose."""
    withdraws: NonNegativeInt | None = None
    """On a rewind: the entries from this number up to here no longer stand."""
    corrects: NonNegativeInt | None = None
    """On a correction: the entry whose text this replaces. No text at all strikes it out."""

    @property
    def is_typed(self) -> bool:
        """Whether it is in somebody's own words, and so may be mistyped."""
        return self.speaker is not None and self.kind in ("narration", "boast", "note")

    @property
    def plain_details(self) -> tuple[str, ...]:
        return tuple(map(as_plain, self.details)) if self.markdown else self.details

    @property
    def in_context(self) -> str:
        """Narration, after the question that it answers, if the oracle was asked one."""
        return f"{self.facts.what} {self.text}".strip() if self.facts else self.text

    @property
    def outlasts_undo(self) -> bool:
        is_aside = self.kind in ("correction", "rewind", "notice")
        return is_aside or (self.kind == "note" and self.is_typed)


@dataclass(frozen=True, slots=True)
class Chapter:
    """An evening or a scene, and the numbers of its entries, its heading first."""

    title: str
    entries: range
    scenes: tuple["Chapter", ...] = ()


class Journal:
    """An entry's number is its place, from 0, and never changes."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._entries: list[Entry] = []
        self._corrected: dict[int, Entry] = {}
        # Kept in step with the entries, so that listing and searching never visit a model.
        self._stands = bytearray()
        self._words: list[str] = []
        self._secrets: dict[int, Audience] = {}
        self._undoable: list[int] = []
        self._headings: dict[str, list[int]] = {"evening": [], "scene": []}
        self.extend(entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, number: int) -> Entry:
        """An entry as it now reads, with its latest correction."""
        return self._corrected.get(number) or self._entries[number]

    @property
    def entries(self) -> Sequence[Entry]:
        """Every entry as it was written, secret and withdrawn ones too."""
        return self._entries

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            number = len(self)
            if entry.withdraws is not None:
                self._withdraw(entry.withdraws)
            if entry.corrects is not None and self.can_correct(entry.corrects):
                self._correct(entry.corrects, entry.text)
            self._entries.append(entry)
            self._stands.append(entry.kind != "correction")
            self._words.append(_words(entry))
            if entry.audience != EVERYONE:
                self._secrets[number] = entry.audience
            elif entry.kind in self._headings:
                self._headings[entry.kind].append(number)
            if not entry.outlasts_undo:
                self._undoable.append(number)

    def stands(self, number: int) -> bool:
        """Whether there is such an entry, neither taken back nor struck out."""
        return 0 <= number < len(self) and bool(self._stands[number])

    def can_correct(self, number: int) -> bool:
        return self.stands(number) and self._entries[number].is_typed

    def is_corrected(self, number: int) -> bool:
        return number in self._corrected

    def numbers(self, viewer: Viewer = PUBLIC, start: int = 0, query: str = "") -> list[int]:
        """The standing entries that this viewer may see and that hold every word of a query."""
        secrets, words = self._secrets, self._words
        found = list(compress(range(start, len(self)), self._stands[start:]))
        for word in sorted(searchable(query).split(), key=len, reverse=True):
            found = [n for n in found if word in words[n]]
        return [n for n in found if n not in secrets or viewer.sees(secrets[n])]

    def read(self, viewer: Viewer = PUBLIC, start: int = 0) -> Iterator[tuple[int, Entry]]:
        """The numbered entries that still stand and that this viewer may see."""
        return ((number, self[number]) for number in self.numbers(viewer, start))

    def latest(self, among: range | None = None) -> Iterator[Entry]:
        """The public entries that still stand, from the last one back."""
        for number in reversed(range(len(self)) if among is None else among):
            if self._stands[number] and number not in self._secrets:
                yield self[number]

    def evenings(self) -> list[Chapter]:
        """The table of contents."""
        return [self.evening(n) for n in range(1, len(self._headings["evening"]) + 1)]

    def evening(self, number: int) -> Chapter:
        """One evening, counted from 1. Raises ``IndexError`` if there has been no such."""
        evenings, scenes = self._headings["evening"], self._headings["scene"]
        if not 1 <= number <= len(evenings):
            raise IndexError(number)
        start = evenings[number - 1]
        stop = evenings[number] if number < len(evenings) else len(self)
        starts = scenes[bisect_right(scenes, start) : bisect_right(scenes, stop)]
        spans = map(range, starts, [*starts[1:], stop])
        chapters = tuple(Chapter(self[span.start].text, span) for span in spans)
        return Chapter(self[start].text, range(start, stop), chapters)

    def place(self, number: int) -> tuple[str, str]:
        """The titles of the evening and the scene in which an entry was written."""
        evening, scene = (
            self[starts[after - 1]].text if (after := bisect_right(starts, number)) else ""
            for starts in self._headings.values()
        )
        return evening, scene

    def _withdraw(self, first: int) -> None:
        while self._undoable and self._undoable[-1] >= first:
            self._stands[self._undoable.pop()] = False
        for starts in self._headings.values():
            del starts[bisect_right(starts, first - 1) :]

    def _correct(self, number: int, text: str) -> None:
        self._corrected[number] = self._entries[number].model_copy(update={"text": text})
        self._words[number] = _words(self[number])
        self._stands[number] = bool(text)


def _words(entry: Entry) -> str:
    return searchable(" ".join((entry.speaker or "", entry.text, *entry.details)))
