"""The one way in for every file, which turns whatever is wrong into one message."""

import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from engine.content import limits
from engine.content.errors import Damaged, StorageError, cause
from engine.content.json_syntax import Unreadable, parse_json
from engine.content.mentions import respelt
from engine.content.spelling import Fault, Place, quoted, tidied

M = TypeVar("M", bound=BaseModel)

# By the first word of pydantic's name for an error, unless the whole name is here.
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "string_type": "text in double quotes",
    "list": "a list in [square brackets]",
    "tuple": "a list in [square brackets]",
    "dict": "an object in {curly brackets}",
    "model": "an object in {curly brackets}",
}


def read_bytes(path: Path, most: int) -> bytes:
    """Of a file that has more than the most, one byte more, for the caller to refuse."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "not an ordinary file"
            raise StorageError(f"{path.name or path} is {kind}.")
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise StorageError(f"{path.name} cannot be read: {cause(error)}.") from error


def read_json(path: Path) -> dict[str, Any]:
    try:
        data = parse_json(read_bytes(path, limits.FILE_BYTES))
    except Unreadable as error:
        raise Damaged(f"{path.name} {error}.") from error
    if not isinstance(data, dict):
        raise Damaged(f"{path.name} is not a Jokers In file: it should start with {{.")
    return data


def parse(model: type[M], data: Any, path: Path, *within: str | int) -> M:
    """Make a model of some JSON, however it is spelt, or say where in the file it is wrong."""
    try:
        return _validated(model, data)
    except Fault as fault:
        raise damaged(path, [*_steps(None, within), *_steps(data, fault.place)], fault) from fault


def damaged(path: Path, place: Iterable[str], why: object) -> Damaged:
    where = " > ".join(place) or "the top"
    return Damaged(" ".join(f"{path.name} has a fault at {where}: {why}".splitlines()))


def _validated(model: type[M], data: Any) -> M:
    try:
        try:
            return model.model_validate(data)
        except ValidationError:
            return model.model_validate(data := respelt(tidied(model, data)))
    except ValidationError as error:
        raise _fault(error, data) from error
    except (LookupError, ArithmeticError, MemoryError) as error:
        # A validator that checks one thing has tripped over another.
        raise Fault((), "its parts do not fit together.") from error


def _fault(error: ValidationError, data: Any) -> Fault:
    first = error.errors(include_url=False)[0]
    kind, place, given = first["type"], first["loc"], first["input"]
    if kind == "missing":
        return Fault(_real(data, place[:-1]), f"the key “{place[-1]}” is missing.")
    if expected := _EXPECTED.get(kind) or _EXPECTED.get(kind.partition("_")[0]):
        why = f"it should be {expected}, not {quoted(given)}"
    elif kind == "string_pattern_mismatch":
        colour = first["ctx"]["pattern"].startswith("^#")
        why = f"{quoted(given)} is not {'a colour such as #1d5a3c' if colour else 'allowed here'}"
    elif kind in ("value_error", "assertion_error"):
        why = first["msg"].partition(", ")[2]
    else:
        _, should, rest = first["msg"].partition(" should")
        why = f"it should{rest}".replace(" after validation", "") if should else first["msg"]
    return Fault(_real(data, place), why[:300].rstrip(".") + ".")


def _real(data: Any, place: Place) -> Place:
    """Leave out the steps that pydantic adds for the members of a union."""
    steps = []
    for step in place:
        with suppress(LookupError, TypeError):
            data = data[step]
            steps.append(step)
    return tuple(steps)


def _steps(data: Any, place: Place) -> Iterator[str]:
    """A place in words. Items are counted from 1, and named where they have a name."""
    for step in place:
        if isinstance(step, str):
            data = data.get(step) if isinstance(data, dict) else None
            yield quoted(step)[1:-1]
        else:
            data = data[step] if isinstance(data, list) else None
            name = data.get("name") or data.get("title") if isinstance(data, dict) else None
            yield (
                f"item {step + 1} ({quoted(name)})" if isinstance(name, str) else f"item {step + 1}"
            )
