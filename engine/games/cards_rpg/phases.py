"""The moments that the game can be in. Everything here is public."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.model import Frozen, Line, Model, Name

Who = str
"""A player’s seat, or the id of a foe on the stage."""

TARGETS = range(2, 11)
HINTS = {"Looks easy": range(2, 5), "Looks tricky": range(5, 8), "Looks hard": range(8, 11)}
"""Ready-made vague senses of a target, and the targets that each is honest about."""
MOST_FACTORS = 4

Target = Annotated[int, Field(ge=TARGETS[0], le=TARGETS[-1])]
Factors = Annotated[tuple[Name, ...], Field(max_length=MOST_FACTORS)]
Suits = Annotated[tuple[Suit, ...], Field(min_length=1, max_length=len(Suit))]


def hint_for(target: int) -> str:
    return next(hint for hint, targets in HINTS.items() if target in targets)


class Challenge(Model):
    party: list[SeatId]
    description: Line = ""
    factors: Factors = ()
    """What complicates it for every player."""
    modifiers: dict[Who, int] = {}

    @property
    def taking_part(self) -> list[Who]:
        return self.party


class Task(Challenge):
    kind: Literal["task"] = "task"
    suit: Suit
    hint: Line = ""
    target: Target | None = None
    """None until everyone knows it."""
    tried: list[SeatId] = []
    """Who has had a go, or passed. They are no longer waited for, but may try again."""
    beaten_by: SeatId | None = None


class Stance(Frozen):
    """The suits with which somebody fights (C12)."""

    attack: Suits = (Suit.CLUBS,)
    defence: Suits = (Suit.HEARTS, Suit.SPADES)


class Blow(Frozen):
    """An attack that lies face up."""

    attacker: Who
    defender: Who
    worths: Annotated[tuple[int, ...], Field(min_length=1)]
    working: Annotated[str, "words, and not an id"]

    @property
    def value(self) -> int:
        return max(self.worths)


class Exchange(Model):
    """An attack that has been answered: what an overruling has to mend."""

    attacker: Who
    defender: Who
    damage: NonNegativeInt
    """The cards or hit points actually lost."""


class Struggle(Challenge):
    kind: Literal["struggle"] = "struggle"
    against: list[Who]
    """Foes, other players, or both."""
    stance: Stance = Stance()
    stances: dict[Who, Stance] = {}
    """For those who fight otherwise than the rest."""
    round: PositiveInt = 1
    players_to_act: list[SeatId] = []
    foes_to_act: list[Who] = []
    blow: Blow | None = None
    """The attack that awaits its defence."""
    exchange: Exchange | None = None
    """The last to be settled."""
    winners: list[Who] = []
    """Once it is over, the side that was left standing."""

    @property
    def taking_part(self) -> list[Who]:
        return [*self.party, *self.against]

    @property
    def yet_to_act(self) -> list[Who]:
        return [*self.players_to_act, *self.foes_to_act]

    @property
    def attackers(self) -> list[Who]:
        """Who may attack at this moment (C16)."""
        return [] if self.blow else self.players_to_act or self.foes_to_act

    def opponents(self, who: Who) -> list[Who]:
        return self.against if who in self.party else self.party

    def stance_of(self, who: Who) -> Stance:
        return self.stances.get(who, self.stance)

    def rating(self, who: Who, fixed: int) -> int:
        """A rated foe’s value, with any bonus or penalty."""
        return max(0, fixed + self.modifiers.get(who, 0))

    def has_acted(self, who: Who) -> None:
        (self.players_to_act if who in self.players_to_act else self.foes_to_act).remove(who)


class Lull(Model):
    kind: Literal["lull"] = "lull"
    last: Annotated[Task | Struggle, Field(discriminator="kind")] | None = None
    """The challenge that has just ended."""


Phase = Annotated[Lull | Task | Struggle, Field(discriminator="kind")]
