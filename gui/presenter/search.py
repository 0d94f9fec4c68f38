"""What a search finds besides the journal's lines: notes, and for the Dealer what is prepared."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten
from typing import Any

from engine.content.adventures import Adventure
from engine.content.scenes import PreparedScene
from engine.core.audience import DEALER
from engine.core.views import View
from engine.text.searching import searchable

_EXCERPT = 160


@dataclass(frozen=True)
class Found:
    title: str
    excerpt: str


def search(query: str, view: View[Any], adventure: Adventure[Any, Any]) -> Iterator[Found]:
    """Whatever holds every word of the query, and may be read by whoever has this view."""
    words = searchable(query).split()
    for title, texts in _documents(view, adventure) if words else ():
        whole = searchable(" ".join((title, *texts)))
        if all(word in whole for word in words):
            yield Found(title, _excerpt(texts, words[0]))


def _documents(
    view: View[Any], adventure: Adventure[Any, Any]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for note in view.notes.values():
        yield f"{note.topic.title()}: {note.headline}", (note.text,)
    if view.seat == DEALER:
        for scene in adventure.scenes:
            yield f"Scene: {scene.title}", _texts(scene)
        for member in adventure.cast:
            yield f"Cast: {member.name}", member.summary(view.deck)


def _texts(scene: PreparedScene[Any]) -> tuple[str, ...]:
    ways = (text for a in scene.approaches for text in (a.label, a.success.text, a.failure.text))
    return scene.text, scene.notes, *ways, *scene.present


def _excerpt(texts: tuple[str, ...], word: str) -> str:
    """From a little before the word, or from the start if only the title has it."""
    words = next((text for text in texts if word in searchable(text)), " ".join(texts)).split()
    found = next((n for n, each in enumerate(words) if word in searchable(each)), 0)
    start = max(0, found - 6)
    excerpt = shorten(" ".join(words[start:][:60]), _EXCERPT, placeholder="…")
    return f"…{excerpt}" if start else excerpt
