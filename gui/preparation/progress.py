"""How far the table has got with what is prepared. It is read from play, so undo is followed."""

from collections.abc import Collection
from itertools import islice

from engine.story.deeds import attempted
from engine.story.journal import Journal
from engine.story.scenes import Scene
from gui.preparation.revising import AnyAdventure

_LATEST = 1000


def current(adventure: AnyAdventure, scene: Scene | None) -> int | None:
    return _number(adventure, scene.title, [scene.text]) if scene else None


def played(adventure: AnyAdventure, journal: Journal) -> set[int]:
    chapters = (scene for evening in journal.evenings() for scene in evening.scenes)
    headings = (journal[chapter.entries.start] for chapter in chapters)
    numbers = (_number(adventure, heading.text, heading.details) for heading in headings)
    return {number for number in numbers if number is not None}


def outcomes(journal: Journal) -> dict[str, str]:
    """How each thing that was attempted in the present scene last came out."""
    found, result = dict[str, str](), ""
    for entry in islice(journal.latest(), _LATEST):
        if entry.kind == "scene":
            break
        if entry.kind == "result":
            result = result or entry.text
        elif entry.kind == "call" and (what := attempted(entry.text)):
            if result:
                found.setdefault(what, result)
            result = ""
    return found


def _number(adventure: AnyAdventure, title: str, texts: Collection[str]) -> int | None:
    """By its title, or if that has been changed since, by its text."""
    likeness = [(s.title == title, bool(s.text) and s.text in texts) for s in adventure.scenes]
    best = max(likeness, default=())
    return likeness.index((best[0], best[1])) if best and any(best) else None
