"""What the projector says in words: the scene, the last tale told, or the story so far."""

from dataclasses import dataclass
from itertools import islice
from typing import Any

from engine.core.journal import Entry, Journal
from engine.core.views import View
from engine.recap.last_time import is_fresh_evening, reminder
from engine.text.wrapping import unwrapped

_TALES = ("narration", "boast")
_TURNS = ("scene", "call", "result", *_TALES)
"""The kinds of entry that move the story on."""
_LATEST = 200


@dataclass(frozen=True)
class Caption:
    text: str
    heading: str = ""
    speaker: str = ""
    """The id of whoever said it, if they are still at the table."""
    markdown: bool = False
    is_boast: bool = False


def recollection(journal: Journal, view: View[Any]) -> Caption | None:
    """As an evening closes, or the next one opens."""
    story = view.story
    if not (story.evening_over or is_fresh_evening(journal, story)):
        return None
    heading = f"Evening {story.evening} is over" if story.evening_over else "Last time…"
    lines = reminder(journal, view)
    return Caption("\n".join(lines), heading) if lines or story.evening_over else None


def last_tale(journal: Journal, view: View[Any]) -> Caption | None:
    """It stands until the story moves on, or in a challenge until the next play."""
    kinds = (*_TURNS, "play") if view.in_challenge else _TURNS
    entry = next((e for e in islice(journal.latest(), _LATEST) if e.kind in kinds), None)
    return told(entry, view) if entry and entry.kind in _TALES else None


def told(entry: Entry, view: View[Any]) -> Caption:
    name, is_boast = entry.speaker or "", entry.kind == "boast"
    speaker = next((who for who, each in view.names.items() if each == name), "")
    if is_boast:
        return Caption(f"“{entry.text}”", f"{name} boasts", speaker, is_boast=True)
    return Caption(entry.text, name, speaker)


def standing(view: View[Any]) -> Caption | None:
    """With nothing told: how the last challenge came out, or else the scene's own text."""
    if view.result:
        return Caption("", view.result.headline)
    if (scene := view.story.scene) is None or not scene.text:
        return None
    return Caption(scene.text if scene.markdown else unwrapped(scene.text), markdown=scene.markdown)
