"""A setting's tables: the stuff from which the generator makes adventures, in any game."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.content.facts import (
    BLANK,
    ROLES,
    Callback,
    Fact,
    Terms,
    in_case_of,
    is_denial,
    naming_faults,
    term_faults,
)
from engine.core.cards import Suit
from engine.core.model import LINE_LENGTH, Frozen, Line, Name, Text
from engine.core.notes import Topic
from engine.core.portrait import Portrait
from engine.text.prose import listed

VILLAIN = "villain"
"""A blank, and also the fact that the villain has got away."""
BLANKS = (VILLAIN, "prize", "victim")
PHRASE_LENGTH = 100
STRETCHES = ("early", "middle", "late", "detours", "finales")


def _has_known_blanks(text: str) -> str:
    for blank in BLANK.findall(text):
        if blank.lower() not in (*BLANKS, *ROLES):
            known = listed(f"{{{each}}}" for each in (*BLANKS, *ROLES))
            raise ValueError(f"{{{blank}}} is none of {known}")
    return text


Aside = Annotated[Text, Field(max_length=2_000), AfterValidator(_has_known_blanks)]
"""Prose that can be left out."""
Prose = Annotated[Aside, Field(min_length=1)]
Phrase = Annotated[
    Line, Field(min_length=1, max_length=PHRASE_LENGTH), AfterValidator(_has_known_blanks)
]


class Shape(StrEnum):
    CHASE = "chase"
    SIEGE = "siege"
    MYSTERY = "mystery"
    HEIST = "heist"


def least(model: type[Frozen], table: str) -> int:
    """How many entries a table must have."""
    return int(model.model_fields[table].metadata[0].min_length)


class Plot(Frozen):
    """The thread: who has done what to whom, and how it can end."""

    name: Name
    villain: Name
    for_short: Line = ""
    """The part of the villain's name that serves once they have been introduced."""
    portrait: Portrait | None = None
    """The villain's, in a game whose settings have no cast."""
    prize: Name
    victim: Name
    opening: Prose
    won: Prose
    lost: Prose
    shape: Shape = Shape.CHASE
    sequel: bool = False
    """Whether it waits until its villain has got away in another tale."""
    alias: Line = ""
    """What the villain is called until the twist, where that is not known before."""
    twist: Aside = ""
    """Told on reaching the first late place."""
    clock: Name = "The villain’s plan"
    too_late: Aside = ""
    """Told when the clock fills."""
    at_large: Aside = ""
    """Told at the end, if the villain has got away."""

    def filled(self, text: str, *, introduces: bool = False, is_masked: bool = False) -> str:
        """The blanks for friends and things are left, to be filled when they are reached."""
        if "{" not in text:
            return text
        # A villain who has been renamed or replaced has no claim to the old short name.
        short = self.for_short if self.for_short in self.villain else ""
        first = iter([self.villain] * introduces)

        def word(found: re.Match[str]) -> str:
            if (blank := found[1].lower()) not in BLANKS:
                return found[0]
            name: str = getattr(self, blank)
            if blank == VILLAIN:
                name = self.alias if is_masked and self.alias else next(first, short or name)
            return in_case_of(found[1], name)

        return BLANK.sub(word, text)


class Keepsake(Fact):
    """A friend, an enemy, a thing or a clue, with what is said of it afterwards."""

    epilogue: Aside = ""
    """At the end of the tale in which it came."""
    later: Aside = ""
    """At the start of the next."""


class Way(Frozen):
    """An approach, in terms that each game turns into a challenge of its own."""

    label: Phrase
    sort: Literal["feat", "contest", "fight", "gamble"] = "feat"
    """Against a thing; against the foe; to blows with the foe; or all on one throw."""
    suit: Suit
    skills: tuple[Name, ...] = ()
    """The skills or specialities that apply, the most fitting first."""
    success: Prose
    failure: Prose
    needs: Terms = ()
    success_leaves: Terms = ()
    failure_leaves: Terms = ()
    gaining: Aside = ""
    losing: Aside = ""
    """Told as a fight or a finale turns one way or the other."""


class Place(Frozen):
    title: Phrase
    omen: Phrase
    """How it is hinted at in the scene before."""
    text: Prose
    foe: Name | None = None
    """In a finale, the foe is the villain."""
    ways: Annotated[tuple[Way, ...], Field(min_length=2)]
    shapes: tuple[Shape, ...] = ()
    """Those of the plots that it suits. With none, it suits them all."""
    needs: Terms = ()
    callbacks: tuple[Callback, ...] = ()

    def suits(self, plot: Plot) -> bool:
        return not self.shapes or plot.shape in self.shapes

    def faults(self, ids: Sequence[str]) -> Iterator[str]:
        if all(way.needs for way in self.ways):
            yield "every way needs something, so there could be none to take"
        yield from _faults(self.needs, (), ids, self.title, self.omen, self.text)
        for callback in self.callbacks:
            told = _has_known_blanks(callback.text)
            yield from _faults((*self.needs, *callback.needs), (), ids, told)
        for way in self.ways:
            leaves = *way.success_leaves, *way.failure_leaves
            prose = way.label, way.success, way.failure, way.gaining, way.losing
            yield from _faults((*self.needs, *way.needs), leaves, ids, *prose)


def _faults(
    needs: Sequence[str], leaves: Sequence[str], ids: Sequence[str], *prose: str
) -> Iterator[str]:
    yield from term_faults(needs, leaves, ids)
    for blank in map(str.lower, BLANK.findall(" ".join(prose))):
        if blank in ROLES and blank not in needs:
            yield f"{{{blank}}} is used by something that does not need “{blank}”"


