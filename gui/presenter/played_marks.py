"""How far the table has got with what is prepared. It is read from play, so undo is followed."""

from itertools import islice
from typing import Any

from engine.content.adventures import Adventure
from engine.core.journal import Journal
from engine.core.story import Scene

_LATEST = 1000


def current(adventure: Adventure[Any, Any], scene: Scene | None) -> int | None:
    numbers = (n for n, each in enumerate(adventure.scenes) if scene and each.id == scene.id)
    return next(numbers, None)


def played(adventure: Adventure[Any, Any], journal: Journal) -> set[int]:
    chapters = (scene for evening in journal.evenings() for scene in evening.scenes)
    ids = {journal[chapter.entries.start].prepared for chapter in chapters}
    return {number for number, scene in enumerate(adventure.scenes) if scene.id in ids}


def outcomes(journal: Journal) -> dict[str, str]:
    """By its id, how each prepared challenge of the present scene last came out."""
    found, result = dict[str, str](), ""
    for entry in islice(journal.latest(), _LATEST):
        if entry.kind == "scene":
            break
        if entry.kind == "result":
            result = result or entry.text
        elif entry.kind == "call" and entry.facts:
            if result and entry.prepared:
                found.setdefault(entry.prepared, result)
            result = ""
    return found
