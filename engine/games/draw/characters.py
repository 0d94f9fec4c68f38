"""Characters, and the setting that lists their skills (D1, D2)."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, TypeAdapter, model_validator

from engine.content.settings import Setting
from engine.core.cards import Suit
from engine.core.decks import STANDARD, Deck
from engine.core.model import Frozen, Line, Name, Text
from engine.core.seats import Sheet
from engine.text.prose import counted

SKILL_COUNT = 9
POINTS = 6
COSTS = (0, 1, 2, 3, 5)
"""What each rank costs in all."""
TOP_RANK = len(COSTS) - 1


def _nine_of_them(skills: tuple[str, ...]) -> tuple[str, ...]:
    if not len(skills) == len(set(map(str.casefold, skills))) == SKILL_COUNT:
        raise ValueError(f"list {SKILL_COUNT} skills, all different")
    return skills


Skills = Annotated[tuple[Name, ...], AfterValidator(_nine_of_them)]


class Character(Sheet):
    """A sheet may be half filled in, so that it can say what is left to do."""

    skills: dict[Name, Annotated[int, Field(ge=0, le=TOP_RANK)]] = {}
    strength: Suit
    weakness: Suit

    def rank(self, skill: str) -> int:
        return self.skills.get(skill, 0)

    @property
    def points_left(self) -> int:
        return POINTS - sum(COSTS[rank] for rank in self.skills.values())

    def price(self, skill: str) -> int | None:
        """What one more rank in a skill costs, unless it is at the top."""
        rank = self.rank(skill)
        return COSTS[rank + 1] - COSTS[rank] if rank < TOP_RANK else None

    def fault(self, skills: Sequence[str], *, new: bool) -> str | None:
        """Why a campaign with these skills cannot use this sheet, if it cannot."""
        if strange := [skill for skill in self.skills if skill not in skills]:
            return f"This campaign has no skill called {strange[0]}."
        if self.strength is self.weakness:
            return f"{self.name} needs different suits for Strength and Weakness."
        if new and self.points_left > 0:
            return f"{self.name} has {counted(self.points_left, 'point')} left to spend."
        if new and self.points_left < 0:
            return f"{self.name} has spent {counted(-self.points_left, 'point')} too many."
        return None

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        best_first = sorted(filter(self.rank, self.skills), key=self.rank, reverse=True)
        return (
            ", ".join(f"{skill} {self.rank(skill)}" for skill in best_first) or "No skills",
            f"Strength {self.strength.symbol}, Weakness {self.weakness.symbol}",
        )


class Temptation(Frozen):
    """How a Weakness makes itself felt, when the automated Dealer tells it (D15, D16)."""

    complication: Annotated[Text, Field(min_length=1)]
    follow_up: Line
    """The challenge that pays for a black chip."""
    success: Text = "You get the better of it, this time."
    failure: Text = "It gets the better of you."


Temptations = dict[Suit, tuple[Temptation, ...]]


class DrawSetting(Setting[Character]):
    deck: Literal["standard"] = "standard"
    skills: Skills
    temptations: Temptations = {}

    def with_skills(self, skills: Sequence[str]) -> Self:
        """A copy with the Dealer's own nine. Ready-made characters keep their ranks by place."""
        own: tuple[str, ...] = TypeAdapter(Skills).validate_python(skills)
        renamed = dict(zip(self.skills, own, strict=True))
        characters = tuple(
            sheet.model_copy(update={"skills": {renamed[s]: n for s, n in sheet.skills.items()}})
            for sheet in self.characters
        )
        tables = self.tables and self.tables.with_skills(renamed)
        return self.model_copy(update={"skills": own, "characters": characters, "tables": tables})

    @model_validator(mode="after")
    def _the_tables_use_its_skills(self) -> Self:
        for way in (
            way for place in (self.tables.places if self.tables else ()) for way in place.ways
        ):
            if not way.skills or not set(way.skills) <= set(self.skills):
                raise ValueError(f"“{way.label}” needs “skills” from among the setting’s nine")
        return self

    @model_validator(mode="after")
    def _characters_are_ready_to_play(self) -> Self:
        for sheet in self.characters:
            if fault := sheet.fault(self.skills, new=True):
                raise ValueError(fault.removesuffix("."))
        return self
