"""Telling things apart: by a number after a name that is taken, or by an id."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count


def numbered(name: str, longest: int | None = None) -> Iterator[str]:
    """The name itself, then with each number in turn, cut so that the number fits."""
    yield name[:longest]
    for number in (f" {n}" for n in count(2)):
        yield name[: longest and longest - len(number)].rstrip() + number


def unused_name(name: str, taken: Iterable[str], longest: int | None = None) -> str:
    """The name, with a number if it needs one. Letter case tells nothing apart.

    >>> unused_name("Wuxia", ["wuxia", "Wuxia 2"]), unused_name("Wuxia", ["Wuxia"], longest=5)
    ('Wuxia 3', 'Wux 2')
    """
    used = {each.casefold() for each in taken}
    return next(each for each in numbered(name, longest) if each.casefold() not in used)


def id_for(name: str) -> str:
    """The id of what has been given none, so that a file read twice reads the same."""
    return sha256(name.encode()).hexdigest()[:8]
