"""Choosing art by the words of a name, in the same way on every machine."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def stems(text: str) -> set[str]:
    """Its words, without case, numbers or a plural's ending.

    >>> sorted(stems("3 Giant rats"))
    ['giant', 'rat']
    """
    return {word.removesuffix("s") if len(word) > 3 else word for word in words(text)}


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", text.casefold())


def steadily(options: Sequence[T], seed: str) -> T:
    return options[int.from_bytes(sha256(ascii(seed).encode()).digest()) % len(options)]
