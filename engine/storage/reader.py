"""The one way in for every file, which turns whatever is wrong into one message."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from engine.storage.errors import Damaged, StorageError

M = TypeVar("M", bound=BaseModel)


def read_json(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise StorageError(f"{path.name} cannot be read: {error.strerror}.") from error
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Damaged(f"{path.name} is not valid JSON at {place}: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise Damaged(f"{path.name} is not a JSON text file.") from error
    if not isinstance(data, dict):
        raise Damaged(f"{path.name} is not a Jokers In file.")
    return data


def parse(model: type[M], data: object, path: Path, within: str = "") -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(str(part) for part in (within, *fault["loc"]) if part != "")
        cause = fault["msg"].removeprefix("Value error, ")
        raise Damaged(f"{path.name} has a fault at {place or 'the top'}: {cause}.") from error
