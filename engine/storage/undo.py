"""The last actions as a file keeps them, so that undo outlasts closing.

Each state is compressed with the one before it as the dictionary, which leaves a few hundred
bytes for an action, and a checksum.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import Field, NonNegativeInt

from engine.campaign import Campaign
from engine.content import limits
from engine.core.command_json import AnyCommand
from engine.core.history import History, HistoryStep
from engine.core.model import Frozen

KEPT = 200
"""How many actions can still be undone after closing, and how many redone."""


class _Step(Frozen):
    summary: str
    revealed: bool
    first_entry: NonNegativeInt
    entries: NonNegativeInt
    command: AnyCommand
    before: str
    after: str


class _Saved(Frozen):
    undone: NonNegativeInt
    """How many of the steps, at the end, have been taken back."""
    steps: Annotated[list[_Step], Field(max_length=2 * KEPT)]


class Steps(NamedTuple):
    """A history at one instant, in the order of play."""

    steps: Sequence[HistoryStep]
    undone: int

    @classmethod
    def of(cls, history: History) -> Self:
        undone = history.undone[-KEPT:]
        return cls([*list(history.done)[-KEPT:], *reversed(undone)], len(undone))

    def encoded(self) -> bytes:
        lines = map(_line, self.steps, [b"", *(step.after for step in self.steps)])
        return b'{"undone": %d, "steps": [%b\n  ]}' % (self.undone, b",".join(lines))


@lru_cache(4 * KEPT)
def _line(step: HistoryStep, previous: bytes) -> bytes:
    saved = _Step(
        summary=step.summary,
        revealed=step.revealed,
        first_entry=step.first_entry,
        entries=len(step.entries),
        command=step.command,
        before=_packed(step.before, previous),
        after=_packed(step.after, step.before),
    )
    return b"\n    " + saved.model_dump_json().encode()


def read_history(data: object, campaign: Campaign) -> History:
    """A history that is damaged, or does not fit the journal, costs only the undoing."""
    try:
        saved = _Saved.model_validate(data, context=campaign.rules.vocabulary)
        steps = list(_steps(saved.steps, campaign))
    except (ValueError, zlib.error):
        return History()
    done = max(0, len(steps) - saved.undone)
    return History(steps[:done], reversed(steps[done:]))


def _steps(saved: Sequence[_Step], campaign: Campaign) -> Iterator[HistoryStep]:
    after = b""
    for step in saved:
        before = _unpacked(step.before, after)
        after = _unpacked(step.after, before)
        first = step.first_entry
        entries = tuple(campaign.journal.entries[first : first + step.entries])
        if first + step.entries > len(campaign.journal):
            raise ValueError("The journal has been cut.")
        yield HistoryStep(before, after, first, entries, step.summary, step.revealed, step.command)


def _packed(state: bytes, previous: bytes) -> str:
    packer = zlib.compressobj(zdict=previous)
    return b64encode(packer.compress(state) + packer.flush()).decode()


def _unpacked(text: str, previous: bytes) -> bytes:
    unpacker = zlib.decompressobj(zdict=previous)
    state = unpacker.decompress(b64decode(text), limits.TEXT_BYTES)
    if not unpacker.eof:
        raise ValueError("The state is cut short, or too large.")
    return previous if state == previous else state
