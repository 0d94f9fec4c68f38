"""Those of the cast who have been on the stage, as they were when they left it."""

from typing import Generic, TypeVar

from pydantic import NonNegativeInt

from engine.core.model import Frozen

LONGEST_ROSTER = 100
"""Beyond it, whoever left longest ago is forgotten."""

MemberT = TypeVar("MemberT")


class Absentee(Frozen, Generic[MemberT]):
    member: MemberT
    left: NonNegativeInt | None = None
    """Their chips, their hit points or how many of them still stand, unless they are unhurt."""
    is_beaten: bool = False
