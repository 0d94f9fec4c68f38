"""Ready challenges for Draw!, and the adventures that hold them."""

from collections.abc import Iterator, Sequence
from typing import Literal, Self

from engine.content.adventures import Adventure
from engine.content.scenes import Ready
from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.command import Command, Refused
from engine.core.decks import STANDARD, Deck
from engine.core.model import Frozen, Line, Name
from engine.core.portrait import Portrait
from engine.games.draw.calls import CallChallenge
from engine.games.draw.characters import DrawSetting, Temptations
from engine.games.draw.phases import DIFFICULTIES, Difficulty
from engine.games.draw.view import DrawView
from engine.text.prose import listed
from engine.text.searching import searchable


class ReadyChallenge(Ready):
    skill: Name
    otherwise: tuple[Name, ...] = ()
    """Skills that the automated Dealer lets stand in, at 1 more difficulty."""
    difficulty: Difficulty = 2
    suit: Suit
    everyone: bool = False

    @property
    def is_for_everyone(self) -> bool:
        return self.everyone

    def spelt_as(self, skills: Sequence[str]) -> Self:
        """With its skills spelt as in a setting, which an adventure cannot know."""
        known = {searchable(skill): skill for skill in skills}
        skill, *rest = (
            each if each in skills else known.get(searchable(each), each)
            for each in (self.skill, *self.otherwise)
        )
        return self.model_copy(update={"skill": skill, "otherwise": tuple(rest)})

    def call(self, view: DrawView, party: Sequence[SeatId], description: str = "") -> Command:
        return CallChallenge(
            party=tuple(party),
            skill=self.spelt_as(view.skills).skill,
            difficulty=self.difficulty,
            suit=self.suit,
            description=description,
        )

    def terms(self, view: DrawView) -> str:
        difficulty = f"{DIFFICULTIES[self.difficulty].lower()} {self.difficulty}"
        suit = view.deck.meaning(self.suit, view.suits)
        terms = f"{self.skill}, {difficulty}, {suit}"
        return f"{terms}, for everyone" if self.everyone else terms


class Figure(Frozen):
    """Somebody in the story. This game gives them no numbers."""

    name: Name
    portrait: Portrait | None = None
    description: Line = ""

    def summary(self, deck: Deck = STANDARD) -> tuple[str, ...]:
        return (self.description,) if self.description else ()


class DrawAdventure(Adventure[ReadyChallenge, Figure]):
    game: Literal["draw"] = "draw"
    temptations: Temptations = {}

    @classmethod
    def ready(cls, call: Command, view: DrawView) -> ReadyChallenge:
        if not isinstance(call, CallChallenge):
            raise Refused("Fill in a challenge first.")
        return ReadyChallenge(
            skill=call.skill,
            difficulty=call.difficulty,
            suit=call.suit,
            everyone=len(call.party) > 1,
        )

    def misfit(self, setting: DrawSetting) -> str | None:
        called = {ready.skill for ready in self._challenges(setting)}
        if strange := sorted(called - set(setting.skills)):
            return f"{self.name} calls for skills that {setting.name} lacks: {listed(strange)}."
        return None

    def doubts(self, setting: DrawSetting) -> list[str]:
        stand_ins = {skill for ready in self._challenges(setting) for skill in ready.otherwise}
        return [
            f"{setting.name} has no skill called “{skill}”, so it never stands in for another."
            for skill in sorted(stand_ins - set(setting.skills))
        ]

    def _challenges(self, setting: DrawSetting) -> Iterator[ReadyChallenge]:
        for scene in self.scenes:
            yield from (each.challenge.spelt_as(setting.skills) for each in scene.approaches)
