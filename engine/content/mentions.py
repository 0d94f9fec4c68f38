"""Names that a setting or adventure gives in one place, and mentions in others."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from engine.content.spelling import folded

Spellings = Mapping[str, str]

_MENTIONS = {
    ("skills",): ("skills",),
    ("cast", "name"): ("against", "henchmen", "villain", "foe", "cast", "wings"),
    ("scenes", "title"): ("next",),
}
"""The keys that lead to where names are given, and the keys under which they are mentioned."""


def respelt(data: Any) -> Any:
    """With each mention spelt as the name was given, wherever only one can be meant.

    >>> respelt({"skills": ["First aid"], "characters": [{"skills": {"FIRST AID": 3}}]})
    {'skills': ['First aid'], 'characters': [{'skills': {'First aid': 3}}]}
    """
    given = {key: _spellings(data, path) for path, keys in _MENTIONS.items() for key in keys}
    return _respelt(data, given, {})


def _spellings(data: Any, path: tuple[str, ...]) -> Spellings:
    names = set(_names(data, path))
    alike = Counter(map(folded, names))
    return {folded(name): name for name in names if alike[folded(name)] == 1}


def _names(value: Any, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _names(item, path)
    elif isinstance(value, dict) and path:
        yield from _names(value.get(path[0]), path[1:])
    elif isinstance(value, str) and not path:
        yield value


def _respelt(value: Any, given: Mapping[str, Spellings], names: Spellings) -> Any:
    if isinstance(value, list):
        return [_respelt(item, given, names) for item in value]
    if isinstance(value, dict):
        names = {} if "name" in value else names  # The keys of a person mention nobody.
        meant = {
            _respelt(key, given, names): _respelt(item, given, given.get(key, {}))
            for key, item in value.items()
        }
        return meant if len(meant) == len(value) else value  # Two ranks for one skill are a fault.
    return names.get(folded(value), value) if names and isinstance(value, str) else value
