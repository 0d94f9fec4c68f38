"""A prepared scene: its approaches, the challenge of each, and what follows from it."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import (
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from engine.content.facts import Callback, Terms
from engine.core.audience import SeatId
from engine.core.command import Command, Refused
from engine.core.model import LINE_LENGTH, Frozen, Line, Name, Text
from engine.core.tale import Ending
from engine.core.views import View
from engine.text.naming import id_for, numbered

MOST_APPROACHES = 12
HIGHEST_STAKE = 50
UNLABELLED = "A challenge"
LONGEST_CONTEST = 3

Title = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LINE_LENGTH)
]
Stake = Annotated[int, Field(ge=0, le=HIGHEST_STAKE)]


class Ready(Frozen):
    """A challenge made ready in advance. It names the cast by name, and no player at all."""

    @property
    def cast(self) -> tuple[str, ...]:
        """Who must be on the stage."""
        return ()

    @property
    def players(self) -> int | None:
        """How many players it takes, or None for any number."""
        return None

    @property
    def is_for_everyone(self) -> bool:
        """Whether the whole party faces it, unless the Dealer says otherwise."""
        return False

    @property
    def is_fight(self) -> bool:
        """Whether it is won by beating its cast, however many plays that takes."""
        return False

    @property
    def is_surprise(self) -> bool:
        """Whether its cast wait in the wings until it is called."""
        return False

    def fault(self, cast: Mapping[str, Any]) -> str | None:
        """Why it cannot be played with this cast, which has everyone that it names."""
        return None

    @abstractmethod
    def call(self, view: Any, party: Sequence[SeatId], description: str = "") -> Command:
        """The Dealer's call. Raises :class:`Refused` if the cast or the party will not do."""

    @abstractmethod
    def terms(self, view: Any) -> str:
        """One line that the players may read."""

    def describe(self, view: Any) -> str:
        """One line for the Dealer, secrets included."""
        return self.terms(view)


def on_stage(view: View[Any]) -> dict[str, str]:
    """The ids of the cast who have been brought in, by name."""
    return {name: who for who, name in view.cast_names.items()}


def find(view: View[Any], name: str) -> str:
    if name not in (present := on_stage(view)):
        raise Refused(f"Bring in {name} first.")
    return present[name]


ReadyT = TypeVar("ReadyT", bound=Ready)


class Branch(Frozen):
    """What follows an approach. With no ``next`` and no ``ending``, the scene below does."""

    text: Text = ""
    next: Line = ""
    """The title of a scene."""
    ending: Ending | None = None
    reward: Stake = 0
    cost: Stake = 0
    """Both are in the game's own coin: chips, gold chips, or cards of health."""
    leaves: Terms = ()
    """What is so afterwards. A clock is ticked, or with “not” turned back."""
    callbacks: tuple[Callback, ...] = ()

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if self.next and self.ending:
            raise ValueError("a branch has a “next” or an “ending”, but not both")
        return self


class _Identified(Frozen):
    id: Line = ""
    """Outlasts every change of words, so that the journal can say what has been played."""


_IdentifiedT = TypeVar("_IdentifiedT", bound=_Identified)


def identified(items: Iterable[tuple[_IdentifiedT, str]]) -> Iterator[_IdentifiedT]:
    """Whatever was typed or pasted with no id of its own gets one, from the name beside it."""
    taken = set[str]()
    for item, name in items:
        key = next(each for each in numbered(item.id or id_for(name)) if each not in taken)
        taken.add(key)
        yield item if key == item.id else item.model_copy(update={"id": key})


class Approach(_Identified, Generic[ReadyT]):
    label: Title
    challenge: ReadyT
    success: Branch = Branch()
    failure: Branch = Branch()
    needs: Terms = ()
    gaining: Text = ""
    losing: Text = ""
    """Told as a fight, or a scene that takes more than one success, turns one way or the other."""

    @property
    def branches(self) -> tuple[Branch, Branch]:
        return self.success, self.failure

    def call(self, view: Any, party: Sequence[SeatId], description: str) -> Command:
        call = self.challenge.call(view, party, description)
        return call.model_copy(update={"prepared": self.id})


class PreparedScene(_Identified, Generic[ReadyT]):
    title: Title
    text: Text = ""
    """To be read aloud."""
    notes: Text = ""
    """For the Dealer alone."""
    markdown: bool = False
    """Whether those two are Markdown, rather than to be shown as typed."""
    picture: str | None = None
    cast: tuple[Name, ...] = ()
    wings: tuple[Name, ...] = ()
    """Those who come on only when the Dealer calls them, or a challenge that names them."""
    hint: Line = ""
    """Of what comes after it."""
    approaches: Annotated[tuple[Approach[ReadyT], ...], Field(max_length=MOST_APPROACHES)] = ()
    needs: Terms = ()
    """Without these it is passed over."""
    callbacks: tuple[Callback, ...] = ()
    alternative: bool = False
    """Whether it stands in place of the scene above, so that only one of them is played."""
    fork: bool = False
    """Whether the players choose between it and its alternatives."""
    omen: Line = ""
    """How it looks from the road."""
    takes: Annotated[int, Field(ge=1, le=LONGEST_CONTEST)] = 1
    """How many successes win it, and how many failures lose it. A fight settles it outright."""

    @field_validator("approaches")
    @classmethod
    def _each_has_an_id(cls, approaches: tuple[Approach[Any], ...]) -> tuple[Approach[Any], ...]:
        return tuple(identified((each, each.label) for each in approaches))

    @property
    def present(self) -> list[str]:
        """Its cast, and anyone else that its challenges name."""
        named = (name for approach in self.approaches for name in approach.challenge.cast)
        return list(dict.fromkeys((*self.cast, *self.wings, *named)))

    @property
    def waiting(self) -> set[str]:
        """Those in the wings, and those in an ambush whom the scene does not otherwise show."""
        surprises = (a.challenge for a in self.approaches if a.challenge.is_surprise)
        return {*self.wings} | {name for ready in surprises for name in ready.cast} - {*self.cast}

    def terms(self) -> Iterator[tuple[Terms, Terms]]:
        """For each of its parts, all that is needed to come to it, and what it leaves."""
        yield self.needs, ()
        yield from (((*self.needs, *each.needs), ()) for each in self.callbacks)
        for approach in self.approaches:
            needs = *self.needs, *approach.needs
            for branch in approach.branches:
                yield needs, branch.leaves
                yield from (((*needs, *each.needs), ()) for each in branch.callbacks)
