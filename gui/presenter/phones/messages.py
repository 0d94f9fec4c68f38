"""All that a phone can say. It names things on its screen, and never makes a command."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, StringConstraints

from engine.core.cards import Card
from engine.core.chips import Chip
from engine.core.model import NAME_LENGTH, Frozen, Name
from gui.presenter.actions import ActionId

LONGEST_TALE = 2000


class Sit(Frozen):
    kind: Literal["sit"] = "sit"
    seat: Name


class Stand(Frozen):
    """Give up a seat, or stop asking for one."""

    kind: Literal["stand"] = "stand"


class Stage(Frozen):
    kind: Literal["stage"] = "stage"
    card: Card
    pick: str | None = None


class Unstage(Frozen):
    kind: Literal["unstage"] = "unstage"
    card: Card


class Arrange(Frozen):
    kind: Literal["arrange"] = "arrange"
    card: Card
    place: Annotated[int, Field(ge=0, lt=1000)]


class Pick(Frozen):
    """A target, or one of the story’s options."""

    kind: Literal["pick"] = "pick"
    key: str


class Take(Frozen):
    kind: Literal["take"] = "take"
    action: ActionId


class MoveChip(Frozen):
    kind: Literal["chip"] = "chip"
    chip: Chip
    place: str


class LiftChip(Frozen):
    """Asks where it could go."""

    kind: Literal["lift"] = "lift"
    chip: Chip


class Answer(Frozen):
    kind: Literal["answer"] = "answer"
    request: str
    agrees: bool


class Say(Frozen):
    kind: Literal["say"] = "say"
    way: Literal["tale", "boast", "note"]
    text: Annotated[str, StringConstraints(max_length=LONGEST_TALE)]


class Buy(Frozen):
    kind: Literal["buy"] = "buy"
    offer: str
    text: Annotated[str, StringConstraints(max_length=NAME_LENGTH)]


class Read(Frozen):
    """A page of the journal, counted from its end."""

    kind: Literal["read"] = "read"
    page: NonNegativeInt = 0


Move = Stage | Unstage | Pick | Take | MoveChip | Buy
"""These answer what was on the screen, and so go stale."""
Deed = Move | Arrange | Answer | Say
Message = Sit | Stand | Deed | LiftChip | Read


class Tap(Frozen):
    id: Name
    """The same when it is sent again, so that it is done once."""
    run: int = 0
    revision: int = 0
    """With ``run``, the moment that was on the screen."""
    message: Annotated[Message, Field(discriminator="kind")]
