"""“Last time…”: a few public lines on where the story stood."""

from collections.abc import Iterator
from typing import Any

from engine.core.journal import Chapter, Entry, Journal
from engine.core.story import Story
from engine.core.views import View
from engine.recap.deeds import Deed
from engine.text.prose import sentence, shortened

_TALES = "narration", "boast"
_SCENES = 3
_LONGEST = 200
_LATEST = 200
"""Only so many of a scene's entries are read, however long it went on."""


def last_time(journal: Journal, story: Story) -> tuple[str, ...]:
    """The evening so far or, while nothing has come of it yet, the one before."""
    if story.last_time:
        return tuple(filter(str.strip, story.last_time.splitlines()))
    for number in (story.evening,) if story.evening_over else (story.evening, story.evening - 1):
        try:
            evening = journal.evening(number)
        except IndexError:
            break
        if lines := tuple(_recalled(journal, evening)):
            return lines
    return ()


def reminder(journal: Journal, view: View[Any]) -> tuple[str, ...]:
    """Last time, and how things stand after it, unless the Dealer has put it in their own words."""
    lines = last_time(journal, view.story)
    if view.story.last_time or not lines:
        return lines
    fallen = (f"{view.names[seat]} is {s.fate}." for seat, s in view.seats.items() if s.fate)
    return tuple(filter(None, (*lines, " ".join(fallen), _left_off(journal))))


def is_fresh_evening(journal: Journal, story: Story) -> bool:
    """Whether a later evening has begun with nothing yet but sitting down and dealing."""
    kinds = (entry.kind for entry in journal.latest() if entry.kind not in ("play", "notice"))
    return story.evening > 1 and not story.evening_over and next(kinds, None) == "evening"


def _recalled(journal: Journal, evening: Chapter) -> Iterator[str]:
    """How each of the last scenes came out, and the last tale that was told."""
    starts = [scene.entries.start for scene in evening.scenes]
    # An evening may open in the scene where the last one closed.
    opening = Chapter("", range(evening.entries.start, min(starts, default=evening.entries.stop)))
    lines, tale = list[str](), None
    for scene in reversed((opening, *evening.scenes)):
        entries = list(journal.latest(scene.entries[-_LATEST:]))
        deed = _last_deed(entries)
        told = next((entry for entry in entries if entry.kind in _TALES), None)
        tale = tale or told
        if scene.title and (deed or told):
            lines.insert(0, f"{_short(sentence(scene.title))} {deed}".strip())
        elif deed:
            lines.insert(0, deed)
        if len(lines) == _SCENES:
            break
    yield from lines
    if tale:
        yield f"{tale.speaker}: “{_short(tale.in_context)}”"


def _left_off(journal: Journal) -> str:
    """A scene that was only just set, and so has no line of its own."""
    kinds = "scene", "result", *_TALES
    last = next((entry for entry in journal.latest() if entry.kind in kinds), None)
    if last is None or last.kind != "scene":
        return ""
    return f"Where we left off: {_short(sentence(last.text))}"


def _last_deed(latest_first: list[Entry]) -> str:
    entries = iter(latest_first)
    if (result := next((entry for entry in entries if entry.kind == "result"), None)) is None:
        return ""
    deed = Deed.of(next((entry for entry in entries if entry.kind == "call"), None), result)
    return _short(f"{deed.attempt} {deed.outcome}")


def _short(text: str) -> str:
    return shortened(" ".join(text.split()), _LONGEST)
