"""Forms for facts and callbacks, which settings and adventures both have."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from engine.content.facts import ROLES
from engine.core.notes import Topic
from gui.forms.entry_form import Entry, EntryForm
from gui.forms.outline import Node, Table, heading

ABOUT_TERMS = (
    "What is needed or left is a list of facts, by id or as any friend, enemy, thing or clue."
    " “clock” is needed full, or left a tick on. Put “not” in front for the opposite."
)
_CALLBACK = {"needs": [], "text": "A new sentence."}


class FactForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._line("id", "Id, by which it is needed and left")
        yield self._line("title", "Its name, as within a sentence")
        if self._entry["topic"] != Topic.CLOCK:
            yield self._one_of("topic", "What it is", {t.value: t.title() for t in ROLES})
        yield self._prose("text", "Shown beside it")


class CallbackForm(EntryForm):
    def _parts(self) -> Iterator[QWidget]:
        yield self._words("needs", "It needs")
        yield self._prose("text", "Told if that is so")


def facts(entries: list[Entry], form: type[FactForm]) -> Node:
    blank = {"id": f"fact {len(entries) + 1}", "topic": Topic.FRIEND.value, "title": "a stranger"}
    table = Table(entries, blank=blank)
    return heading("Facts", table, lambda entry, table: Node("title", entry, form, table))


def callbacks(title: str, entries: list[Entry]) -> Node:
    table = Table(entries, blank=_CALLBACK)
    return heading(title, table, lambda entry, table: Node("text", entry, CallbackForm, table))
