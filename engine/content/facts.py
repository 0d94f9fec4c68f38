"""How a tale asks for the campaign's notes, and changes them.

A *term* is the id of a note, or a topic such as “friend” for any note of it, with or without “not”
in front. What a scene ``needs`` and what a branch ``leaves`` are both lists of terms.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Annotated

from pydantic import AfterValidator, Field

from engine.core.model import Frozen, Name, Text
from engine.core.notes import Note, Topic
from engine.text.prose import capitalised

BLANK = re.compile(r"\{(\w*)\}")
ROLES = (Topic.FRIEND, Topic.ENEMY, Topic.THING, Topic.CLUE)
"""The topics that are also blanks, for a note of that topic to be cast in."""
MOST_TERMS = 8

_NOT = "not "


def _plain(term: str) -> str:
    return " ".join(term.casefold().split())


Term = Annotated[Name, AfterValidator(_plain)]
Terms = Annotated[tuple[Term, ...], Field(max_length=MOST_TERMS)]


def subject(term: str) -> str:
    """
    >>> subject("not ferryman"), subject("ferryman")
    ('ferryman', 'ferryman')
    """
    return term.removeprefix(_NOT)


def is_denial(term: str) -> bool:
    return term.startswith(_NOT)


def denial(key: str) -> str:
    return _NOT + key


def in_case_of(blank: str, words: str) -> str:
    """Words for a blank, with a capital if it has one."""
    return capitalised(words) if blank[0].isupper() else words


class Fact(Note):
    """A note that a tale can leave behind. Its title is written as within a sentence."""

    id: Term
    when_full: Text = ""
    """Told when a clock fills."""

    @property
    def note(self) -> Note:
        return Note(**self.model_dump(include=set(Note.model_fields)))


class Callback(Frozen):
    """A sentence that is told only if something is so."""

    needs: Terms = ()
    text: Annotated[Text, Field(min_length=1)]


def naming_faults(facts: Sequence[Fact], reserved: Collection[str] = ()) -> Iterator[str]:
    seen = set[str]()
    for fact in facts:
        if fact.id in seen:
            yield f"two facts have the id “{fact.id}”"
        if fact.id in (*Topic, *reserved) or is_denial(fact.id):
            yield f"“{fact.id}” has a meaning of its own, and cannot be the id of a fact"
        seen.add(fact.id)


def term_faults(needs: Sequence[str], leaves: Sequence[str], ids: Collection[str]) -> Iterator[str]:
    for key in map(subject, (*needs, *leaves)):
        if key not in ids and key not in (*ROLES, Topic.CLOCK):
            yield f"no fact has the id “{key}”{suggestion(key, ids)}"
    for term in leaves:
        if term in ROLES:
            yield f"“{term}” cannot be left behind: give the id of one"
        elif subject(term) in ROLES and subject(term) not in needs:
            yield f"“{term}” is left behind by something that does not need “{subject(term)}”"


def suggestion(word: str, known: Iterable[str]) -> str:
    return "".join(f" (perhaps “{near}”)" for near in get_close_matches(word, known, 1))