class Tables(Frozen):
    plots: Annotated[tuple[Plot, ...], Field(min_length=1)]
    early: Annotated[tuple[Place, ...], Field(min_length=2)]
    middle: Annotated[tuple[Place, ...], Field(min_length=3)]
    late: Annotated[tuple[Place, ...], Field(min_length=2)]
    detours: Annotated[tuple[Place, ...], Field(min_length=1)]
    """Where a failure can lead, from anywhere."""
    finales: Annotated[tuple[Place, ...], Field(min_length=1)]
    fallen: Prose
    facts: tuple[Keepsake, ...] = ()

    @property
    def places(self) -> tuple[Place, ...]:
        return *self.early, *self.middle, *self.late, *self.detours, *self.finales

    @property
    def people(self) -> Iterator[str]:
        yield from (plot.villain for plot in self.plots)
        yield from (place.foe for place in self.places if place.foe)

    def with_skills(self, renamed: Mapping[str, str]) -> Self:
        data = self.model_dump()
        for stretch in STRETCHES:
            for way in (way for place in data[stretch] for way in place["ways"]):
                way["skills"] = [renamed[skill] for skill in way["skills"]]
        return self.model_validate(data)

    def oversights(self) -> Iterator[str]:
        """What is written in them, and can never come up."""
        ways = [way for place in self.places for way in place.ways]
        left = {term for way in ways for term in (*way.success_leaves, *way.failure_leaves)}
        yield from (f"Nothing sets the fact “{f.id}”." for f in self.facts if f.id not in left)
        at_hand = {*left, *(fact.topic for fact in self.facts if fact.id in left), Topic.CLOCK}
        at_hand |= {VILLAIN, Topic.ENEMY}
        for place in self.places:
            is_met = all(is_denial(term) or term in at_hand for term in place.needs)
            if not (is_met and any(map(place.suits, self.plots))):
                yield f"Nothing reaches the place “{place.title}”."
        firsts = {plot.villain for plot in self.plots if not plot.sequel}
        for plot in self.plots:
            if plot.villain not in firsts:
                yield f"“{plot.name}” is a sequel, but no other plot has {plot.villain}."

    def parts_of(self, person: str) -> list[str]:
        """The plots and places in which somebody appears."""
        plots = [plot.name for plot in self.plots if plot.villain == person]
        return plots + [place.title for place in self.places if place.foe == person]

    def with_person(self, old: str, new: str) -> Self:
        """With somebody renamed, also in the prose of their own plots and places."""
        mention = re.compile(rf"(?<![\w{{]){re.escape(old)}(?!\w)")

        def recast(entry: Frozen, part: str, *prose: str) -> Frozen:
            if getattr(entry, part) != old:
                return entry
            retold = {key: new.join(mention.split(getattr(entry, key))) for key in prose}
            return entry.model_copy(update={part: new, **retold})

        told = "opening", "twist", "too_late", "won", "lost", "at_large"
        plots = tuple(recast(plot, "villain", *told) for plot in self.plots)
        places = {
            stretch: tuple(recast(place, "foe", "text") for place in getattr(self, stretch))
            for stretch in STRETCHES
        }
        return self.model_copy(update={"plots": plots, **places})

    def require_cast(self, names: Iterable[str]) -> None:
        """For the games in which people need numbers."""
        if missing := sorted(set(self.people) - set(names)):
            raise ValueError(f"the tables name “{missing[0]}”, who is not in the cast")

    @model_validator(mode="after")
    def _places_can_be_played(self) -> Self:
        for plot in self.plots:
            titles = Counter(plot.filled(place.title) for place in self.places)
            ((title, count),) = titles.most_common(1)
            if count > 1:
                raise ValueError(f"{count} places are called “{title}”")
        for place in self.places:
            for phrase in (place.title, place.omen, *(way.label for way in place.ways)):
                if "{" in phrase and any(len(p.filled(phrase)) > LINE_LENGTH for p in self.plots):
                    raise ValueError(f"“{phrase}” is over {LINE_LENGTH} letters once filled in")
            needs_foe = any(way.sort != "feat" for way in place.ways)
            if needs_foe and not place.foe and place not in self.finales:
                raise ValueError(f"“{place.title}” has a contest, fight or gamble, but no “foe”")
        return self

    @model_validator(mode="after")
    def _facts_are_known(self) -> Self:
        if fault := next(self._fact_faults(), None):
            raise ValueError(fault)
        return self

    def _fact_faults(self) -> Iterator[str]:
        yield from naming_faults(self.facts, reserved=[VILLAIN])
        for fact in self.facts:
            if fact.topic not in ROLES:
                yield f"“{fact.id}” must be a {listed(ROLES, 'or')}"
            yield from _faults((), (), (), fact.epilogue, fact.later)
        ids = [VILLAIN, *(fact.id for fact in self.facts)]
        for place in self.places:
            yield from (f"in “{place.title}”, {fault}" for fault in place.faults(ids))
        yield from _faults((), (), (), self.fallen)
        for plot in self.plots:
            prose = plot.opening, plot.twist, plot.too_late, plot.won, plot.lost, plot.at_large
            yield from (f"in “{plot.name}”, {fault}" for fault in _faults((), (), (), *prose))

    @model_validator(mode="after")
    def _every_plot_has_a_road(self) -> Self:
        for plot in self.plots:
            for stretch in ("early", "middle", "late", "finales"):
                if not any(p.suits(plot) and not p.needs for p in getattr(self, stretch)):
                    raise ValueError(
                        f"“{stretch}” has no place for a {plot.shape} that needs nothing"
                    )
        return self
