"""Something that a button or a menu offers. A device takes it; it does nothing by itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from engine.core.audience import SeatId
from engine.core.cards import Card
from engine.core.command import Command


@dataclass(frozen=True)
class Action:
    """It gives a command, stages cards, does something else, or opens further choices."""

    label: str
    command: Command | None = None
    primary: bool = False
    """The usual next step. It has the end of the bar, and Enter takes it if no other is gold."""
    why_not: str = ""
    """What is missing, when no command can be made yet."""
    following: tuple[Command, ...] = ()
    """Done with the command, as one action."""
    stage: tuple[Card, ...] = ()
    """Put forward, after any command."""
    then: Callable[[], object] | None = None
    choices: tuple["Action", ...] = ()
    checked: bool | None = None
    hint: str = ""
    gold: bool | None = None
    """Where the gold does not follow ``primary``: on a hint's advice, and off a certain loss."""
    forfeits: bool = False
    """It throws the play away, so a phone keeps it out from under the thumb."""
    pointed: bool = False
    """Whether a hint or a lesson is pointing at it."""
    spare: bool = False
    """A key does the same, so its button gives way when the bar is short of room."""
    chip_to: str | None = None
    """Taking one of the seat's chips to this place does the same."""
    turn_to: SeatId | None = None
    """A seat whose hand it brings to the front, face down."""
    afresh: Callable[[], Command] | None = None
    """Makes the command again when it is given, for one that goes stale while it is offered."""

    @property
    def is_gold(self) -> bool:
        return self.primary if self.gold is None else self.gold


def claim_button(claim: Action) -> Action:
    """A speciality that lies beside the hand, as a button in the bar."""
    return replace(claim, label=f"Claim {claim.label}", checked=None)


def losing(action: Action) -> Action:
    """A play that is sure to fail. It keeps its place and its key, but is not held out."""
    return replace(action, gold=False, hint="This is sure to fail.")


NOT_ON_OFFER = "That is not on offer now."

ActionId = tuple[str, ...]
"""An action's label, after those of the menus that lead to it."""


def find(actions: Iterable[Action], action_id: ActionId) -> Action | None:
    found = None
    for label in action_id:
        if (found := next((each for each in actions if each.label == label), None)) is None:
            break
        actions = found.choices
    return found
