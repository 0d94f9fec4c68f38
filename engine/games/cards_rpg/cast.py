"""Bringing foes on (C16)."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import Self

from engine.audience import SeatId
from engine.command import DealerCommand
from engine.commands.cast import require_room_on_stage
from engine.games.cards_rpg.characters import CardPlaying, Foe, OnStage, Rated
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.model import NAME_LENGTH
from engine.prose import counted


def _numbered(name: str, taken: Collection[str]) -> str:
    """A target must be told from its twins: Skeleton, Skeleton 2, Skeleton 3."""
    twins = (f"{name[: NAME_LENGTH - 3]} {number}" for number in count(2))
    return next(twin for twin in twins if twin not in taken) if name in taken else name


class BringIn(DealerCommand):
    member: Foe

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, member=Rated(name="Rat", hit_points=4, attack=6, defence=4))
        yield cls(seat=seat, member=CardPlaying(name="Bandit", hit_points=8))

    def check(self, view: CardsView) -> None:
        require_room_on_stage(view)

    def perform(self, state: CardsState) -> None:
        name = _numbered(self.member.name, state.names().values())
        foe = self.member.model_copy(update={"name": name})
        state.cast[state.new_id("c")] = OnStage(member=foe, left=foe.hit_points)
        state.tell(f"Enter {name}, with {counted(foe.hit_points, 'hit point')}.")
