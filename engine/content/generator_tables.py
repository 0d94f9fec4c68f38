"""A setting's tables: the stuff from which the generator makes adventures, in any game."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.core.cards import Suit
from engine.core.model import LINE_LENGTH, Frozen, Line, Name, Text
from engine.core.portrait import Portrait
from engine.text.prose import capitalised

BLANK = re.compile(r"\{(\w*)\}")
BLANKS = ("villain", "prize", "victim")
PHRASE_LENGTH = 100
_STRETCHES = ("early", "middle", "late", "detours", "finales")


def _has_known_blanks(text: str) -> str:
    for blank in BLANK.findall(text):
        if blank.lower() not in BLANKS:
            raise ValueError(f"{{{blank}}} is none of {{villain}}, {{prize}} and {{victim}}")
    return text


Prose = Annotated[Text, Field(min_length=1, max_length=2_000), AfterValidator(_has_known_blanks)]
Phrase = Annotated[
    Line, Field(min_length=1, max_length=PHRASE_LENGTH), AfterValidator(_has_known_blanks)
]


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

    def filled(self, text: str, *, introduces: bool = False) -> str:
        # A villain who has been renamed or replaced has no claim to the old short name.
        short = self.for_short if self.for_short in self.villain else ""
        first = iter([self.villain] * introduces)

        def word(blank: str) -> str:
            name: str = getattr(self, blank.lower())
            if blank.lower() == "villain":
                name = next(first, short or name)
            return capitalised(name) if blank[0].isupper() else name

        return BLANK.sub(lambda found: word(found[1]), text)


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


class Place(Frozen):
    title: Phrase
    omen: Phrase
    """How it is hinted at in the scene before."""
    text: Prose
    foe: Name | None = None
    """In a finale, the foe is the villain."""
    ways: Annotated[tuple[Way, ...], Field(min_length=2)]


class Tables(Frozen):
    plots: Annotated[tuple[Plot, ...], Field(min_length=1)]
    early: Annotated[tuple[Place, ...], Field(min_length=2)]
    middle: Annotated[tuple[Place, ...], Field(min_length=3)]
    late: Annotated[tuple[Place, ...], Field(min_length=2)]
    detours: Annotated[tuple[Place, ...], Field(min_length=1)]
    """Where a failure can lead, from anywhere."""
    finales: Annotated[tuple[Place, ...], Field(min_length=1)]
    fallen: Prose

    @property
    def places(self) -> tuple[Place, ...]:
        return *self.early, *self.middle, *self.late, *self.detours, *self.finales

    @property
    def people(self) -> Iterator[str]:
        yield from (plot.villain for plot in self.plots)
        yield from (place.foe for place in self.places if place.foe)

    def with_skills(self, renamed: Mapping[str, str]) -> Self:
        data = self.model_dump()
        for stretch in _STRETCHES:
            for way in (way for place in data[stretch] for way in place["ways"]):
                way["skills"] = [renamed[skill] for skill in way["skills"]]
        return self.model_validate(data)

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
            told = {key: new.join(mention.split(getattr(entry, key))) for key in prose}
            return entry.model_copy(update={part: new, **told})

        plots = tuple(recast(plot, "villain", "opening", "won", "lost") for plot in self.plots)
        places = {
            stretch: tuple(recast(place, "foe", "text") for place in getattr(self, stretch))
            for stretch in _STRETCHES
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
                if any(len(plot.filled(phrase)) > LINE_LENGTH for plot in self.plots):
                    raise ValueError(f"“{phrase}” is over {LINE_LENGTH} letters once filled in")
            needs_foe = any(way.sort != "feat" for way in place.ways)
            if needs_foe and not place.foe and place not in self.finales:
                raise ValueError(f"“{place.title}” has a contest, fight or gamble, but no “foe”")
        return self
