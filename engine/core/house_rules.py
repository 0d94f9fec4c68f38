"""Switches: the house rules that a campaign chooses and keeps."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from engine.core.model import Frozen

Position = str | int


@dataclass(frozen=True, eq=False)
class Switch:
    """Annotates a field of :class:`HouseRules` with what players need in order to choose."""

    title: str
    rule: str
    positions: Mapping[Position, str]
    """Each value, explained in a line."""


class HouseRules(Frozen):
    @classmethod
    def switches(cls) -> dict[str, Switch]:
        return {
            name: note
            for name, field in cls.model_fields.items()
            for note in field.metadata
            if isinstance(note, Switch)
        }

    def position(self, switch: str) -> Position:
        position: Position = getattr(self, switch)
        return position

    def switched(self, switch: str, position: Position) -> Self:
        return self.model_validate(self.model_dump() | {switch: position})
