"""Ready challenges for A Fistful of Aces, and the adventures that hold them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from engine.content.adventures import Adventure
from engine.content.scenes import Ready, find
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.command import Command, Refused, require
from engine.core.model import Name
from engine.games.fistful import terms
from engine.games.fistful.calls import CallInitiative, CallShowdown, CallTask
from engine.games.fistful.cast import BringIn
from engine.games.fistful.characters import Extra, Member, Named
from engine.games.fistful.fights import CallFight
from engine.games.fistful.phases import (
    Adversary,
    Gang,
    Modifier,
    Opposition,
    Person,
    Rival,
    Thing,
    figurehead,
)
from engine.games.fistful.view import FistfulView
from engine.text.prose import listed

_STEM = 5


def _apt(held: Iterable[str], wanted: Iterable[str]) -> str | None:
    """The first held speciality that starts like a wanted one: “brawler” is “brawling”."""
    stems = {speciality.casefold()[:_STEM] for speciality in wanted}
    return next((name for name in held if name.casefold()[:_STEM] in stems), None)


def _with_injury(terms: str, injures: bool) -> str:
    return f"{terms}, and it can injure" if injures else terms


class _Ready(Ready):
    against: Name | None = None
    henchmen: tuple[Name, ...] = ()
    specialities: tuple[Name, ...] = ()
    """Those that apply, for whichever player has one."""
    their_speciality: Name | None = None

    @property
    def cast(self) -> tuple[str, ...]:
        return (self.against, *self.henchmen) if self.against else self.henchmen

    def fault(self, cast: Mapping[str, Member]) -> str | None:
        members = [cast[name] for name in self.cast]
        if ally := next((m for m in members if isinstance(m, Named) and m.ally), None):
            return f"{ally.name} is an ally, and opposes nobody"
        if self.henchmen and not self._may_follow(members):
            return "henchmen, and the one that they follow, must be named adversaries"
        if len(set(self.cast)) < len(self.cast):
            return "an adversary can take part only once"
        theirs = members[0].every_speciality if members else ()
        if self.their_speciality not in (None, *theirs):
            return f"the opposition has no speciality called “{self.their_speciality}”"
        return None

    def _may_follow(self, members: Sequence[Member]) -> bool:
        return bool(self.against) and all(isinstance(member, Named) for member in members)

    def applying(self, view: FistfulView, party: Sequence[SeatId]) -> dict[SeatId, str]:
        found = {seat: _apt(view.specialities_of(seat), self.specialities) for seat in party}
        found[DEALER] = self.their_speciality
        return {seat: speciality for seat, speciality in found.items() if speciality}

    def _opposition(self, view: FistfulView, extras: type[Person | Gang]) -> Opposition:
        if self.against is None:
            return Person()
        leader = find(view, self.against)
        if view.cast[leader].is_extra:
            return extras(extra=leader)
        return Adversary(leader=leader, henchmen=tuple(find(view, n) for n in self.henchmen))

    def _versus(self, view: FistfulView, suit: Suit, whom: str = "") -> str:
        whom = whom or listed(self.cast) or "a stranger"
        return f"{view.deck.meaning(suit, view.suits)} against {whom}"


class _ForOne(_Ready):
    suit: Suit

    @property
    def players(self) -> int | None:
        return 1

    def _task(
        self, view: FistfulView, party: Sequence[SeatId], against: Opposition, description: str
    ) -> CallTask:
        return CallTask(
            player=party[0],
            suit=self.suit,
            against=against,
            description=description,
            specialities=self.applying(view, party),
        )

    def _require_players(self, party: Sequence[SeatId]) -> None:
        wanted = "one player" if self.players == 1 else "two players"
        require(len(party) == self.players, f"Choose {wanted}.")


class ReadyTask(_ForOne):
    """Against a target, one of the cast, or with neither a stranger."""

    kind: Literal["task"] = "task"
    everyone: bool = False
    """Whether the whole party faces it, each succeeding or failing alone (F35)."""
    target: Annotated[int, Field(ge=1, le=30)] | None = None
    injures: bool = False

    @model_validator(mode="after")
    def _has_one_opposition(self) -> Self:
        if self.target and self.cast:
            raise ValueError("a task has a “target” or is “against” somebody, but not both")
        return self

    @property
    def players(self) -> int | None:
        return None

    @property
    def is_for_everyone(self) -> bool:
        return self.everyone

    def fault(self, cast: Mapping[str, Member]) -> str | None:
        if self.everyone and self.against and isinstance(cast[self.against], Named):
            return f"everyone against {self.against} is a fight, and not a task"
        return super().fault(cast)

    def call(self, view: FistfulView, party: Sequence[SeatId], description: str = "") -> Command:
        require(party, "Choose at least one player.")
        against = Thing(target=self.target) if self.target else self._opposition(view, Person)
        call = self._task(view, party, against, description)
        return call.model_copy(update={"injures": self.injures, "others": tuple(party[1:])})

    def terms(self, view: FistfulView) -> str:
        whom = terms.difficulty(self.target) if self.target else ""
        return _with_injury(self._versus(view, self.suit, whom), self.injures)


class ReadyGang(_ForOne):
    kind: Literal["gang"] = "gang"
    against: Name

    def fault(self, cast: Mapping[str, Member]) -> str | None:
        if not isinstance(cast[self.against], Extra):
            return f"a gang is made of extras, and {self.against} is named"
        return super().fault(cast)

    def call(self, view: FistfulView, party: Sequence[SeatId], description: str = "") -> Command:
        self._require_players(party)
        return self._task(view, party, self._opposition(view, Gang), description)

    def terms(self, view: FistfulView) -> str:
        return f"{self._versus(view, self.suit, terms.gang(self.against))}, one at a time"


class ReadyFight(_Ready):
    """The whole party, round after round (F36). Any foe can be among the ``henchmen``."""

    kind: Literal["fight"] = "fight"
    suit: Suit
    against: Name
    injures: bool = True
    too_early: bool = False
    modifier: Modifier = 0

    @property
    def is_for_everyone(self) -> bool:
        return True

    @property
    def is_fight(self) -> bool:
        return True

    def _may_follow(self, members: Sequence[Member]) -> bool:
        return True

    def call(self, view: FistfulView, party: Sequence[SeatId], description: str = "") -> Command:
        foes = tuple(find(view, name) for name in self.cast)
        applying = self.applying(view, party)
        return CallFight(
            party=tuple(party),
            foes=foes,
            suit=self.suit,
            injures=self.injures,
            too_early=self.too_early,
            modifier=self.modifier,
            description=description,
            specialities={foes[0] if who == DEALER else who: applying[who] for who in applying},
        )

    def terms(self, view: FistfulView) -> str:
        fight = f"A fight in {self._versus(view, self.suit)}"
        return (
            f"{fight}, at {self.modifier:+d}".replace(", at -", ", at −")
            if self.modifier
            else fight
        )


class ReadyRivals(_ForOne):
    """The first of two players against the second."""

    kind: Literal["rivals"] = "rivals"
    against: None = None
    injures: bool = False

    @property
    def players(self) -> int:
        return 2

    def call(self, view: FistfulView, party: Sequence[SeatId], description: str = "") -> Command:
        self._require_players(party)
        call = self._task(view, party, Rival(player=party[1]), description)
        return call.model_copy(update={"injures": self.injures})

    def terms(self, view: FistfulView) -> str:
        return _with_injury(self._versus(view, self.suit, "another player"), self.injures)


class ReadyShowdown(_ForOne):
    kind: Literal["showdown"] = "showdown"
    against: Name

    def call(self, view: FistfulView, party: Sequence[SeatId], description: str = "") -> Command:
        self._require_players(party)
        return CallShowdown(
            player=party[0],
            suit=self.suit,
            against=self._opposition(view, Gang),
            description=description,
            specialities=self.applying(view, party),
        )

    def terms(self, view: FistfulView) -> str:
        return f"A poker hand in {self._versus(view, self.suit)}"


class ReadyInitiative(_Ready):
    kind: Literal["initiative"] = "initiative"

    @property
    def suit(self) -> Suit:
        return Suit.CLUBS

    @property
    def is_for_everyone(self) -> bool:
        return True

    def call(self, view: FistfulView, party: Sequence[SeatId], description: str = "") -> Command:
        return CallInitiative(
            party=tuple(party),
            against=self._opposition(view, Person),
            description=description,
            specialities=self.applying(view, party),
        )

    def terms(self, view: FistfulView) -> str:
        return f"Who goes first: {self._versus(view, self.suit)}"

    def describe(self, view: FistfulView) -> str:
        return f"{self.terms(view)}, for everyone"


Challenge = Annotated[
    ReadyTask | ReadyGang | ReadyFight | ReadyRivals | ReadyShowdown | ReadyInitiative,
    Field(discriminator="kind"),
]


def _ready_fight(call: CallFight, view: FistfulView) -> ReadyFight:
    require(call.foes and set(call.foes) <= set(view.cast), "Bring in the cast first.")
    first, *rest = (view.cast_names[foe] for foe in call.foes)
    return ReadyFight(
        against=first,
        henchmen=tuple(rest),
        their_speciality=call.specialities.get(call.foes[0]),
        **call.model_dump(include={"suit", "injures", "too_early", "modifier"}),
    )


class FistfulAdventure(Adventure[Challenge, Member]):
    game: Literal["fistful"] = "fistful"

    @classmethod
    def ready(cls, call: Command, view: FistfulView) -> Challenge:
        if isinstance(call, CallFight):
            return _ready_fight(call, view)
        if not isinstance(call, CallTask | CallShowdown | CallInitiative):
            raise Refused("Fill in a challenge first.")
        against = call.against
        leader = None if isinstance(against, Rival) else figurehead(against)
        henchmen = against.henchmen if isinstance(against, Adversary) else ()
        require({leader, *henchmen} <= {None, *view.cast}, "Bring in the cast first.")
        common: dict[str, Any] = {
            "against": view.cast_names[leader] if leader else None,
            "henchmen": [view.cast_names[who] for who in henchmen],
            "specialities": [name for seat, name in call.specialities.items() if seat != DEALER],
            "their_speciality": call.specialities.get(DEALER),
        }
        match call:
            case CallInitiative():
                return ReadyInitiative(**common)
            case CallShowdown():
                require(leader, "A showdown needs a named adversary or some extras.")
                return ReadyShowdown(**common, suit=call.suit)
            case CallTask(against=Gang()):
                return ReadyGang(**common, suit=call.suit)
            case CallTask(against=Rival()):
                return ReadyRivals(**common, suit=call.suit, injures=call.injures)
        target = against.target if isinstance(against, Thing) else None
        return ReadyTask(
            **common,
            suit=call.suit,
            target=target,
            injures=call.injures,
            everyone=bool(call.others),
        )

    def entrance(self, member: Member) -> Command:
        return BringIn(member=member)
