"""How far the table has got with what is prepared. It is read from play, so undo is followed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile
from typing import Any

from engine.content.adventures import Adventure
from engine.content.scenes import Approach, PreparedScene
from engine.core.journal import Chapter, Entry, Journal
from engine.core.story import Scene

_LATEST = 1000


@dataclass
class Attempt:
    """A call, and what has come of it."""

    approach: Approach[Any] | None
    """The prepared challenge that it was, if any."""
    party: tuple[str, ...]
    results: list[Entry] = field(default_factory=list)
    tellings: list[Entry] = field(default_factory=list)
    """Of its branches."""

    def goes_on_with(self, call: Entry) -> bool:
        """Whether that only settles it by other means, as a poker hand against its foe does."""
        if self.approach is None or call.prepared or call.facts is None:
            return False
        ready = self.approach.challenge
        # An exchange has facts, and the line that ends a fight has none.
        is_over = self.tellings or any(not (ready.is_fight and r.facts) for r in self.results)
        return not is_over and any(name in call.facts.against for name in ready.cast)


def attempts(scene: PreparedScene[Any], latest_first: Iterable[Entry]) -> list[Attempt]:
    """In order, those made since the scene was set."""
    visit = takewhile(lambda entry: entry.kind != "scene", islice(latest_first, _LATEST))
    approaches, made = {each.id: each for each in scene.approaches}, list[Attempt]()
    for entry in reversed(list(visit)):
        if entry.kind == "call" and entry.facts:
            if not (made and made[-1].goes_on_with(entry)):
                made.append(Attempt(approaches.get(entry.prepared), entry.facts.who))
        elif made and entry.kind == "result":
            made[-1].results.append(entry)
        elif made and entry.kind == "narration" and entry.prepared:
            made[-1].tellings.append(entry)
    return made


def current(adventure: Adventure[Any, Any], scene: Scene | None) -> int | None:
    numbers = (n for n, each in enumerate(adventure.scenes) if scene and each.id == scene.id)
    return next(numbers, None)


def played(adventure: Adventure[Any, Any], journal: Journal) -> set[int]:
    ids = {journal[chapter.entries.start].prepared for chapter in _visits(journal)}
    return {number for number, scene in enumerate(adventure.scenes) if scene.id in ids}


def outcomes(journal: Journal, scene: PreparedScene[Any]) -> dict[str, str]:
    """By its id, how each prepared challenge of a scene last came out, on any visit."""
    return {
        attempt.approach.id: attempt.results[-1].text
        for visit in _visits(journal)
        if journal[visit.entries.start].prepared == scene.id
        for attempt in attempts(scene, journal.latest(visit.entries))
        if attempt.approach and attempt.results
    }


def _visits(journal: Journal) -> Iterator[Chapter]:
    return (scene for evening in journal.evenings() for scene in evening.scenes)
