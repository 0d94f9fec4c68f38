"""Text as every search compares it."""

import re
from collections.abc import Iterable
from unicodedata import normalize

_ACCENT = re.compile(r"[\u0300-\u036f\xad]")
_PLAINER = {"’": "'", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}
"""What Unicode does not take apart."""


def searchable(text: str) -> str:
    """As anyone could type it: in small letters, with no accents and a typewriter's apostrophe.

    >>> searchable("José’s ﬁrst Smørrebrød")
    "jose's first smorrebrod"
    """
    text = _ACCENT.sub("", normalize("NFKD", text)).casefold()
    for letter, plainer in _PLAINER.items():
        text = text.replace(letter, plainer)
    return normalize("NFC", text)


def spellings(sought: Iterable[str], text: str) -> set[str]:
    """The parts of a text's words that a search finds, in small letters.

    >>> spellings(["jose"], "Was it José’s?")
    {'josé'}
    """
    found = set()
    for wanted in filter(None, map(searchable, sought)):
        for word in set(text.lower().split()):
            if wanted in searchable(word):
                owners = [place for place, letter in enumerate(word) for _ in searchable(letter)]
                start = searchable(word).index(wanted)
                found.add(word[owners[start] : owners[start + len(wanted) - 1] + 1])
    return found
