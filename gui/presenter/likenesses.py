"""What each person at the table or on the stage looks like."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.core.portrait import Portrait
from engine.core.views import View

STRANGER = "stranger"
"""Stands for an opponent who is nobody in particular."""


@dataclass(frozen=True)
class Likeness:
    name: str
    """From which the parts follow that the portrait leaves out."""
    portrait: Portrait | None = None
    picture: bytes | None = None
    """The user's own, which is shown instead."""

    @classmethod
    def of(cls, person: Any, pictures: Mapping[str, bytes]) -> "Likeness":
        """From a character's sheet, or a member of the cast."""
        portrait = person.portrait
        key = portrait and portrait.picture
        return cls(person.name, portrait, pictures.get(key) if key else None)


def likenesses(view: View[Any], pictures: Mapping[str, bytes]) -> dict[str, Likeness]:
    """Of those in the view, by id. No other picture of the campaign's is let through."""
    people = {seat: sitter.sheet for seat, sitter in view.seats.items()} | view.members
    return {who: Likeness.of(person, pictures) for who, person in people.items()}
