"""The moments that the game can be in. Everything here is public."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.model import Frozen, Line, Model, Name
from engine.core.zones import ZoneId

CastId = str

HAND_SIZE = 7
DRAWN = 2
"""How many cards help brings, of which one is kept."""


def offer_to(seat: SeatId) -> ZoneId:
    """Where drawn cards lie while a seat chooses one to keep."""
    return f"offer/{seat}"


def gang_card(member: int) -> ZoneId:
    return f"gang/{member}"


class Thing(Frozen):
    kind: Literal["thing"] = "thing"
    target: Annotated[int, Field(ge=1, le=30)]


class Person(Frozen):
    """An ordinary person: one of the cast's extras, or anybody at all."""

    kind: Literal["person"] = "person"
    extra: CastId | None = None


class Gang(Frozen):
    kind: Literal["gang"] = "gang"
    extra: CastId


class Adversary(Frozen):
    kind: Literal["adversary"] = "adversary"
    leader: CastId
    henchmen: tuple[CastId, ...] = ()


class Rival(Frozen):
    """Another player."""

    kind: Literal["rival"] = "rival"
    player: SeatId


Opposition = Annotated[Thing | Person | Gang | Adversary | Rival, Field(discriminator="kind")]


def figurehead(against: Opposition) -> str | None:
    """The id of whoever stands for the opposition, if anyone in particular does."""
    match against:
        case Person() | Gang():
            return against.extra
        case Adversary():
            return against.leader
        case Rival():
            return against.player
    return None


def opposing_seat(against: Opposition) -> SeatId:
    return against.player if isinstance(against, Rival) else DEALER


class Contest(Model):
    """What tasks, initiative and showdowns have in common."""

    suit: Suit
    against: Opposition
    description: Line = ""
    specialities: dict[SeatId, Name] = {}
    """The one that applies for each side. The Dealer's is the opposition's."""
    helped: list[str] = []
    keeping: dict[SeatId, str] = {}
    """Seats that must keep one of some drawn cards, and whose help drew them."""
    played: list[SeatId] = []

    @property
    def players(self) -> list[SeatId]:
        """The players who are acting."""
        raise NotImplementedError

    @property
    def yet_to_play(self) -> list[SeatId]:
        sides = [*self.players, DEALER] if isinstance(self.against, Adversary) else self.players
        return [seat for seat in sides if seat not in self.played]


def cards_seen_by(seat: SeatId, contest: Contest) -> int:
    """How many cards a side of a contest gets to choose from."""
    if seat != DEALER:
        return HAND_SIZE
    if isinstance(contest.against, Adversary):
        return HAND_SIZE + DRAWN * len(contest.against.henchmen)
    return HAND_SIZE if isinstance(contest, Showdown) else 1


class Task(Contest):
    kind: Literal["task"] = "task"
    player: SeatId
    injures: bool = False
    insured: bool = False
    modifier: int = 0
    gang_size: NonNegativeInt = 0
    pick: NonNegativeInt = 0
    hurt: list[str] = []
    """Once it is settled, who was hurt: what an overruling has to mend."""

    @property
    def players(self) -> list[SeatId]:
        rival = [self.against.player] if isinstance(self.against, Rival) else []
        return [self.player, *rival]


class Initiative(Contest):
    kind: Literal["initiative"] = "initiative"
    party: list[SeatId]

    @property
    def players(self) -> list[SeatId]:
        return self.party


class Showdown(Contest):
    kind: Literal["showdown"] = "showdown"
    stage: Literal["laying", "betting", "outbid", "open"] = "laying"
    """Open means that a challenger has not won, and another may step up."""
    player: SeatId
    limit: PositiveInt
    stake: NonNegativeInt = 0

    @property
    def players(self) -> list[SeatId]:
        return [self.player]

    @property
    def yet_to_play(self) -> list[SeatId]:
        return [self.player] if self.stage == "laying" else []

    @property
    def matched(self) -> int:
        return min(self.stake, self.limit)

    @property
    def is_betting(self) -> bool:
        return self.stage in ("betting", "outbid")


class Lull(Model):
    kind: Literal["lull"] = "lull"
    last: Annotated[Task | Initiative | Showdown, Field(discriminator="kind")] | None = None
    """The challenge whose picture is on the felt."""


Phase = Annotated[Lull | Task | Initiative | Showdown, Field(discriminator="kind")]
