"""Bringing a file of an earlier format up to date.

A step takes the plain JSON of one format and returns that of the next. It imports no model,
because models move on and a step must not. Recovery files are folded in before any step runs.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from engine.content.errors import Damaged, TooNew
from engine.storage.format_1 import to_format_2

Document = dict[str, Any]
Step = Callable[[Document], Document]

STEPS: Sequence[Step] = (to_format_2,)
"""The first turns format 1 into format 2, and so on."""

FORMAT = len(STEPS) + 1


def format_of(document: Document, path: Path, newest: int = FORMAT) -> int:
    number = document.get("format")
    if isinstance(number, str) and number.strip().isdecimal() and len(number) < 10:
        number = int(number)
    if isinstance(number, float) and number.is_integer():
        number = int(number)
    if type(number) is not int or number < 1:
        raise Damaged(f"{path.name} has a fault at format: it should be a number, such as 1.")
    if number > newest:
        raise TooNew(
            f"{path.name} is in format {number}, from a newer Jokers In. This version reads"
            f" up to format {newest}: update it to open the campaign."
        )
    return number


def migrate(document: Document, path: Path, steps: Sequence[Step] = STEPS) -> Document:
    newest = len(steps) + 1
    for number in range(format_of(document, path, newest), newest):
        try:
            document = steps[number - 1](document)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Damaged(f"{path.name} is not a whole campaign of format {number}.") from error
    return document | {"format": newest}
