"""Commands as JSON that says which they are, since ``Fold`` and ``Raise`` have the same fields.

Reading takes a :class:`Vocabulary` as pydantic's context.
"""

from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainSerializer, SerializeAsAny, ValidationInfo

from engine.core.command import Command
from engine.core.seats import Sheet

_KEY = "do"


class Vocabulary:
    """What one game's commands and characters are called."""

    def __init__(self, commands: Iterable[type[Command]], sheet: type[Sheet]) -> None:
        self.commands = {kind.__name__: kind for kind in commands}
        self.sheet = sheet


def _write_command(command: Command) -> dict[str, Any]:
    return {_KEY: type(command).__name__, **command.model_dump(mode="json")}


def _read_command(data: Any, info: ValidationInfo) -> Any:
    if not (isinstance(data, dict) and isinstance(info.context, Vocabulary)):
        return data
    fields = dict(data)
    if (kind := info.context.commands.get(str(fields.pop(_KEY, "")))) is None:
        raise ValueError("this game has no such command")
    return kind.model_validate(fields, context=info.context)


def _read_sheet(data: Any, info: ValidationInfo) -> Any:
    is_known = isinstance(data, dict) and isinstance(info.context, Vocabulary)
    return info.context.sheet.model_validate(data) if is_known and info.context else data


AnyCommand = Annotated[Command, BeforeValidator(_read_command), PlainSerializer(_write_command)]
AnySheet = Annotated[SerializeAsAny[Sheet], BeforeValidator(_read_sheet)]
