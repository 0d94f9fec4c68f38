"""The moments that the game can be in. Everything here is public."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.model import Frozen, Line, Model, Name
from engine.core.rounds import Rounds
from engine.core.zones import ZoneId
from engine.games.fistful.characters import OnStage

CastId = str

HAND_SIZE = 7
DRAWN = 2
"""How many cards help brings, of which one is kept."""


def offer_to(seat: SeatId) -> ZoneId:
    """Where drawn cards lie while a seat chooses one to keep."""
    return f"offer/{seat}"


def gang_card(member: int) -> ZoneId:
    return f"gang/{member}"


def turned_against(seat: SeatId) -> ZoneId:
    """In a task for several, where the card lies that was turned against one of them."""
    return f"against/{seat}"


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
    others: list[SeatId] = []
    """The rest of those for whom it is called, each of whom succeeds or fails alone (F35)."""
    injures: bool = False
    too_early: bool = False
    """For a poker hand."""
    is_turn: bool = False
    """Whether it is the player's own turn against a foe in a fight."""
    insured_by: list[SeatId] = []
    modifier: int = 0
    gang_size: NonNegativeInt = 0
    pick: NonNegativeInt = 0
    hurt: list[str] = []
    """Once it is settled, who was hurt: what an overruling has to mend."""

    @property
    def party(self) -> list[SeatId]:
        return [self.player, *self.others]

    @property
    def players(self) -> list[SeatId]:
        rival = [self.against.player] if isinstance(self.against, Rival) else []
        return [*self.party, *rival]

    @property
    def insured(self) -> bool:
        return self.player in self.insured_by


class Initiative(Contest):
    kind: Literal["initiative"] = "initiative"
    party: list[SeatId]
    order: list[SeatId] = []
    """Once it is settled, the order of the players, which a fight will keep."""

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
    declared_by: SeatId | None = None
    """Who played it of their own accord, and so cannot stand aside."""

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


Modifier = Annotated[int, Field(ge=-9, le=9)]


class Fight(Rounds):
    """A run of tasks against the same foes (F36). It outlasts the phases of its turns."""

    party: list[SeatId]
    foes: list[CastId]
    suit: Suit
    injures: bool = True
    too_early: bool = False
    modifier: int = 0
    """The players' bonus or penalty on every turn."""
    description: Line = ""
    specialities: dict[str, Name] = {}
    """The one that applies for a player or a foe, for as long as they keep to the fight's suit."""
    helped: list[SeatId] = []
    """Who has helped this round."""
    failures: NonNegativeInt = 0

    def standing(self, cast: Mapping[CastId, OnStage]) -> list[CastId]:
        return [foe for foe in self.foes if cast[foe].left]

    def opposition(self, foe: CastId, cast: Mapping[CastId, OnStage]) -> Opposition:
        """Whichever of the named is chosen leads the rest (F17)."""
        if cast[foe].is_extra:
            return Gang(extra=foe) if self.injures else Person(extra=foe)
        rest = (who for who in self.standing(cast) if who != foe and not cast[who].is_extra)
        return Adversary(leader=foe, henchmen=tuple(rest))

    def turn(
        self, seat: SeatId, foe: CastId, cast: Mapping[CastId, OnStage], suit: Suit | None = None
    ) -> Task:
        """The task that it would be."""
        against, sides = self.opposition(foe, cast), {seat: seat, DEALER: foe}
        applying = self.specialities if suit in (None, self.suit) else {}
        return Task(
            player=seat,
            suit=suit or self.suit,
            against=against,
            description=self.description,
            specialities={side: applying[who] for side, who in sides.items() if who in applying},
            injures=self.injures,
            too_early=self.too_early,
            modifier=self.modifier,
            is_turn=True,
            gang_size=cast[foe].left if isinstance(against, Gang) else 0,
        )


class Lull(Model):
    kind: Literal["lull"] = "lull"
    last: Annotated[Task | Initiative | Showdown, Field(discriminator="kind")] | None = None
    """The challenge whose picture is on the felt."""


Phase = Annotated[Lull | Task | Initiative | Showdown, Field(discriminator="kind")]
