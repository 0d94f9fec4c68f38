"""How a drill has gone so far, kept in the user's own folder with one file for each drill."""

from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from engine.content.reader import parse, read_json
from engine.core.decks import DeckName
from engine.core.levels import Level
from engine.core.model import Frozen, Model
from engine.core.results import Outcome
from engine.solo.practice.puzzles import Puzzle
from engine.storage.json_file import write_json
from engine.storage.paths import home

STRETCH = 10
"""How many decisions are added up together."""
MOST_PUZZLES = 30


class Stretch(Frozen):
    """Some decisions in a row."""

    begun: date
    decisions: PositiveInt
    given_away: Annotated[float, Field(ge=0, allow_inf_nan=False)]

    @property
    def mean(self) -> float:
        return self.given_away / self.decisions

    def __add__(self, later: "Stretch") -> "Stretch":
        return Stretch(
            begun=self.begun,
            decisions=self.decisions + later.decisions,
            given_away=round(self.given_away + later.given_away, 4),
        )


class Score(Model):
    won: NonNegativeInt = 0
    lost: NonNegativeInt = 0


class Progress(Model):
    scores: dict[Level, Score] = {}
    stretches: list[Stretch] = []
    puzzles: list[Puzzle] = []

    def count_deal(self, level: Level, outcome: Outcome) -> None:
        score = self.scores.setdefault(level, Score())
        score.won += outcome is Outcome.SUCCESS
        score.lost += outcome is Outcome.FAILURE

    def count_decision(self, cost: float, today: date) -> None:
        latest = Stretch(begun=today, decisions=1, given_away=round(cost, 4))
        if self.stretches and self.stretches[-1].decisions < STRETCH:
            latest = self.stretches.pop() + latest
        self.stretches.append(latest)

    def keep(self, puzzle: Puzzle) -> None:
        """The oldest make room."""
        self.puzzles = [*self.puzzles, puzzle][-MOST_PUZZLES:]

    def drop(self, puzzle: Puzzle) -> None:
        self.puzzles = [each for each in self.puzzles if each.position != puzzle.position]

    def due(self, deck: DeckName, today: date) -> list[Puzzle]:
        return [each for each in self.puzzles if each.deck == deck and each.missed < today]

    def trend(self, most: int) -> list[Stretch]:
        """All the stretches, joined up as far as it takes to leave no more than that many."""
        stretches = self.stretches
        size = max(1, -(-len(stretches) // most))
        starts = range(0, len(stretches), size)
        return [sum(stretches[n + 1 : n + size], stretches[n]) for n in starts]


def _path(game: str, drill: str) -> Path:
    return home() / "practice" / f"{game}-{drill}.json"


def load_progress(game: str, drill: str) -> Progress:
    path = _path(game, drill)
    return parse(Progress, read_json(path), path) if path.is_file() else Progress()


def save_progress(game: str, drill: str, progress: Progress) -> None:
    write_json(_path(game, drill), progress.model_dump_json().encode(), make_folder=True)
