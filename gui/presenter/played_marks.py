"""How far the table has got with what is prepared. It is read from play, so undo is followed."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from engine.content.adventures import Adventure
from engine.core.journal import Chapter, Journal
from engine.core.story import Scene

_LATEST = 1000


def current(adventure: Adventure[Any, Any], scene: Scene | None) -> int | None:
    numbers = (n for n, each in enumerate(adventure.scenes) if scene and each.id == scene.id)
    return next(numbers, None)


def played(adventure: Adventure[Any, Any], journal: Journal) -> set[int]:
    ids = {journal[chapter.entries.start].prepared for chapter in _visits(journal)}
    return {number for number, scene in enumerate(adventure.scenes) if scene.id in ids}


def outcomes(journal: Journal, scene: str) -> dict[str, str]:
    """By its id, how each prepared challenge of a scene last came out, on any visit."""
    found = dict[str, str]()
    for visit in reversed(
        [c for c in _visits(journal) if journal[c.entries.start].prepared == scene]
    ):
        result = ""
        for entry in islice(journal.latest(visit.entries), _LATEST):
            if entry.kind == "result":
                result = result or entry.text
            elif entry.kind == "call" and entry.facts:
                if result and entry.prepared:
                    found.setdefault(entry.prepared, result)
                result = ""
    return found


def _visits(journal: Journal) -> Iterator[Chapter]:
    return (scene for evening in journal.evenings() for scene in evening.scenes)
