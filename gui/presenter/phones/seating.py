"""The code and who holds each seat. It outlasts a restart, and is kept apart from the campaign."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, StringConstraints, ValidationError

from engine.core.audience import SeatId
from engine.core.model import Model
from engine.storage import disk
from engine.storage.paths import phones_of

Visitor = str
"""A digest of one browser’s token. The token itself is kept nowhere on this side."""

CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
"""Without those that are mistaken for each other."""
CODE_LENGTH = 8


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Seating(Model):
    code: Annotated[str, StringConstraints(pattern=f"^[{CODE_LETTERS}]{{{CODE_LENGTH}}}$")] = Field(
        default_factory=_new_code
    )
    host: str = ""
    port: Annotated[int, Field(ge=0, le=65535)] = 0
    is_on: bool = False
    """Found so on opening the campaign, it means that the program was cut off."""
    run: int = 0
    """Counts the openings, since revisions start again at each."""
    holders: dict[SeatId, Visitor] = {}

    @classmethod
    def of(cls, campaign: Path) -> Self:
        try:
            return cls.model_validate_json(phones_of(campaign).read_bytes())
        except (OSError, ValidationError):
            return cls()

    def keep(self, campaign: Path) -> None:
        with suppress(OSError):  # The cost is a second scan after a restart.
            path = phones_of(campaign)
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            disk.write(path, [self.model_dump_json().encode()])

    def seat_of(self, visitor: Visitor) -> SeatId | None:
        return next((seat for seat, holder in self.holders.items() if holder == visitor), None)
